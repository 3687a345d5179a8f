#include "sim/overview.hpp"

#include "core/tree/node.hpp"

namespace lifescope {

Viewport overviewOf(const Rect& bounds, int side) {
    for (int level = std::max(0, (std::max(bounds.width, bounds.height) / side).bitLength() - 1);; ++level) {
        const Point origin = snapToLattice(bounds.topLeft(), level);
        const BigInt width = ((bounds.right() - 1 - origin.x) >> level) + 1;
        const BigInt height = ((bounds.bottom() - 1 - origin.y) >> level) + 1;
        if (width > side || height > side) continue;
        return {origin, level, static_cast<int>(width.clamped(1, side)), static_cast<int>(height.clamped(1, side))};
    }
}

}  // namespace lifescope
