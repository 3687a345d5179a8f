#pragma once

#include <vector>

#include "core/block.hpp"
#include "core/geometry.hpp"

namespace lifescope {

/// A part of the plane at a level of detail: a grid of texels, each 2^level cells a side.
struct Viewport {
    Point origin;  ///< The top-left cell. It must lie on the lattice: see snapToLattice.
    int level = 0;
    int width = 0, height = 0;

    Rect area() const { return {origin.x, origin.y, BigInt(width) << level, BigInt(height) << level}; }
    bool operator==(const Viewport&) const = default;
};

/// What a viewport holds. Every engine gives the same texels for the same cells.
struct Raster {
    static constexpr uint16_t full = 0x8000;

    Viewport viewport;
    /// Row by row. At level 0 a texel is the cell's state. Above, it is the occupied share of its cells, from 0 to
    /// `full`, rounded up so that it is 0 only when they are all dead.
    std::vector<uint16_t> texels;

    Raster() = default;
    explicit Raster(Viewport view);

    uint16_t at(int x, int y) const { return texels[static_cast<size_t>(y) * viewport.width + x]; }

    /// For levels below blockLevel: paints cells whose top-left texel is (x, y), clipped to the viewport.
    void paint(int64_t x, int64_t y, const Bitmap& cells);
    void paint(int64_t x, int64_t y, BlockView cells);
    /// For any level above 0: sets a texel that is inside the viewport and not empty from its occupied share.
    void setDensity(int64_t x, int64_t y, double density);

    bool operator==(const Raster&) const = default;
};

}  // namespace lifescope
