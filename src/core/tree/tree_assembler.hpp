#pragma once

#include <vector>

#include "core/tree/tree_maker.hpp"

namespace lifescope {

/// Joins leaves into a Pattern as they arrive, a batch at a time. It keeps little more than two rows of each level.
class TreeAssembler {
public:
    /// Leaves must come row by row from the top, and left to right. `place` counts leaves from the lattice's origin.
    void add(Cell place, Block&& block);
    Pattern finish() &&;

private:
    /// The nodes of one level that have no parent yet, in the order of their places.
    struct Orphans {
        std::vector<Cell> places;
        std::vector<NodeId> ids;
    };

    void internLeaves();
    /// Gives parents to the first `count` of a level, which must end with a row of those parents.
    void join(size_t height, size_t count);

    TreeMaker maker_;
    std::array<Orphans, 64> orphans_;  ///< By height above the leaves.
    std::vector<Bitmap> bitmaps_;      ///< Of the last leaves, which have places but no ids yet.
    std::vector<Quad> quads_;
};

}  // namespace lifescope
