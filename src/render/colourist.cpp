#include "render/colourist.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <utility>

#include "render/pixel_rows.hpp"

namespace lifescope {
namespace {

void lookUpColours(std::span<const Shade> shades, const Palette& palette, std::span<Colour> row) {
#pragma GCC unroll 8
    for (size_t x = 0; x < row.size(); ++x) row[x] = palette[shades[x]];
}

const ShadeLayer* layerOfLevel(const std::array<ShadeLayer, 2>& layers, int level) {
    const auto* found = std::ranges::find_if(
        layers, [&](const ShadeLayer& each) { return !each.empty() && each.viewport.level == level; });
    return found == layers.end() ? nullptr : found;
}

}  // namespace

bool Colourist::update(const Scene& scene) {
    const bool restyled = scene.look != last_.look || scene.rule != last_.rule || forgotten_;
    const bool needsCoarse = scene.camera.zoom < 0;
    const bool newTexels = restyled || scene.raster != last_.raster || scene.generation != last_.generation ||
                           (needsCoarse && !hasCoarse_);
    const bool changed = newTexels || animating() || scene.camera != last_.camera || scene.screen != last_.screen ||
                         scene.quality != last_.quality;
    if (restyled) levels_[0].paletteLevel = levels_[1].paletteLevel = -1;
    if (newTexels) takeRaster(scene, needsCoarse);
    if (changed) {
        // A window that has been idle must not count that time as a fade's.
        const double seconds = std::clamp(scene.seconds - last_.seconds, 0.0, 0.1);
        smoothing_ = false;
        for (Level& level : levels_) smoothing_ |= level.layer.smooth(seconds);
        fadeLeft_ = levels_[0].layer.before.empty()
                        ? 0
                        : std::clamp(1 - (scene.seconds - generationTime_) / fadeSeconds_, 0.0, 1.0);
        choosePalettes(scene);
        paint(scene);
    }
    last_ = scene;
    return changed;
}

void Colourist::takeRaster(const Scene& scene, bool withCoarse) {
    constexpr double shortestFade = 0.03;
    constexpr double longestFade = 0.4;
    const bool continues = !std::exchange(forgotten_, false) && scene.generation >= last_.generation;
    const auto generations = static_cast<int>((scene.generation - last_.generation).clamped(0, 255));
    if (generations > 0)
        fadeSeconds_ = std::min(scene.seconds - std::exchange(generationTime_, scene.seconds), longestFade);
    const bool fading = scene.look.fades && !scene.look.reducedFlashing && fadeSeconds_ > shortestFade;

    for (size_t i = 0; i < levels_.size(); ++i) {
        std::swap(levels_[i].layer, spare_[i]);
        levels_[i].layer.values.clear();
    }
    hasCoarse_ = withCoarse;
    if (scene.raster) levels_[0].layer.read(*scene.raster);
    if (scene.raster && withCoarse) levels_[1].layer.readHalved(*scene.raster);
    for (Level& each : levels_) {
        const int level = each.layer.viewport.level;
        const ShadeLayer* past = continues && !each.layer.empty() ? layerOfLevel(spare_, level) : nullptr;
        each.layer.remember(past, shadingFor(scene.look, scene.rule, level), generations, fading);
    }
}

void Colourist::choosePalettes(const Scene& scene) {
    for (Level& each : levels_) {
        const int level = each.layer.viewport.level;
        if (std::exchange(each.paletteLevel, level) != level)
            each.palette = paletteFor(each.layer.shading, scene.look, scene.rule, level);
    }
}

void Colourist::paintRow(const Level& level, size_t first, std::span<Colour> row) {
    lookUpColours(level.layer.shown().subspan(first), level.palette, row);
    if (fadeLeft_ == 0 || level.layer.before.empty()) return;
    fadingRow_.resize(row.size());
    lookUpColours(std::span(level.layer.before).subspan(first), level.palette, fadingRow_);
    blendRow(row, fadingRow_, weightOf(fadeLeft_));
}

void Colourist::paint(const Scene& scene) {
    const auto& [fine, coarse] = levels_;
    const Viewport& view = fine.layer.viewport;
    const Theme& theme = *scene.look.theme;
    const Camera camera = theme.bare ? scene.camera.alignedToPixels(scene.screen) : scene.camera;
    mosaic_.background = theme.background;
    mosaic_.grid = theme.grid;
    // Where the budget is tightest, texels are never much under a pixel, and averaging two a side is close enough.
    mosaic_.widestFootprint = coarsening(scene.screen, scene.quality) < 1 ? 2 : 1;

    // A raster made for a very different zoom has nothing useful to show.
    const double texelZoom = camera.zoom + view.level;
    const bool usable = !fine.layer.empty() && texelZoom > -5 && (view.level == 0 || texelZoom < 12);
    mosaic_.side = std::exp2(usable ? texelZoom : std::max(camera.zoom, 0.0));
    mosaic_.shape = usable && view.level > 0 ? CellShape() : CellShape::at(camera.zoom, scene.look);

    // The part in view starts and ends on even texels, so that it holds whole texels of the coarse level.
    const Pixels corner = camera.toScreen({view.origin}, scene.screen);
    const glm::dvec2 limit = usable ? glm::dvec2(view.width, view.height) : glm::dvec2(0);
    const glm::ivec2 first(glm::clamp(2.0 * glm::floor(-corner / mosaic_.side / 2.0 - 1.0), glm::dvec2(0), limit));
    const glm::ivec2 end(glm::clamp(2.0 * glm::ceil((extentOf(scene.screen) - corner) / mosaic_.side / 2.0 + 1.0),
                                    glm::dvec2(0), limit));
    const glm::ivec2 count = end - first;
    if (count.x <= 0 || count.y <= 0) {
        mosaic_.texels = Image({2, 2}, theme.background);
        mosaic_.origin = camera.toScreen({camera.centre.cell}, scene.screen);
        return;
    }
    mosaic_.origin = corner + glm::dvec2(first - 1) * mosaic_.side;
    Image& image = mosaic_.texels;
    reshape(image, {count.x + 2, count.y + 2});
    std::ranges::fill(image.row(0), theme.background);
    std::ranges::fill(image.row(count.y + 1), theme.background);

    const double detail = levelOfDetail(camera.zoom, scene.screen, scene.quality);
    const Weight coarseWeight = coarse.layer.empty() ? 0 : weightOf(std::clamp(detail - view.level, 0.0, 1.0));
    coarseRow_.resize(count.x / 2);
    doubledRow_.resize(count.x);
    for (int y = first.y; y < end.y; ++y) {
        const std::span<Colour> bordered = image.row(y - first.y + 1);
        bordered.front() = bordered.back() = theme.background;
        const std::span<Colour> row = bordered.subspan(1, count.x);
        paintRow(fine, static_cast<size_t>(y) * view.width + first.x, row);
        if (coarseWeight != 0 && y % 2 == 0) {
            paintRow(coarse, static_cast<size_t>(y / 2) * coarse.layer.viewport.width + first.x / 2, coarseRow_);
            for (size_t x = 0; x < coarseRow_.size(); ++x) doubledRow_[2 * x] = doubledRow_[2 * x + 1] = coarseRow_[x];
        }
        blendRow(row, doubledRow_, coarseWeight);
    }
}

}  // namespace lifescope
