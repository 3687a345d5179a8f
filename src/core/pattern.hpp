#pragma once

#include <functional>
#include <optional>

#include "core/node.hpp"
#include "core/raster.hpp"

namespace lifescope {

/// Mirrorings and clockwise turns, as seen on the screen.
enum class Transform { FlipHorizontal, FlipVertical, RotateClockwise, RotateAnticlockwise };

/// Cells at their places on the plane: an immutable quadtree, cheap to copy and safe to share between threads.
/// Operations cost what they touch in distinct nodes, never the area or the population.
class Pattern {
public:
    Pattern() = default;
    /// The tree whose centre is latticeOrigin. `root` must be null or a branch.
    explicit Pattern(NodePtr root);
    static Pattern filled(const Rect& area, State state = 1);

    /// The smallest branch centred on latticeOrigin that holds every cell; null when there are none.
    const NodePtr& root() const { return root_; }
    bool empty() const { return !root_; }
    State highestState() const { return root_ ? root_->highestState : 0; }
    BigInt population() const;
    std::optional<Rect> bounds() const;
    State at(const Point& cell) const;
    Raster sample(const Viewport& viewport) const;
    /// The memory that the distinct nodes take.
    size_t bytes() const;
    /// About how many 64 x 64 squares hold cells: the cost of expanding the tree.
    double occupiedTiles() const { return root_ ? root_->tiles : 0; }

    /// Visits every leaf, shared ones once for each place, with its top-left cell counted from `origin`.
    /// Throws Error if a leaf lies more than 2^62 cells from `origin`.
    void forEachBlock(const Point& origin, const std::function<void(Cell, const Block&)>& visit) const;
    /// The same for every occupied cell, in no particular order.
    void forEachCell(const Point& origin, const std::function<void(Cell, State)>& visit) const;

    Pattern translated(const Point& step) const;
    /// The top-left corner of the bounds stays where it is.
    Pattern transformed(Transform transform) const;
    Pattern cropped(const Rect& area) const;
    /// These cells with the occupied cells of `top` painted over them.
    Pattern overlaid(const Pattern& top) const;
    /// These cells, except where `mask` is occupied.
    Pattern without(const Pattern& mask) const;
    Pattern withStatesMapped(const std::function<State(State)>& map) const;

    /// The same states at the same places.
    bool operator==(const Pattern& other) const;

private:
    Point rootCorner() const;

    NodePtr root_;
};

/// A change by hand: the cells under `erase` die, then those of `paint` are set.
struct Edit {
    Pattern erase, paint;

    Pattern appliedTo(const Pattern& cells) const { return cells.without(erase).overlaid(paint); }
};

}  // namespace lifescope
