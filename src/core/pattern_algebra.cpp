// Patterns as sets: rectangles, unions, differences and intersections.
#include <bit>
#include <map>

#include "core/node_memo.hpp"
#include "core/pattern.hpp"

namespace lifescope {
namespace {

enum class SetOperation { Overlay, Subtract, Intersect };

Block combineBlocks(SetOperation operation, const Block& base, const Block& other) {
    const uint32_t invert = operation == SetOperation::Intersect ? 0 : ~0U;
    const uint32_t takeOther = operation == SetOperation::Overlay ? ~0U : 0;
    const auto combineRows = [&](Bitmap rows, const Bitmap& otherRows) {
        for (int y = 0; y < blockSide; ++y)
            rows[y] = (rows[y] & (other.occupied[y] ^ invert)) | (otherRows[y] & takeOther);
        return rows;
    };
    return mapPlanes(combineRows, base, other);
}

NodePtr combineNodes(SetOperation operation, const NodePtr& base, const NodePtr& other, NodeMemo<NodePtr, 2>& known) {
    if (!other) return operation == SetOperation::Intersect ? nullptr : base;
    if (!base || other->solid) {
        if (operation == SetOperation::Subtract) return nullptr;
        return operation == SetOperation::Overlay ? other : base;
    }
    return known.get({base.get(), other.get()}, [&] {
        if (base->isLeaf()) return makeLeaf(combineBlocks(operation, base->block(), other->block()));
        Quadrants combined;
        for (int i = 0; i < 4; ++i)
            combined[i] = combineNodes(operation, base->quadrants()[i], other->quadrants()[i], known);
        return combined == base->quadrants() ? base : makeBranch(std::move(combined));
    });
}

Pattern combinePatterns(SetOperation operation, const Pattern& base, const Pattern& other) {
    const int level = std::max(base.empty() ? 0 : base.root()->level, other.empty() ? 0 : other.root()->level);
    NodeMemo<NodePtr, 2> known;
    return Pattern(combineNodes(operation, grownTo(base.root(), level), grownTo(other.root(), level), known));
}

/// Makes the squares of a solid rectangle. Each level has at most nine kinds: corners, sides and the inside.
class RectangleSquares {
public:
    explicit RectangleSquares(State state) : state_(state) {}

    /// `area` counts from the square's top-left cell.
    NodePtr square(int level, const Rect& area) {
        const BigInt side = BigInt::powerOfTwo(level);
        const std::optional<Rect> part = intersection(area, {0, 0, side, side});
        if (!part) return nullptr;
        NodePtr& node = known_[{level, part->x, part->y, part->width, part->height}];
        if (!node) node = level == blockLevel ? leaf(*part) : branch(level, *part);
        return node;
    }

private:
    NodePtr leaf(const Rect& part) const {
        const auto columns = static_cast<uint32_t>(((int64_t{1} << *part.width.toInt64()) - 1) << *part.x.toInt64());
        Block block;
        for (int64_t y = *part.y.toInt64(), end = *part.bottom().toInt64(); y < end; ++y)
            block.setRow(y, columns, state_);
        return makeLeaf(std::move(block));
    }

    NodePtr branch(int level, const Rect& part) {
        const BigInt half = BigInt::powerOfTwo(level - 1);
        Quadrants quadrants;
        for (int i = 0; i < 4; ++i) {
            quadrants[i] = square(
                level - 1, {i & 1 ? part.x - half : part.x, i & 2 ? part.y - half : part.y, part.width, part.height});
        }
        return makeBranch(std::move(quadrants));
    }

    State state_;
    std::map<std::array<BigInt, 5>, NodePtr> known_;
};

NodePtr mapStates(const NodePtr& node, const std::array<State, 256>& table, NodeMemo<NodePtr>& known) {
    if (!node) return nullptr;
    return known.get({node.get()}, [&] {
        if (!node->isLeaf()) {
            Quadrants mapped;
            for (int i = 0; i < 4; ++i) mapped[i] = mapStates(node->quadrants()[i], table, known);
            return makeBranch(std::move(mapped));
        }
        const Block& cells = node->block();
        Block mapped;
        for (int y = 0; y < blockSide; ++y) {
            for (uint32_t row = cells.occupied[y]; row != 0; row &= row - 1) {
                const int x = std::countr_zero(row);
                mapped.set(x, y, table[cells.at(x, y)]);
            }
        }
        return makeLeaf(std::move(mapped));
    });
}

}  // namespace

Pattern Pattern::filled(const Rect& area, State state) {
    if (state == 0) return {};
    int level = blockLevel + 1;
    for (const BigInt& edge : {area.x, area.y, area.right(), area.bottom()})
        level = std::max(level, edge.bitLength() + 2);
    const BigInt half = BigInt::powerOfTwo(level - 1);
    const Rect fromCorner{area.x + half - latticeOrigin.x, area.y + half - latticeOrigin.y, area.width, area.height};
    return Pattern(RectangleSquares(state).square(level, fromCorner));
}

Pattern Pattern::cropped(const Rect& area) const {
    return combinePatterns(SetOperation::Intersect, *this, filled(area));
}

Pattern Pattern::overlaid(const Pattern& top) const {
    return combinePatterns(SetOperation::Overlay, *this, top);
}

Pattern Pattern::without(const Pattern& mask) const {
    return combinePatterns(SetOperation::Subtract, *this, mask);
}

Pattern Pattern::withStatesMapped(const std::function<State(State)>& map) const {
    std::array<State, 256> table{};
    bool changes = false;
    for (int state = 1; state <= highestState(); ++state) {
        table[state] = map(state);
        changes = changes || table[state] != state;
    }
    NodeMemo<NodePtr> known;
    return changes ? Pattern(mapStates(root_, table, known)) : *this;
}

}  // namespace lifescope
