#include "view/thumbnail.hpp"

#include "view/detail.hpp"
#include "view/palette.hpp"

namespace lifescope {

Image colourRaster(const Raster& raster, const Theme& theme, const Rule& rule) {
    const int level = raster.viewport.level;
    Palette palette = paletteFor(Shading::Direct, {.theme = &theme}, rule, level);
    palette[0] &= ~opaque;
    Image image({raster.viewport.width, raster.viewport.height});
    std::ranges::transform(raster.texels, image.pixels.begin(),
                           [&](uint16_t texel) { return palette[level == 0 ? texel : densityShades()[texel]]; });
    return image;
}

Image thumbnailOf(const Pattern& cells, Size size, const Theme& theme, const Rule& rule) {
    constexpr int largestScale = 8;
    Image thumbnail(size, theme.background & ~opaque);
    const auto bounds = cells.bounds();
    if (!bounds) return thumbnail;
    // The lattice may add a texel to each side.
    const Image small =
        colourRaster(cells.sample(viewportHolding(*bounds, {size.width - 1, size.height - 1})), theme, rule);
    const int scale =
        std::clamp(std::min(size.width / small.size.width, size.height / small.size.height), 1, largestScale);
    const int inked = scale > 3 ? scale - 1 : scale;
    const Size used{std::min(small.size.width * scale, size.width), std::min(small.size.height * scale, size.height)};
    for (int y = 0; y < used.height; ++y) {
        const auto row = thumbnail.row(y + (size.height - used.height) / 2).subspan((size.width - used.width) / 2);
        for (int x = 0; x < used.width; ++x) {
            if (x % scale < inked && y % scale < inked) row[x] = small.at(x / scale, y / scale);
        }
    }
    return thumbnail;
}

}  // namespace lifescope
