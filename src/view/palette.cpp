#include "view/palette.hpp"

#include <cmath>

namespace lifescope {
namespace {

/// Where a shade lies within its half of the palette, from 0 to 1.
double withinHalf(int shade) {
    return (shade % occupiedShade) / (occupiedShade - 1.0);
}

Colour historyColour(int state, const Theme& theme) {
    switch (state) {
        case 1: return theme.age[1];
        case 2: return theme.bare ? theme.heat[0] : theme.trail;
        case 3: return theme.age[0];
        case 4: return theme.heat[2];
        case 5: return theme.heat[3];
        default: return mix(theme.background, theme.text, 0.45);
    }
}

Colour stateColour(int state, const Theme& theme, const Rule& rule) {
    if (rule.family == RuleFamily::History) return historyColour(state, theme);
    if (rule.states == 2) return theme.age.back();
    if (state == 1) return theme.age.front();
    return colourAt(theme.heat, 0.75 * (rule.states - state - 0.5) / (rule.states - 2));
}

Colour densityColour(int shade, const Theme& theme, int level) {
    // A texel of four cells looks about as bright as those cells do. Further out, sparse texels gain on dense ones.
    const double emphasis = level == 1 ? 1.9 : level == 2 ? 1.45 : level == 3 ? 1.2 : 1;
    return colourAt(theme.density, std::pow(shade / 255.0, emphasis));
}

Colour ageColour(int shade, const Look& look) {
    const Theme& theme = *look.theme;
    const double amount = withinHalf(shade);
    if (shade < occupiedShade) return mix(theme.background, theme.trail, look.trails ? amount * amount : 0);
    // Most cells live only a few generations, so the gradient is spent on those.
    return colourAt(theme.age, look.colouring == Colouring::Age ? std::log1p(amount * 40) / std::log1p(40) : 1);
}

Colour heatColour(int shade, const Theme& theme) {
    const double heat = withinHalf(shade);
    if (shade >= occupiedShade) return colourAt(theme.heat, std::lerp(0.08, 1, heat));
    return mix(theme.background, colourAt(theme.heat, heat), 0.75 * std::sqrt(heat));
}

Colour colourOfShade(int shade, Shading shading, const Look& look, const Rule& rule, int level) {
    const Theme& theme = *look.theme;
    if (shading == Shading::Age) return ageColour(shade, look);
    if (shading == Shading::Heat) return heatColour(shade, theme);
    if (level > 0) return densityColour(shade, theme, level);
    if (shading == Shading::Smoothed) return mix(theme.background, theme.age.back(), shade / 255.0);
    return stateColour(shade, theme, rule);
}

}  // namespace

Shading shadingFor(const Look& look, const Rule& rule, int level) {
    if (look.reducedFlashing) return Shading::Smoothed;
    if (look.colouring == Colouring::Heat) return Shading::Heat;
    return level == 0 && rule.states == 2 ? Shading::Age : Shading::Direct;
}

Palette paletteFor(Shading shading, const Look& look, const Rule& rule, int level) {
    Palette palette{look.theme->background};
    for (int shade = 1; shade < std::ssize(palette); ++shade) {
        palette[shade] = colourOfShade(shade, shading, look, rule, level);
    }
    return palette;
}

const std::array<Shade, Raster::full + 1>& densityShades() {
    static const auto table = [] {
        std::array<Shade, Raster::full + 1> shades{};
        for (size_t density = 1; density < shades.size(); ++density) {
            shades[density] = static_cast<Shade>(255 * std::pow(static_cast<double>(density) / Raster::full, 0.36));
        }
        return shades;
    }();
    return table;
}

}  // namespace lifescope
