#pragma once

#include "engine/tiles/tile_map.hpp"

namespace lifescope {

/// The rows whose cells can see any of these.
constexpr uint64_t rowsAround(uint64_t rows) {
    return rows | rows << 1 | rows >> 1;
}

/// Where a tile has changed, one bit a row.
struct TileChange {
    static constexpr uint64_t first = 1, last = uint64_t{1} << (tileSide - 1);

    uint64_t rows;
    uint64_t west, east;  ///< The rows whose first cell has changed, and those whose last has.

    /// For when it is not known which of the rows has changed in which of the columns.
    static constexpr TileChange within(uint64_t rows, uint64_t columns) {
        return {rows, columns & first ? rows : 0, columns & last ? rows : 0};
    }

    /// By Direction, the rows of each neighbour that can see it.
    constexpr std::array<uint64_t, 8> rowsSeenByNeighbours() const {
        constexpr int across = tileSide - 1;
        return {rows << across, rowsAround(west), west << across,   east << across,
                west >> across, east >> across,   rowsAround(east), rows >> across};
    }

    /// Calls `wake(direction, rows)` for each of those that is not 0. It is faster where few changes reach an edge.
    template <class Wake>
    [[gnu::always_inline]] void forNeighboursThatSee(Wake wake) const {
        if (west != 0) wake(West, rowsAround(west));
        if (east != 0) wake(East, rowsAround(east));
        if (rows & first) {
            wake(North, last);
            if (west & first) wake(NorthWest, last);
            if (east & first) wake(NorthEast, last);
        }
        if (rows & last) {
            wake(South, first);
            if (west & last) wake(SouthWest, first);
            if (east & last) wake(SouthEast, first);
        }
    }
};

}  // namespace lifescope
