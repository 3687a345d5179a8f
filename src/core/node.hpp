#pragma once

#include <array>
#include <memory>

#include "core/block.hpp"
#include "core/geometry.hpp"

namespace lifescope {

/// Every quadtree is cut along the same lines: through this point, and at multiples of a node's side from it.
/// That makes any two trees combine node by node, and every engine draw the same picture. The odd row is where
/// macrocell files have their centre, so they load without being re-cut.
inline constexpr Cell latticeOrigin{0, 1};

/// The top-left cell of the lattice square of side 2^level that holds `cell`.
Point snapToLattice(const Point& cell, int level);

/// Populations are stored up to this level; above it they may not fit 64 bits.
inline constexpr int highestCountedLevel = 31;

struct Node;
/// Null stands for an empty square of any size; a node is never empty.
using NodePtr = std::shared_ptr<const Node>;
/// North-west, north-east, south-west, south-east: bit 0 of the index is east and bit 1 is south.
using Quadrants = std::array<NodePtr, 4>;

/// An immutable square of 2^level cells a side. Subtrees may be shared, so walks of a whole tree memoise by address.
struct Node {
    int16_t level = blockLevel;
    State highestState = 1;
    bool solid = false;       ///< Every cell is occupied.
    float tiles = 1;          ///< About how many squares of 2 x 2 leaves hold cells. May be infinite.
    uint64_t population = 0;  ///< Meaningful up to highestCountedLevel.
    double density = 0;       ///< The occupied share of the square, never rounded to 0.

    bool isLeaf() const { return level == blockLevel; }
    const Block& block() const;
    const Quadrants& quadrants() const;
};

/// Both return null for an empty square.
NodePtr makeLeaf(Block block);
NodePtr makeBranch(Quadrants quadrants);

/// The same cells in a square of `level`, for a branch that is centred on the lattice's origin.
NodePtr grownTo(NodePtr root, int level);

/// The density of a square whose quadrants' densities add up to `sum`.
double meanDensity(double sum);

struct LeafNode : Node {
    Block cells;
};

struct BranchNode : Node {
    Quadrants children;
};

inline const Block& Node::block() const {
    return static_cast<const LeafNode*>(this)->cells;
}

inline const Quadrants& Node::quadrants() const {
    return static_cast<const BranchNode*>(this)->children;
}

}  // namespace lifescope
