#include "view/detail.hpp"

#include <cmath>

#include "core/tree/node.hpp"

namespace lifescope {
namespace {

/// The lattice squares of side 2^snapLevel that cover `area`, as texels of `level`.
Viewport covering(const Rect& area, int level, int snapLevel) {
    const Point first = snapToLattice(area.topLeft(), snapLevel);
    const Point span = snapToLattice({area.right() - 1, area.bottom() - 1}, snapLevel) - first;
    const auto texels = [&](const BigInt& cells) {
        return static_cast<int>((cells >> level).clamped(0, 1 << 20)) + (1 << (snapLevel - level));
    };
    return {first, level, texels(span.x), texels(span.y)};
}

}  // namespace

double coarsening(Size screen, Quality quality) {
    const double texelBudget = quality == Quality::Live ? 1.8e6 : 34e6;
    return std::clamp(std::log2(4 * static_cast<double>(screen.area()) / texelBudget) / 2, 0.0, 1.0);
}

double levelOfDetail(double zoom, Size screen, Quality quality) {
    // Level 0 must be pure at one pixel a cell, so the coarsening comes in just below that.
    return std::max(0.0, std::min(-3 * zoom, coarsening(screen, quality) - zoom));
}

Viewport viewportFor(const Camera& camera, Size screen, Quality quality) {
    const int level = static_cast<int>(levelOfDetail(camera.zoom, screen, quality));
    // Close up, texels are few, so a wide margin costs nothing.
    const double margin = quality == Quality::Final ? 0 : std::clamp(0.1 * camera.zoom, 0.04, 0.5);
    const auto widened = [&](int side) { return static_cast<int>(side * (1 + 2 * margin)) + 4; };
    return covering(camera.visibleArea({widened(screen.width), widened(screen.height)}), level, level + 4);
}

Viewport viewportHolding(const Rect& area, Size texels) {
    const double cellsPerTexel = std::max(area.width.log2() - std::log2(std::max(texels.width, 1)),
                                          area.height.log2() - std::log2(std::max(texels.height, 1)));
    const int level = std::max(0, static_cast<int>(std::ceil(cellsPerTexel)));
    return covering(area, level, level);
}

}  // namespace lifescope
