#include "engine/simd/kernel_rule.hpp"

#include <bit>

namespace lifescope {

KernelRule::KernelRule(const Transitions& transitions) {
    if (const std::optional<NeighbourCounts> counts = countsOf(transitions, Neighbourhood::Moore)) {
        kind = counts == conwayCounts ? Kind::Conway : Kind::Totalistic;
    }
    for (Arrangement cells = 0; cells < arrangementCount; ++cells) {
        if (!transitions[cells]) continue;
        const auto at = [cells](int dx, int dy) { return cells & arrangementBit(dx, dy) ? 1 : 0; };
        const int edges = at(0, -1) | at(-1, 0) << 1 | at(1, 0) << 2 | at(0, 1) << 3;
        const int corners = at(-1, -1) | at(1, -1) << 1 | at(-1, 1) << 2 | at(1, 1) << 3;
        flips[at(0, 0)][std::popcount(cells)] = ~uint64_t{0};
        byEdges[at(0, 0)][corners / 8][edges] |= 1U << corners % 8;
    }
    const bool extremes = (flips[0][0] | flips[0][1] | flips[0][8] | flips[1][1] | flips[1][8] | flips[1][9]) != 0;
    if (kind == Kind::Totalistic && !extremes) kind = Kind::Middling;
    // So far these are outcomes. No total of 0 has a live centre, and none of 9 a dead one.
    auto& [dead, live] = flips;
    live[0] = dead[0];
    for (size_t total = 0; total < dead.size(); ++total) live[total] ^= dead[total];
    for (size_t odd = 1; odd < dead.size(); odd += 2) {
        dead[odd] ^= dead[odd - 1];
        live[odd] ^= live[odd - 1];
    }
    dead[9] ^= live[9];
}

}  // namespace lifescope
