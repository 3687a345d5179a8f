#include "ui/rasters.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <span>

namespace lifescope::ui {
namespace {

/// Columns [left, right) and rows [top, bottom).
struct TexelRange {
    int left = 0, top = 0, right = 0, bottom = 0;

    std::span<const uint16_t> row(const Raster& raster, int y) const {
        return std::span(raster.texels).subspan(static_cast<size_t>(y) * raster.viewport.width + left, right - left);
    }
};

TexelRange texelsTouching(const Viewport& view, const Rect& area) {
    const std::optional<Rect> shared = intersection(view.area(), area);
    if (!shared) return {};
    const auto texel = [&](const BigInt& cells) { return static_cast<int>(*(cells >> view.level).toInt64()); };
    return {texel(shared->x - view.origin.x), texel(shared->y - view.origin.y),
            texel(shared->right() - 1 - view.origin.x) + 1, texel(shared->bottom() - 1 - view.origin.y) + 1};
}

}  // namespace

Raster croppedRaster(const Raster& raster, const Rect& area) {
    const Viewport& view = raster.viewport;
    const TexelRange range = texelsTouching(view, area);
    const Point corner = view.origin + Point{BigInt(range.left) << view.level, BigInt(range.top) << view.level};
    Raster part({corner, view.level, range.right - range.left, range.bottom - range.top});
    auto next = part.texels.begin();
    for (int y = range.top; y < range.bottom; ++y) next = std::ranges::copy(range.row(raster, y), next).out;
    return part;
}

bool showsCellsIn(const Raster& raster, const Rect& area) {
    const TexelRange range = texelsTouching(raster.viewport, area);
    for (int y = range.top; y < range.bottom; ++y) {
        uint16_t any = 0;  // A whole row at a time, so that it vectorises.
        for (const uint16_t texel : range.row(raster, y)) any |= texel;
        if (any != 0) return true;
    }
    return false;
}

std::optional<Place> nearestOccupied(const Raster& raster, const Place& place) {
    const Viewport& view = raster.viewport;
    const Place origin{view.origin};
    const Pixels from = glm::clamp(origin.stepTo(place, -view.level), -1e6, 1e6);
    std::optional<Pixels> nearest;
    for (int y = 0; y < view.height; ++y) {
        for (int x = 0; x < view.width; ++x) {
            if (raster.at(x, y) == 0) continue;
            const Pixels texel(x + 0.5, y + 0.5);
            if (!nearest || glm::distance(texel, from) < glm::distance(*nearest, from)) nearest = texel;
        }
    }
    if (!nearest) return std::nullopt;
    return origin.moved(*nearest, -view.level);
}

}  // namespace lifescope::ui
