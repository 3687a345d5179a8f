// Making a pattern, and asking it questions. pattern_algebra.cpp and pattern_motion.cpp derive new ones.
#include "core/pattern.hpp"

#include "core/error.hpp"
#include "core/node_memo.hpp"
#include "core/tree_queries.hpp"

namespace lifescope {
namespace {

struct PatternTree {
    using Ref = const Node*;

    static Ref child(Ref node, int quadrant) { return node->quadrants()[quadrant].get(); }
    static const Block& leaf(Ref node) { return node->block(); }
    static const Bitmap& bitmap(Ref node) { return node->block().occupied; }
    static uint64_t population(Ref node, int /*level*/) { return node->population; }
    static double density(Ref node, int /*level*/) { return node->density; }
};

TreeQueries<const PatternTree> queriesOf(const NodePtr& root) {
    static constexpr PatternTree tree;
    return {tree, root.get(), root ? root->level : 0};
}

/// The middle half of a branch, if it holds every cell.
std::optional<Quadrants> wholeMiddle(const Node& root) {
    if (root.level == blockLevel + 1) return std::nullopt;
    Quadrants middle;
    for (int i = 0; i < 4; ++i) {
        const NodePtr& child = root.quadrants()[i];
        if (!child) continue;
        for (int j = 0; j < 4; ++j) {
            if (j != 3 - i && child->quadrants()[j]) return std::nullopt;
        }
        middle[i] = child->quadrants()[3 - i];
    }
    return middle;
}

void addBytes(const NodePtr& node, size_t& bytes, NodeMemo<bool>& seen) {
    constexpr size_t allocationOverhead = 32;
    if (!node) return;
    seen.onceIfShared(node, [&] {
        bytes += allocationOverhead;
        if (node->isLeaf()) {
            bytes += sizeof(LeafNode) + node->block().planes.size() * sizeof(Bitmap);
        } else {
            bytes += sizeof(BranchNode);
            for (const NodePtr& child : node->quadrants()) addBytes(child, bytes, seen);
        }
        return true;
    });
}

using LeafVisitor = std::function<void(Cell, const Block&)>;

void visitNearLeaves(const Node& node, Cell corner, const LeafVisitor& visit) {
    if (node.isLeaf()) return visit(corner, node.block());
    const int64_t half = int64_t{1} << (node.level - 1);
    for (const NodePtr& child : node.quadrants()) __builtin_prefetch(child.get());
    for (int i = 0; i < 4; ++i) {
        if (const NodePtr& child = node.quadrants()[i])
            visitNearLeaves(*child, {corner.x + i % 2 * half, corner.y + i / 2 * half}, visit);
    }
}

/// Descends in big integers until a whole square is within reach.
void visitLeaves(const Node& node, const Point& corner, const LeafVisitor& visit) {
    const int bits = std::max(corner.x.bitLength(), corner.y.bitLength());
    if (node.isLeaf() && bits > 62) throw Error("the pattern is more than 2^62 cells across");
    if (node.isLeaf() || std::max<int>(bits, node.level) < 62)
        return visitNearLeaves(node, {*corner.x.toInt64(), *corner.y.toInt64()}, visit);
    const BigInt half = BigInt::powerOfTwo(node.level - 1);
    for (int i = 0; i < 4; ++i) {
        if (const NodePtr& child = node.quadrants()[i]) {
            visitLeaves(*child, {i & 1 ? corner.x + half : corner.x, i & 2 ? corner.y + half : corner.y}, visit);
        }
    }
}

bool sameCells(const NodePtr& a, const NodePtr& b, NodeMemo<bool, 2>& known) {
    if (a == b) return true;
    if (!a || !b || a->level != b->level || a->population != b->population) return false;
    if (a->isLeaf()) return a->block() == b->block();
    return known.get({a.get(), b.get()}, [&] {
        return std::ranges::equal(a->quadrants(), b->quadrants(), [&](const NodePtr& left, const NodePtr& right) {
            return sameCells(left, right, known);
        });
    });
}

}  // namespace

Pattern::Pattern(NodePtr root) : root_(std::move(root)) {
    while (root_) {
        std::optional<Quadrants> middle = wholeMiddle(*root_);
        if (!middle) break;
        root_ = makeBranch(std::move(*middle));
    }
}

Point Pattern::rootCorner() const {
    const BigInt half = BigInt::powerOfTwo(root_->level - 1);
    return {latticeOrigin.x - half, latticeOrigin.y - half};
}

BigInt Pattern::population() const {
    return queriesOf(root_).population();
}

std::optional<Rect> Pattern::bounds() const {
    return queriesOf(root_).bounds();
}

Raster Pattern::sample(const Viewport& viewport) const {
    return queriesOf(root_).sample(viewport);
}

State Pattern::at(const Point& cell) const {
    return static_cast<State>(sample({cell, 0, 1, 1}).texels[0]);
}

size_t Pattern::bytes() const {
    NodeMemo<bool> seen;
    size_t total = 0;
    addBytes(root_, total, seen);
    return total;
}

void Pattern::forEachBlock(const Point& origin, const std::function<void(Cell, const Block&)>& visit) const {
    if (root_) visitLeaves(*root_, rootCorner() - origin, visit);
}

void Pattern::forEachCell(const Point& origin, const std::function<void(Cell, State)>& visit) const {
    forEachBlock(origin, [&](Cell corner, const Block& block) {
        for (int y = 0; y < blockSide; ++y) {
            for (uint32_t row = block.occupied[y]; row != 0; row &= row - 1) {
                const int x = std::countr_zero(row);
                visit({corner.x + x, corner.y + y}, block.at(x, y));
            }
        }
    });
}

bool Pattern::operator==(const Pattern& other) const {
    NodeMemo<bool, 2> known;
    return sameCells(root_, other.root_, known);
}

}  // namespace lifescope
