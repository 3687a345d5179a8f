#include "render/colourist.hpp"

#include <cmath>
#include <cstring>
#include <glm/common.hpp>
#include <utility>

namespace lifescope {
namespace {

void lookUpColours(std::span<const Shade> shades, const Palette& palette, std::span<Colour> row) {
    // Reading a few before writing any lets the processor overlap them, and the compiler store them as one.
    constexpr size_t batch = 4;
    size_t x = 0;
#pragma GCC unroll 2
    for (; x + batch <= row.size(); x += batch) {
        const std::array colours{palette[shades[x]], palette[shades[x + 1]], palette[shades[x + 2]],
                                 palette[shades[x + 3]]};
        std::ranges::copy(colours, &row[x]);
    }
    for (; x < row.size(); ++x) row[x] = palette[shades[x]];
}

LIFESCOPE_WIDE_LOOPS void doubleColours(std::span<const Colour> colours, std::span<Colour> row) {
    for (size_t x = 0; x < colours.size(); ++x) row[2 * x] = row[2 * x + 1] = colours[x];
}

/// Found a word at a time, so it may take in a few zeros at each end.
Extent nonZeroExtent(std::span<const Shade> shades) {
    constexpr int word = sizeof(uint64_t);
    const auto zerosAt = [&](int first) {
        uint64_t eight = 0;
        std::memcpy(&eight, &shades[first], word);
        return eight == 0;
    };
    Extent extent{0, static_cast<int>(shades.size())};
    while (extent.first + word <= extent.end && zerosAt(extent.first)) extent.first += word;
    while (extent.first + word <= extent.end && zerosAt(extent.end - word)) extent.end -= word;
    while (!extent.empty() && shades[extent.first] == 0) ++extent.first;
    return extent.empty() ? Extent() : extent;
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
        place(scene);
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

    for (size_t i = 0; i < levels_.size(); ++i) std::swap(levels_[i].layer, spare_[i]);
    hasCoarse_ = withCoarse;
    if (scene.raster) levels_[0].layer.read(*scene.raster, withCoarse ? &levels_[1].layer : nullptr);
    if (!scene.raster) levels_[0].layer.values.clear();
    if (!scene.raster || !withCoarse) levels_[1].layer.values.clear();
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

void Colourist::place(const Scene& scene) {
    const auto& [fine, coarse] = levels_;
    const Viewport& view = fine.layer.viewport;
    const Theme& theme = *scene.look.theme;
    const Camera camera = theme.bare ? scene.camera.alignedToPixels(scene.screen) : scene.camera;
    texelsAreStale_ = true;
    doubledY_ = -1;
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
        mosaic_.size = {2, 2};
        mosaic_.origin = camera.toScreen({camera.centre.cell}, scene.screen);
        return;
    }
    mosaic_.origin = corner + glm::dvec2(first - 1) * mosaic_.side;
    mosaic_.size = {count.x + 2, count.y + 2};
    firstTexel_ = first;
    const double detail = levelOfDetail(camera.zoom, scene.screen, scene.quality);
    coarseWeight_ = coarse.layer.empty() ? 0 : weightOf(std::clamp(detail - view.level, 0.0, 1.0));
}

Extent Colourist::extentIn(const ShadeLayer& layer, size_t first, int count) const {
    const Extent shown = nonZeroExtent(layer.shown().subspan(first, count));
    if (fadeLeft_ == 0 || layer.before.empty()) return shown;
    return shown.joinedWith(nonZeroExtent(std::span(layer.before).subspan(first, count)));
}

void Colourist::colour(const Level& level, size_t first, std::span<Colour> row) {
    lookUpColours(level.layer.shown().subspan(first), level.palette, row);
    if (fadeLeft_ == 0 || level.layer.before.empty()) return;
    fadingRow_.resize(row.size());
    lookUpColours(std::span(level.layer.before).subspan(first), level.palette, fadingRow_);
    blendRows(row, row.data(), fadingRow_.data(), weightOf(fadeLeft_));
}

Extent Colourist::paintRow(int y, std::span<Colour> bordered) {
    const auto& [fine, coarse] = levels_;
    const int count = mosaic_.size.width - 2;
    const auto firstIn = [&](const Level& level, int halvings) {
        return static_cast<size_t>((firstTexel_.y + y - 1) >> halvings) * level.layer.viewport.width +
               (firstTexel_.x >> halvings);
    };
    Extent extent;
    if (y > 0 && y < mosaic_.size.height - 1) {
        if (coarseWeight_ != 0 && std::exchange(doubledY_, (y - 1) / 2) != (y - 1) / 2) {
            const Extent half = extentIn(coarse.layer, firstIn(coarse, 1), count / 2);
            coarseRow_.resize(half.end - half.first);
            colour(coarse, firstIn(coarse, 1) + half.first, coarseRow_);
            doubledRow_.resize(count);
            doubledExtent_ = {2 * half.first, 2 * half.end};
            doubleColours(coarseRow_, doubledExtent_.of(doubledRow_));
            fillOutside(doubledRow_, doubledExtent_, mosaic_.background);
        }
        extent =
            extentIn(fine.layer, firstIn(fine, 0), count).joinedWith(coarseWeight_ != 0 ? doubledExtent_ : Extent());
        const std::span<Colour> part = extent.of(bordered.subspan(1));
        colour(fine, firstIn(fine, 0) + extent.first, part);
        if (coarseWeight_ != 0) blendRows(part, part.data(), doubledRow_.data() + extent.first, coarseWeight_);
    }
    extent = {extent.first + 1, extent.end + 1};
    fillOutside(bordered, extent, mosaic_.background);
    return extent;
}

const Image& Colourist::texels() {
    if (!std::exchange(texelsAreStale_, false)) return texels_;
    reshape(texels_, mosaic_.size);
    for (int y = 0; y < mosaic_.size.height; ++y) paintRow(y, texels_.row(y));
    return texels_;
}

}  // namespace lifescope
