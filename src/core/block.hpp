#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace lifescope {

/// 0 is dead and 1 is live; rules with more states go up to 255.
using State = uint8_t;

inline constexpr int blockLevel = 5;
inline constexpr int blockSide = 1 << blockLevel;

/// One bit a cell: cell (x, y) is bit x of row y.
using Bitmap = std::array<uint32_t, blockSide>;

int countBits(const Bitmap& bitmap);

/// A square of cells, and the leaf of every quadtree here.
struct Block {
    Bitmap occupied{};           ///< Cells in any state but 0.
    std::vector<Bitmap> planes;  ///< Plane i holds bit i of each state. With none, every occupied cell is state 1.

    State at(int x, int y) const;
    void set(int x, int y, State state);

    /// Plane `index`, whether or not it is stored.
    Bitmap plane(size_t index) const;
    /// Drops the planes that say nothing, so that equal cells make equal blocks.
    void normalise();

    bool operator==(const Block&) const = default;
};

}  // namespace lifescope
