#include "core/pattern_builder.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>
#include <utility>

#include "core/long_runs.hpp"

namespace lifescope {
namespace {

/// Nodes of one level, each with its place on the lattice in units of its side.
using PlacedNodes = std::vector<std::pair<Cell, NodePtr>>;

PlacedNodes parentsOf(PlacedNodes nodes) {
    boost::unordered_flat_map<Cell, size_t, CellHash> indices;
    std::vector<std::pair<Cell, Quadrants>> families;
    for (auto& [place, node] : nodes) {
        const auto [found, isNew] = indices.try_emplace({place.x >> 1, place.y >> 1}, families.size());
        if (isNew) families.emplace_back(found->first, Quadrants{});
        families[found->second].second[(place.x & 1) + 2 * (place.y & 1)] = std::move(node);
    }
    nodes.clear();
    for (auto& [place, children] : families) nodes.emplace_back(place, makeBranch(std::move(children)));
    return nodes;
}

Pattern patternOfLeaves(PlacedNodes nodes) {
    const auto touchesOrigin = [](const auto& node) {
        return node.first.x == node.first.x >> 63 && node.first.y == node.first.y >> 63;
    };
    while (!std::ranges::all_of(nodes, touchesOrigin)) nodes = parentsOf(std::move(nodes));
    Quadrants quadrants;
    for (auto& [place, node] : nodes) quadrants[(place.x + 1) + 2 * (place.y + 1)] = std::move(node);
    return Pattern(makeBranch(std::move(quadrants)));
}

}  // namespace

struct PatternBuilder::Parts {
    Cell nearOffset;  ///< Added to each cell as it arrives, to count it from the lattice's origin.
    Point farOffset;  ///< What does not fit nearOffset; the finished tree is moved by it.
    struct Entry {
        Cell place;
        Entry* usedNext = nullptr;  ///< The entry that came after this one last time, as it will in the next row.
        Block block;
    };
    std::deque<Entry> blocks;
    boost::unordered_flat_map<Cell, Entry*, CellHash> blockAt;
    Entry* last = nullptr;
    std::vector<Run> longRuns;

    Cell onLattice(Cell cell) const { return {cell.x + nearOffset.x, cell.y + nearOffset.y}; }

    Block& blockHolding(Cell cell) {
        const Cell place{cell.x >> blockLevel, cell.y >> blockLevel};
        if (last && last->place == place) return last->block;
        if (last && last->usedNext && last->usedNext->place == place) return (last = last->usedNext)->block;
        Entry*& entry = blockAt[place];
        if (!entry) entry = &blocks.emplace_back(Entry{place});
        if (last) last->usedNext = entry;
        return (last = entry)->block;
    }
};

PatternBuilder::PatternBuilder(const Point& origin) : parts_(std::make_unique<Parts>()) {
    constexpr int nearBits = 56;
    const auto farPart = [](const BigInt& value) {
        return (value + BigInt::powerOfTwo(nearBits - 1)) >> nearBits << nearBits;
    };
    parts_->farOffset = {farPart(origin.x), farPart(origin.y)};
    const Point near = origin - parts_->farOffset;
    parts_->nearOffset = {*near.x.toInt64() - latticeOrigin.x, *near.y.toInt64() - latticeOrigin.y};
}

PatternBuilder::~PatternBuilder() = default;

void PatternBuilder::addBits(Cell first, uint64_t bits, State state) {
    if (state == 0) return;
    for (Cell cell = parts_->onLattice(first); bits != 0;) {
        const int column = cell.x & (blockSide - 1);
        if (const auto columns = static_cast<uint32_t>(bits << column)) {
            parts_->blockHolding(cell).setRow(cell.y & (blockSide - 1), columns, state);
        }
        bits >>= blockSide - column;
        cell.x += blockSide - column;
    }
}

void PatternBuilder::addRun(Cell first, int64_t length, State state) {
    constexpr int64_t longestDrawnRun = 256;
    if (state == 0) return;
    if (length > longestDrawnRun) return parts_->longRuns.push_back({parts_->onLattice(first), length, state});
    for (int64_t done = 0; done < length; done += 64) {
        addBits({first.x + done, first.y}, ~uint64_t{0} >> std::max<int64_t>(64 - (length - done), 0), state);
    }
}

void PatternBuilder::addBlock(Cell topLeft, Block block) {
    if (block.occupied != Bitmap{}) parts_->blockHolding(parts_->onLattice(topLeft)) = std::move(block);
}

Pattern PatternBuilder::build() {
    parts_->blockAt = {};
    parts_->last = nullptr;
    PlacedNodes leaves;
    leaves.reserve(parts_->blocks.size());
    // Freeing each block as its leaf is made keeps the peak at one copy of the cells.
    for (auto& blocks = parts_->blocks; !blocks.empty(); blocks.pop_front()) {
        leaves.emplace_back(blocks.front().place, makeLeaf(std::move(blocks.front().block)));
    }
    const Pattern runs = patternOfRuns(std::exchange(parts_->longRuns, {}));
    return patternOfLeaves(std::move(leaves)).overlaid(runs).translated(parts_->farOffset);
}

}  // namespace lifescope
