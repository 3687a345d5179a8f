// Patterns as sets: rectangles, unions, differences and intersections.
#include <bit>
#include <map>

#include "core/tree/node_memo.hpp"
#include "core/tree/tree_maker.hpp"

namespace lifescope {
namespace {

enum class SetOperation { Overlay, Subtract, Intersect };

Block combineBlocks(SetOperation operation, BlockView base, BlockView other) {
    const uint32_t invert = operation == SetOperation::Intersect ? 0 : ~0U;
    const uint32_t takeOther = operation == SetOperation::Overlay ? ~0U : 0;
    const auto combineRows = [&](Bitmap rows, const Bitmap& otherRows) {
        for (int y = 0; y < blockSide; ++y)
            rows[y] = (rows[y] & (other.occupied[y] ^ invert)) | (otherRows[y] & takeOther);
        return rows;
    };
    return mapPlanes(combineRows, base, other);
}

/// Overlays or subtracts.
class Combiner {
public:
    explicit Combiner(SetOperation operation) : operation_(operation) {}

    /// Applies the operation to the first pattern with each of the others in turn.
    Pattern combine(std::span<const Pattern> patterns) && {
        int level = blockLevel + 1;
        NodeCounts total;
        for (const Pattern& pattern : patterns) {
            level = std::max(level, pattern.rootLevel());
            total.branches += pattern.tree().counts().branches;
            total.leaves += pattern.tree().counts().leaves;
        }
        maker_.reserve(total);
        Block full;
        full.occupied.fill(~0U);
        solid_.assign(level + 1, maker_.intern(full));
        for (int i = blockLevel; i < level; ++i)
            solid_[i + 1] = maker_.intern(Quad{solid_[i], solid_[i], solid_[i], solid_[i]});

        const auto add = [&](const Pattern& pattern) { return grownTo(maker_, maker_.add(pattern), level).id; };
        NodeId result = add(patterns[0]);
        for (const Pattern& other : patterns.subspan(1)) result = combine(result, add(other), level);
        return std::move(maker_).finish({result, level});
    }

private:
    NodeId combine(NodeId base, NodeId other, int level) {
        if (other == 0) return base;
        if (base == 0 || other == solid_[level]) return operation_ == SetOperation::Overlay ? other : 0;
        return known_.get({base, other}, [&] {
            if (isLeaf(base)) return maker_.intern(combineBlocks(operation_, maker_.leaf(base), maker_.leaf(other)));
            Quad combined;
            for (int i = 0; i < 4; ++i)
                combined[i] = combine(maker_.children(base)[i], maker_.children(other)[i], level - 1);
            return maker_.intern(combined);
        });
    }

    SetOperation operation_;
    TreeMaker maker_;
    std::vector<NodeId> solid_;  ///< By level, the square that is full of state 1.
    NodeMemo<NodeId, 2> known_;
};

/// Makes the squares of a solid rectangle. Each level has at most nine kinds: corners, sides and the inside.
class RectangleSquares {
public:
    RectangleSquares(TreeMaker& maker, State state) : maker_(maker), state_(state) {}

    /// What falls in the square of that level whose centre is latticeOrigin.
    NodeId root(int level, const Rect& area) {
        const BigInt half = BigInt::powerOfTwo(level - 1);
        return square(level,
                      {area.x + half - latticeOrigin.x, area.y + half - latticeOrigin.y, area.width, area.height});
    }

private:
    /// `area` counts from the square's top-left cell.
    NodeId square(int level, const Rect& area) {
        const BigInt side = BigInt::powerOfTwo(level);
        const std::optional<Rect> part = intersection(area, {0, 0, side, side});
        if (!part) return 0;
        NodeId& node = known_[{level, part->x, part->y, part->width, part->height}];
        if (node == 0) node = level == blockLevel ? leaf(*part) : branch(level, *part);
        return node;
    }

