#pragma once

#include "view/palette.hpp"

namespace lifescope {

/// The texels of one level of detail, with what they remember of earlier rasters: ages, trails or heat.
/// Memory follows cells, not pixels, so it stays put as the viewport moves.
struct ShadeLayer {
    Viewport viewport;
    Shading shading = Shading::Direct;
    std::vector<Shade> values;  ///< What the raster says: states at level 0, and Direct shades above.
    std::vector<Shade> shades;  ///< What is shown. Empty under Direct shading, which shows the values.
    std::vector<Shade> before;  ///< What was shown before the last generation; empty unless it fades.

    /// `coarse`, if given, reads the raster as the next level up would show it. That one stays empty unless the raster
    /// is cut along its level's lines.
    void read(const Raster& raster, ShadeLayer* coarse);
    /// After reading: carries on from `past`, `generations` earlier. Texels that it lacks start as long unchanged.
    void remember(const ShadeLayer* past, Shading newShading, int generations, bool fading);
    /// Under Smoothed shading, lets time pass. Returns whether any shade changed.
    bool smooth(double seconds);

    bool empty() const { return values.empty(); }
    std::span<const Shade> shown() const { return shading == Shading::Direct ? values : shades; }
};

}  // namespace lifescope
