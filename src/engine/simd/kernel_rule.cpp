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
        terms[std::popcount(cells)] |= 1U << at(0, 0);
        byEdges[at(0, 0)][corners / 8][edges] |= 1U << corners % 8;
    }
    if (kind == Kind::Totalistic && (terms[1] | terms[8] | terms[9]) == 0) kind = Kind::Middling;
    // So far these are outcomes. Each now cancels the other terms that apply with it.
    for (const int odd : {3, 5, 7, 9}) terms[odd] ^= terms[odd - 1] ^ terms[1];
    for (const int threePairs : {6, 7}) terms[threePairs] ^= terms[threePairs - 4] ^ terms[threePairs - 2];
}

}  // namespace lifescope
