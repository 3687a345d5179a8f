#pragma once

#include <vector>

#include "core/node_maker.hpp"
#include "core/pattern.hpp"

namespace lifescope {

/// Joins leaves into a Pattern as they arrive, while they are still in the cache. It keeps two rows of each level.
class TreeAssembler {
public:
    /// Leaves must come row by row from the top, and left to right. `place` counts leaves from the lattice's origin.
    void add(Cell place, Block&& block);
    Pattern finish();

private:
    struct Placed {
        int64_t x;
        NodeMaker::Number node;
    };
    /// The upper and lower children of one row of parents.
    struct RowPair {
        int64_t parentY = 0;
        std::array<std::vector<Placed>, 2> rows;
    };

    void add(size_t height, Cell place, NodeMaker::Number node);
    void joinRows(size_t height);
    /// No parent spans the origin, so the north half is finished first and then the south.
    void finishHalf();

    NodeMaker nodes_;
    std::array<RowPair, 64> waiting_;  ///< By height above the leaves.
    size_t heights_ = 0;               ///< How many of those are in use.
    Quadrants aroundOrigin_;           ///< Finished, but not yet of one size.
    bool inSouth_ = false;
};

}  // namespace lifescope