    NodeId leaf(const Rect& part) {
        const auto columns = static_cast<uint32_t>(((int64_t{1} << *part.width.toInt64()) - 1) << *part.x.toInt64());
        Block block;
        for (int64_t y = *part.y.toInt64(), end = *part.bottom().toInt64(); y < end; ++y)
            block.setRow(y, columns, state_);
        return maker_.intern(std::move(block));
    }

    NodeId branch(int level, const Rect& part) {
        const BigInt half = BigInt::powerOfTwo(level - 1);
        Quad quadrants;
        for (int i = 0; i < 4; ++i) {
            quadrants[i] = square(
                level - 1, {i & 1 ? part.x - half : part.x, i & 2 ? part.y - half : part.y, part.width, part.height});
        }
        return maker_.intern(quadrants);
    }

    TreeMaker& maker_;
    State state_;
    std::map<std::array<BigInt, 5>, NodeId> known_;
};

/// Unlike Combiner, this reads only the part of a tree that it keeps.
struct Cropper {
    const Tree& tree;
    TreeMaker& maker;  ///< Holds the mask too.
    NodeMemo<NodeId, 2> known;

    NodeId crop(NodeId node, NodeId mask) {
        if (node == 0 || mask == 0) return 0;
        return known.get({node, mask}, [&] {
            if (isLeaf(node))
                return maker.intern(combineBlocks(SetOperation::Intersect, tree.leaf(node), maker.leaf(mask)));
            Quad kept;
            for (int i = 0; i < 4; ++i) kept[i] = crop(tree.children(node)[i], maker.children(mask)[i]);
            return maker.intern(kept);
        });
    }
};

Block withStates(BlockView cells, const std::array<State, 256>& table) {
    Block mapped;
    for (int y = 0; y < blockSide; ++y) {
        for (uint32_t row = cells.occupied[y]; row != 0; row &= row - 1) {
            const int x = std::countr_zero(row);
            mapped.set(x, y, table[cells.at(x, y)]);
        }
    }
    return mapped;
}

}  // namespace

Pattern Pattern::filled(const Rect& area, State state) {
    if (state == 0) return {};
    int level = blockLevel + 1;
    for (const BigInt& edge : {area.x, area.y, area.right(), area.bottom()})
        level = std::max(level, edge.bitLength() + 2);
    TreeMaker maker;
    const NodeId root = RectangleSquares(maker, state).root(level, area);
    return std::move(maker).finish({root, level});
}

Pattern Pattern::stacked(std::span<const Pattern> layers) {
    std::vector<Pattern> filled(layers.begin(), layers.end());
    std::erase_if(filled, std::mem_fn(&Pattern::empty));
    if (filled.size() > 1) return Combiner(SetOperation::Overlay).combine(filled);
    return filled.empty() ? Pattern() : filled[0];
}

Pattern Pattern::cropped(const Rect& area) const {
    if (liesWithin(area)) return *this;
    TreeMaker maker;
    const NodeId mask = RectangleSquares(maker, 1).root(rootLevel(), area);
    const NodeId root = Cropper{tree(), maker}.crop(tree().root().id, mask);
    return std::move(maker).finish({root, rootLevel()});
}

Pattern Pattern::overlaid(const Pattern& top) const {
    return stacked({{*this, top}});
}

Pattern Pattern::without(const Pattern& mask) const {
    return empty() || mask.empty() ? *this : Combiner(SetOperation::Subtract).combine({{*this, mask}});
}

Pattern Pattern::withStatesMapped(const std::function<State(State)>& map) const {
    std::array<State, 256> table{};
    bool changes = false;
    for (int state = 1; state <= highestState(); ++state) {
        table[state] = map(state);
        changes = changes || table[state] != state;
    }
    if (!changes) return *this;
    return mapNodes(tree(), [&](BlockView cells) { return withStates(cells, table); }, std::identity());
}

}  // namespace lifescope
