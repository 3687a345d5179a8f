// Moving, mirroring and turning patterns.
#include <bit>

#include "core/node_memo.hpp"
#include "core/pattern.hpp"

namespace lifescope {
namespace {

using FourSquares = std::array<const Node*, 4>;

/// Cuts a square out of four of its size, at a fixed offset: each level uses one bit of the offset.
class SquareCutter {
public:
    explicit SquareCutter(Point offset) : offset_(std::move(offset)) {
        const auto lowBits = [](const BigInt& value) { return static_cast<int>(*(value % blockSide).toInt64()); };
        inLeaf_ = {lowBits(offset_.x), lowBits(offset_.y)};
        while (!offset_.x.bit(alignedLevel_) && !offset_.y.bit(alignedLevel_)) ++alignedLevel_;
    }

    NodePtr cut(const Quadrants& around, int level) {
        if (around == Quadrants{}) return nullptr;
        if (level <= alignedLevel_) return around[0];
        const FourSquares key{around[0].get(), around[1].get(), around[2].get(), around[3].get()};
        return known_.get(key, [&] { return level == blockLevel ? cutLeaf(key) : cutBranch(key, level); });
    }

private:
    NodePtr cutBranch(const FourSquares& around, int level) {
        const int firstColumn = offset_.x.bit(level - 1) ? 1 : 0;
        const int firstRow = offset_.y.bit(level - 1) ? 1 : 0;
        Quadrants result;
        for (int i = 0; i < 4; ++i) {
            Quadrants pieces;
            for (int j = 0; j < 4; ++j) {
                const int column = firstColumn + (i & 1) + (j & 1);
                const int row = firstRow + i / 2 + j / 2;
                if (const Node* parent = around[column / 2 + (row & 2)])
                    pieces[j] = parent->quadrants()[column % 2 + row % 2 * 2];
            }
            result[i] = cut(pieces, level - 1);
        }
        return makeBranch(std::move(result));
    }

    NodePtr cutLeaf(const FourSquares& around) const {
        static const Block empty;
        const auto block = [&](int i) -> const Block& { return around[i] ? around[i]->block() : empty; };
        const auto cutRows = [&](const Bitmap& nw, const Bitmap& ne, const Bitmap& sw, const Bitmap& se) {
            Bitmap rows;
            for (int y = 0; y < blockSide; ++y) {
                const bool south = y + inLeaf_.y >= blockSide;
                const int64_t from = (y + inLeaf_.y) % blockSide;
                rows[y] = (uint64_t{(south ? se : ne)[from]} << blockSide | (south ? sw : nw)[from]) >> inLeaf_.x;
            }
            return rows;
        };
        return makeLeaf(mapPlanes(cutRows, block(0), block(1), block(2), block(3)));
    }

    Point offset_;
    Cell inLeaf_;
    int alignedLevel_ = 0;  ///< Squares up to this level move whole. The offset is never zero.
    NodeMemo<NodePtr, 4> known_;
};

/// Where a cell goes in a square whose last row and column are `last`.
Cell transformedCell(Transform transform, Cell cell, int last) {
    switch (transform) {
        case Transform::FlipHorizontal: return {last - cell.x, cell.y};
        case Transform::FlipVertical: return {cell.x, last - cell.y};
        case Transform::RotateClockwise: return {last - cell.y, cell.x};
        case Transform::RotateAnticlockwise: break;
    }
    return {cell.y, last - cell.x};
}

Bitmap transformedBitmap(Transform transform, const Bitmap& rows) {
    Bitmap result{};
    for (int y = 0; y < blockSide; ++y) {
        for (uint32_t row = rows[y]; row != 0; row &= row - 1) {
            const Cell to = transformedCell(transform, {std::countr_zero(row), y}, blockSide - 1);
            result[to.y] |= 1U << to.x;
        }
    }
    return result;
}

NodePtr transformedNode(Transform transform, const NodePtr& node, NodeMemo<NodePtr>& known) {
    if (!node) return nullptr;
    return known.get({node.get()}, [&] {
        if (node->isLeaf()) {
            return makeLeaf(
                mapPlanes([&](const Bitmap& rows) { return transformedBitmap(transform, rows); }, node->block()));
        }
        Quadrants quadrants;
        for (int i = 0; i < 4; ++i) {
            const Cell to = transformedCell(transform, {i % 2, i / 2}, 1);
            quadrants[to.x + 2 * to.y] = transformedNode(transform, node->quadrants()[i], known);
        }
        return makeBranch(std::move(quadrants));
    });
}

}  // namespace

Pattern Pattern::translated(const Point& step) const {
    if (empty() || step == Point{}) return *this;
    // A square this large holds the cells before and after the move. Cut it out of one twice its size.
    const int level = std::max<int>({root_->level, step.x.bitLength() + 1, step.y.bitLength() + 1}) + 1;
    const NodePtr around = grownTo(root_, level + 1);
    const BigInt half = BigInt::powerOfTwo(level - 1);
    return Pattern(SquareCutter(Point{half, half} - step).cut(around->quadrants(), level));
}

Pattern Pattern::transformed(Transform transform) const {
    if (empty()) return *this;
    NodeMemo<NodePtr> known;
    const Pattern turned(transformedNode(transform, root_, known));
    return turned.translated(bounds()->topLeft() - turned.bounds()->topLeft());
}

}  // namespace lifescope
