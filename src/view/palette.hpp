#pragma once

#include "core/raster.hpp"
#include "core/rule.hpp"
#include "view/look.hpp"

namespace lifescope {

/// One byte a texel, which a palette turns into a colour. 0 is always the background.
using Shade = uint8_t;
using Palette = std::array<Colour, 256>;

/// What the shades of a level stand for.
enum class Shading {
    Direct,    ///< A cell's state at level 0, and densityShades() above.
    Age,       ///< From occupiedShade up, a live cell's age. Below, what is left of a dead cell's trail.
    Heat,      ///< The occupiedShade bit, plus how much the texel has changed of late.
    Smoothed,  ///< Direct, averaged over time. At level 0, any occupied cell counts as 255.
};

inline constexpr Shade occupiedShade = 0x80;

Shading shadingFor(const Look& look, const Rule& rule, int level);
Palette paletteFor(Shading shading, const Look& look, const Rule& rule, int level);

/// The Direct shade of each density. It spreads out the low ones, where most of Life happens.
const std::array<Shade, Raster::full + 1>& densityShades();

}  // namespace lifescope
