#pragma once

#include "core/rule.hpp"

namespace lifescope {

/// Transitions in the form that the SIMD kernels want, with the cheapest kernel that can apply them.
struct KernelRule {
    /// Each can do what those before it can. Middling is Totalistic without B0, B1, B8, S0, S7 or S8.
    enum class Kind { Conway, Middling, Totalistic, Lookup };
    using ByteTable = std::array<uint8_t, 16>;

    explicit KernelRule(const Transitions& transitions = transitionsFor(conwayCounts));

    Kind kind = Kind::Lookup;
    /// For Totalistic: all ones or all zeros, by the centre's state and then the live cells among all nine. A live
    /// centre's entry is XORed onto a dead one's, and an odd total's onto the even one's before it, which takes fewer
    /// instructions than choosing between them. [1][0] and [1][9] are not used.
    std::array<std::array<uint64_t, 10>, 2> flips{};
    /// For Lookup: bit c % 8 of byEdges[centre][c / 8][e], where e is N W E S and c is NW NE SW SE, lowest bit first.
    std::array<std::array<ByteTable, 2>, 2> byEdges{};
};

}  // namespace lifescope
