#include "core/pattern_builder.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>
#include <utility>

#include "core/long_runs.hpp"
#include "core/tree_assembler.hpp"

namespace lifescope {

struct PatternBuilder::Parts {
    struct Entry {
        Cell place;
        Block block;
    };

    Point farOffset;  ///< What does not fit the builder's offset; the finished tree is moved by it.
    std::deque<Entry> blocks;
    boost::unordered_flat_map<Cell, Block*, CellHash> blockAt;
    std::vector<Run> longRuns;
    TreeAssembler tree;
};

PatternBuilder::PatternBuilder(const Point& origin) : parts_(std::make_unique<Parts>()) {
    constexpr int nearBits = 56;
    const auto farPart = [](const BigInt& value) {
        return (value + BigInt::powerOfTwo(nearBits - 1)) >> nearBits << nearBits;
    };
    parts_->farOffset = {farPart(origin.x), farPart(origin.y)};
    const Point near = origin - parts_->farOffset;
    offset_ = {*near.x.toInt64() - latticeOrigin.x, *near.y.toInt64() - latticeOrigin.y};
    blockRow_ = offset_.y >> blockLevel;
}

PatternBuilder::~PatternBuilder() = default;

Block& PatternBuilder::obtainBlock(Cell place) {
    Block*& block = parts_->blockAt[place];
    if (!block) block = &parts_->blocks.emplace_back(Parts::Entry{place}).block;
    return *block;
}

void PatternBuilder::addBits(Cell first, uint64_t bits, State state) {
    if (state == 0) return;
    for (Cell cell = onLattice(first); bits != 0;) {
        const int column = cell.x & (blockSide - 1);
        if (const auto columns = static_cast<uint32_t>(bits << column)) addToBlock(cell, columns, state);
        bits >>= blockSide - column;
        cell.x += blockSide - column;
    }
}

void PatternBuilder::addWideRun(Cell first, int64_t length, State state) {
    constexpr int64_t longestDrawnRun = 256;
    if (length > longestDrawnRun) return parts_->longRuns.push_back({onLattice(first), length, state});
    for (int64_t done = 0; done < length; done += 64) {
        addBits({first.x + done, first.y}, ~uint64_t{0} >> std::max<int64_t>(64 - (length - done), 0), state);
    }
}

void PatternBuilder::addBlock(Cell topLeft, Block block) {
    const Cell cell = onLattice(topLeft);
    if (block.occupied != Bitmap{})
        parts_->blocks.push_back({{cell.x >> blockLevel, cell.y >> blockLevel}, std::move(block)});
}

void PatternBuilder::finishBlocks() {
    std::vector<std::pair<Cell, Block*>> order;
    order.reserve(parts_->blocks.size());
    for (auto& [place, block] : parts_->blocks) order.emplace_back(place, &block);
    std::ranges::sort(order, {}, [](const auto& entry) { return std::pair(entry.first.y, entry.first.x); });
    for (const auto& [place, block] : order) {
        shortcuts_[place.x % shortcuts_.size()] = {};
        parts_->tree.add(place, std::move(*block));
    }
    parts_->blocks.clear();
    // Clearing costs a table's capacity, which one crowded row must not leave to all the rest.
    if (parts_->blockAt.bucket_count() > 16 * order.size() + 1024) parts_->blockAt = decltype(parts_->blockAt)();
    parts_->blockAt.clear();
}

Pattern PatternBuilder::build() {
    finishBlocks();
    const Pattern runs = patternOfRuns(std::exchange(parts_->longRuns, {}));
    return std::exchange(parts_->tree, {}).finish().overlaid(runs).translated(parts_->farOffset);
}

}  // namespace lifescope
