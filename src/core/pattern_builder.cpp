#include "core/pattern_builder.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <utility>

#include "core/tree/long_runs.hpp"
#include "core/tree/tree_assembler.hpp"

namespace lifescope {

struct PatternBuilder::Parts {
    struct Placed {
        Cell place;
        Block* block;
    };

    Block& newBlock(Cell place) {
        if (inUse.size() == blocks.size()) blocks.push_back(std::make_unique<Block>());
        Block& block = *blocks[inUse.size()];
        inUse.push_back({place, &block});
        return block;
    }

    Point farOffset;  ///< What does not fit the builder's offset; the finished tree is moved by it.
    std::vector<std::unique_ptr<Block>> blocks;  ///< Used again for each row. Those not in use are empty.
    std::vector<Placed> inUse;
    boost::unordered_flat_map<Cell, Block*, CellHash> displaced;  ///< Those that have lost their shortcut.
    size_t clashes = 0;  ///< How often one has taken it back from another in its row.
    std::vector<Run> longRuns;
    TreeAssembler tree;
    Bitmap blank{};  ///< To copy from, as g++ clears a bitmap with an instruction that is slow to start.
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

Block& PatternBuilder::redirect(Shortcut& shortcut, Cell place) {
    Block* block = nullptr;
    if (shortcut.block) {
        parts_->displaced.emplace(shortcut.place, shortcut.block);
        if (const auto found = parts_->displaced.find(place); found != parts_->displaced.end()) block = found->second;
        if (block && shortcut.place.y == place.y) ++parts_->clashes;
    }
    if (!block) block = &parts_->newBlock(place);
    shortcut = {place, block};
    if (parts_->clashes > shortcuts_.size() && shortcuts_.size() < 4 * parts_->inUse.size()) doubleShortcuts();
    return *block;
}

/// In a wide pattern, blocks that share a shortcut would take it from each other in every row.
void PatternBuilder::doubleShortcuts() {
    shortcuts_.assign(2 * shortcuts_.size(), {});
    columnMask_ = 2 * columnMask_ + 1;
    parts_->clashes = 0;
    parts_->displaced.clear();
    for (const auto& [place, block] : parts_->inUse) {
        const Shortcut old = std::exchange(shortcuts_[place.x & columnMask_], {place, block});
        if (old.block) parts_->displaced.emplace(old.place, old.block);
    }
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
    if (block.occupied != Bitmap{}) parts_->newBlock({cell.x >> blockLevel, cell.y >> blockLevel}) = std::move(block);
}

void PatternBuilder::finishBlocks() {
    auto& inUse = parts_->inUse;
    auto& displaced = parts_->displaced;
    std::ranges::sort(inUse, {}, [](const Parts::Placed& placed) { return std::pair(placed.place.y, placed.place.x); });
    for (const auto& [place, block] : inUse) {
        shortcuts_[place.x & columnMask_] = {};
        parts_->tree.add(place, *block);
        block->occupied = parts_->blank;
        block->planes.clear();
    }
    // Clearing costs a table's capacity, which one crowded row must not leave to all the rest.
    if (displaced.bucket_count() > 16 * displaced.size() + 1024) displaced = decltype(Parts::displaced)();
    if (!displaced.empty()) displaced.clear();
    inUse.clear();
}

Pattern PatternBuilder::build(std::vector<Pattern> layers) {
    finishBlocks();
    for (Pattern& layer : layers) layer = layer.translated(-parts_->farOffset);
    layers.insert(layers.begin(), patternOfRuns(std::exchange(parts_->longRuns, {})));
    return std::exchange(parts_->tree, {}).finish(layers).translated(parts_->farOffset);
}

}  // namespace lifescope
