#include "render/boxes.hpp"

#include <cmath>
#include <glm/common.hpp>

namespace lifescope {
namespace {

Box boxBetween(Pixels low, Pixels high, Colour colour) {
    return {(low + high) / 2.0, (high - low) / 2.0, colour};
}

std::vector<Box> gridLinesOf(const Mosaic& mosaic, Size screen) {
    std::vector<Box> lines;
    if (mosaic.shape.gridOpacity == 0) return lines;
    const Colour colour = mix(mosaic.grid & ~opaque, mosaic.grid, mosaic.shape.gridOpacity);
    const Pixels first = glm::mod(mosaic.origin + 1.0, mosaic.side) - 1.0;
    for (int axis = 0; axis < 2; ++axis) {
        for (int i = 0; first[axis] + i * mosaic.side < extentOf(screen)[axis] + 1; ++i) {
            Pixels low(-1);
            Pixels high = extentOf(screen) + 1.0;
            low[axis] = first[axis] + i * mosaic.side - 0.5;
            high[axis] = low[axis] + 1;
            lines.push_back(boxBetween(low, high, colour));
        }
    }
    return lines;
}

}  // namespace

std::optional<CellBoxes> cellBoxesOf(const Mosaic& mosaic, const Image& texels, Size screen, size_t maxBoxes,
                                     double maxPixels) {
    CellBoxes boxes{.lines = gridLinesOf(mosaic, screen)};
    // Rasterisers work in blocks of pixels, so a thin line costs as much as a wider one.
    const double linePixels = static_cast<double>(boxes.lines.size()) * 4 * screen.width;
    const double limit =
        std::min(static_cast<double>(maxBoxes), (maxPixels - linePixels) / (mosaic.side * mosaic.side));
    if (limit < 0) return std::nullopt;
    for (int y = 0; y < texels.size.height; ++y) {
        for (int x = 0; x < texels.size.width; ++x) {
            const Colour colour = texels.at(x, y);
            if (colour == mosaic.background) continue;
            const Pixels corner = mosaic.origin + Pixels(x, y) * mosaic.side;
            boxes.cells.push_back(
                boxBetween(corner + mosaic.shape.inset, corner + mosaic.side - mosaic.shape.inset, colour));
        }
        if (static_cast<double>(boxes.cells.size()) > limit) return std::nullopt;
    }
    return boxes;
}

std::vector<Box> borderBoxesOf(const Scene& scene) {
    constexpr double thickness = 2;
    const Grid& grid = scene.rule.grid;
    if (!grid.bounded()) return {};
    const auto nearScreen = [&](const Point& cell) {
        return glm::clamp(scene.camera.toScreen({cell}, scene.screen), Pixels(-2 * thickness),
                          extentOf(scene.screen) + 2 * thickness);
    };
    const Rect area = grid.area();
    const Pixels low = nearScreen(area.topLeft());
    const Pixels high = nearScreen({area.right(), area.bottom()});
    const Colour colour = mix(scene.look.theme->background, scene.look.theme->accent, 0.7);
    std::vector<Box> boxes;
    for (int axis = 0; axis < 2; ++axis) {
        if ((axis == 0 ? grid.width : grid.height) == 0) continue;
        for (const double start : {low[axis] - thickness, high[axis]}) {
            Pixels from = low - thickness;
            Pixels to = high + thickness;
            from[axis] = start;
            to[axis] = start + thickness;
            boxes.push_back(boxBetween(from, to, colour));
        }
    }
    return boxes;
}

}  // namespace lifescope
