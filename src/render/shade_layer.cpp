#include "render/shade_layer.hpp"

#include <cmath>
#include <cstring>
#include <numeric>

#include "core/tree/node.hpp"
#include "render/pixel_rows.hpp"

namespace lifescope {
namespace {

constexpr Shade brightestTrail = occupiedShade - 1;

/// One row of the texels that two layers share.
struct SharedRow {
    Shade* __restrict shades;
    const Shade* __restrict values;
    const Shade* __restrict pastShades;
    const Shade* __restrict pastValues;
    int64_t length;
};

Shade saturatedDifference(Shade a, Shade b) {
    return a - std::min(a, b);
}

LIFESCOPE_WIDE_LOOPS void ageRow(SharedRow row, int generations) {
    const auto ageing = static_cast<Shade>(std::min<int>(generations, brightestTrail));
    // However many generations a frame skips, a trail lasts several frames.
    const auto fading = static_cast<Shade>(std::min(generations, 2) * 8);
    const Shade freshTrail = generations > 0 ? brightestTrail : 0;
    for (int64_t i = 0; i < row.length; ++i) {
        const Shade past = row.pastShades[i];
        const bool lived = past >= occupiedShade;
        const Shade older = past + std::min(ageing, static_cast<Shade>(~past));
        const Shade fainter = saturatedDifference(past, fading);
        const Shade ifLive = lived ? older : occupiedShade;
        const Shade ifDead = lived ? freshTrail : fainter;
        row.shades[i] = row.values[i] != 0 ? ifLive : ifDead;
    }
}

LIFESCOPE_WIDE_LOOPS void heatRow(SharedRow row, int generations) {
    const Shade running = generations > 0 ? 0xFF : 0;
    for (int64_t i = 0; i < row.length; ++i) {
        const Shade heat = row.pastShades[i] & brightestTrail;
        const Shade cooled = saturatedDifference(heat, (heat / 32 + 1) & running);
        const Shade warmed = heat + (((brightestTrail - heat) / 8) & running);
        row.shades[i] =
            (row.values[i] != row.pastValues[i] ? warmed : cooled) | (row.values[i] != 0 ? occupiedShade : 0);
    }
}

LIFESCOPE_WIDE_LOOPS void copyStates(std::span<const uint16_t> states, Shade* __restrict shades) {
    std::ranges::copy(states, shades);
}

LIFESCOPE_WIDE_LOOPS void halveRows(const uint16_t* upper, const uint16_t* lower, int level,
                                    std::span<uint16_t> densities) {
    const auto halve = [&](auto densityOf) {
        for (size_t x = 0; x < densities.size(); ++x) {
            densities[x] = (densityOf(upper[2 * x]) + densityOf(upper[2 * x + 1]) + densityOf(lower[2 * x]) +
                            densityOf(lower[2 * x + 1]) + 3) /
                           4;
        }
    };
    if (level == 0)
        halve([](uint16_t state) { return state != 0 ? unsigned{Raster::full} : 0; });
    else
        halve([](uint16_t density) { return unsigned{density}; });
}

LIFESCOPE_WIDE_LOOPS void shadeDensities(std::span<const uint16_t> densities, Shade* __restrict shades) {
    const Shade* table = densityShades().data();
    // Most of a far view is empty.
    constexpr size_t stretch = 32;
    size_t first = 0;
    for (; first + stretch <= densities.size(); first += stretch) {
        std::array<uint64_t, stretch / 4> words;
        std::memcpy(words.data(), &densities[first], sizeof words);
        if (std::reduce(words.begin(), words.end(), uint64_t{0}, std::bit_or()) == 0) {
            std::fill_n(shades + first, stretch, 0);
            continue;
        }
#pragma GCC unroll 32
        for (size_t i = 0; i < stretch; ++i) shades[first + i] = table[densities[first + i]];
    }
    for (; first < densities.size(); ++first) shades[first] = table[densities[first]];
}

/// The shade of a texel that has never changed.
Shade restingShade(Shade value, Shading shading, int level) {
    if (shading == Shading::Smoothed && level > 0) return value;
    if (value == 0) return 0;
    return shading == Shading::Heat ? occupiedShade : 255;
}

}  // namespace

void ShadeLayer::read(const Raster& raster, ShadeLayer* coarse) {
    viewport = raster.viewport;
    values.resize(raster.texels.size());
    const size_t width = viewport.width;
    const bool halves = coarse && width % 2 == 0 && viewport.height % 2 == 0 &&
                        snapToLattice(viewport.origin, viewport.level + 1) == viewport.origin;
    if (coarse) {
        coarse->viewport = {viewport.origin, viewport.level + 1, viewport.width / 2, viewport.height / 2};
        coarse->values.resize(halves ? values.size() / 4 : 0);
    }
    std::vector<uint16_t> halved(width / 2);
    // Both levels take each row while it is in the cache.
    for (int y = 0; y < viewport.height; ++y) {
        const std::span<const uint16_t> row(raster.texels.data() + y * width, width);
        viewport.level == 0 ? copyStates(row, values.data() + y * width)
                            : shadeDensities(row, values.data() + y * width);
        if (!halves || y % 2 == 0) continue;
        halveRows(row.data() - width, row.data(), viewport.level, halved);
        shadeDensities(halved, coarse->values.data() + y / 2 * halved.size());
    }
}

void ShadeLayer::remember(const ShadeLayer* past, Shading newShading, int generations, bool fading) {
    shading = newShading;
    shades.resize(shading == Shading::Direct ? 0 : values.size());
    if (shading != Shading::Direct) {
        std::ranges::transform(values, shades.begin(), [newShading, level = viewport.level](Shade value) {
            return restingShade(value, newShading, level);
        });
    }
    before.clear();
    if (!past || past->shading != shading) return;
    if (fading) before.assign(shown().begin(), shown().end());

    const auto shared = intersection(viewport.area(), past->viewport.area());
    if (!shared) return;
    const auto texels = [&](const BigInt& cells) { return *(cells >> viewport.level).toInt64(); };
    const auto firstIn = [&](const Viewport& view) {
        return texels(shared->y - view.origin.y) * view.width + texels(shared->x - view.origin.x);
    };
    const int64_t length = texels(shared->width);
    int64_t to = firstIn(viewport);
    int64_t from = firstIn(past->viewport);
    for (int64_t rows = texels(shared->height); rows > 0; --rows, to += viewport.width, from += past->viewport.width) {
        if (fading)
            std::copy_n(generations > 0 || past->before.empty() ? &past->shown()[from] : &past->before[from], length,
                        &before[to]);
        if (shading == Shading::Direct) continue;
        const SharedRow row{&shades[to], &values[to], &past->shades[from], &past->values[from], length};
        if (shading == Shading::Age)
            ageRow(row, generations);
        else if (shading == Shading::Heat)
            heatRow(row, generations);
        else
            std::copy_n(row.pastShades, length, row.shades);
    }
}

LIFESCOPE_WIDE_LOOPS bool ShadeLayer::smooth(double seconds) {
    if (shading != Shading::Smoothed) return false;
    // Slow enough to flatten anything above three flashes a second.
    constexpr double easingSeconds = 0.3;
    const auto rate = static_cast<uint16_t>(256 * -std::expm1(-seconds / easingSeconds));
    const Shade solid = viewport.level == 0 ? 255 : 0;
    const Shade* __restrict targets = values.data();
    Shade* __restrict current = shades.data();
    Shade remaining = 0;
    for (size_t i = 0, count = shades.size(); i < count; ++i) {
        const Shade target = targets[i] != 0 ? targets[i] | solid : 0;
        const Shade gap = std::max(target, current[i]) - std::min(target, current[i]);
        const Shade step = static_cast<uint16_t>(gap * rate + 255) >> 8;
        current[i] = target > current[i] ? current[i] + step : current[i] - step;
        remaining |= gap;
    }
    return remaining != 0;
}

}  // namespace lifescope
