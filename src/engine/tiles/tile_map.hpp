#pragma once

#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <memory>

#include "core/geometry.hpp"

namespace lifescope {

inline constexpr int tileLevel = 6;
inline constexpr int tileSide = 1 << tileLevel;

/// Tile 0 stands for every absent tile. It is empty and is never written.
using TileId = uint32_t;

/// Opposite directions add up to South.
enum Direction : uint8_t { North, West, NorthWest, NorthEast, SouthWest, SouthEast, East, South };

constexpr Cell placeTowards(Cell place, int direction) {
    constexpr Cell steps[] = {{0, -1}, {-1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {1, 0}, {0, 1}};
    return {place.x + steps[direction].x, place.y + steps[direction].y};
}

/// Which tile lies where: a hash set of districts, each a small array of tiles.
class TileMap {
public:
    static constexpr int districtLevel = 3, districtSide = 1 << districtLevel;

    struct District {
        std::array<std::array<TileId, districtSide>, districtSide> tiles{};  ///< By row, then column.
        int count = 0;
    };
    /// By place, counted in districts. None is empty.
    using Districts = boost::unordered_flat_map<Cell, std::unique_ptr<District>, CellHash>;

    TileId find(Cell place) const {
        const auto found = districts_.find(districtOf(place));
        return found == districts_.end() ? 0 : slotOf(*found->second, place);
    }

    /// The neighbours of a place that is taken, by Direction.
    std::array<TileId, 8> around(Cell place) const {
        District& home = *districts_.find(districtOf(place))->second;
        std::array<TileId, 8> tiles{};
        for (int direction = North; direction <= South; ++direction) {
            const Cell next = placeTowards(place, direction);
            tiles[direction] = districtOf(next) == districtOf(place) ? slotOf(home, next) : find(next);
        }
        return tiles;
    }

    /// The place must be vacant.
    void add(Cell place, TileId tile) {
        auto found = districts_.find(districtOf(place));
        if (found == districts_.end())
            found = districts_.emplace(districtOf(place), std::make_unique<District>()).first;
        slotOf(*found->second, place) = tile;
        ++found->second->count;
    }

    /// The place must be taken.
    void remove(Cell place) {
        const auto found = districts_.find(districtOf(place));
        slotOf(*found->second, place) = 0;
        if (--found->second->count == 0) districts_.erase(found);
    }

    const Districts& districts() const { return districts_; }
    size_t bytes() const { return districts_.size() * (sizeof(District) + 2 * sizeof(Districts::value_type)); }

private:
    static Cell districtOf(Cell place) { return {place.x >> districtLevel, place.y >> districtLevel}; }
    static TileId& slotOf(District& district, Cell place) {
        return district.tiles[place.y & (districtSide - 1)][place.x & (districtSide - 1)];
    }

    Districts districts_;
};

}  // namespace lifescope
