#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "core/pattern.hpp"

namespace lifescope {

/// Gathers cells, in any order, into a Pattern. Places count from `origin`, and must stay within 2^62 of it.
/// Each cell may be given only one state.
class PatternBuilder {
public:
    explicit PatternBuilder(const Point& origin = {});
    ~PatternBuilder();

    void add(Cell cell, State state = 1) { addBits(cell, 1, state); }
    /// Adds cell (first.x + i, first.y) for each set bit i. The fast way in for readers and soups.
    void addBits(Cell first, uint64_t bits, State state = 1);
    /// A run to the right. Time and memory grow only with the logarithm of a long run's length.
    void addRun(Cell first, int64_t length, State state = 1) {
        if (state == 0) return;
        const Cell cell = onLattice(first);
        const int column = cell.x & (blockSide - 1);
        if (column + length > blockSide) return addWideRun(first, length, state);
        addToBlock(cell, ((uint64_t{1} << length) - 1) << column, state);
    }
    /// Adds a whole leaf, whose top-left cell must be on the lattice. No other cell may be added to it.
    void addBlock(Cell topLeft, Block block);

    /// Promises that all cells so far lie above row `y`, and none to come. That is optional, but saves time and memory.
    void startRow(int64_t y) {
        const int64_t blockRow = (y + offset_.y) >> blockLevel;
        if (std::exchange(blockRow_, blockRow) != blockRow) finishBlocks();
    }

    /// Leaves the builder empty. `layers` are painted over its cells, in order.
    Pattern build(std::vector<Pattern> layers = {});

    class Row;

private:
    /// The block last used in a column, which the next row will want again.
    struct alignas(32) Shortcut {
        Cell place{INT64_MIN, 0};
        Block* block = nullptr;
    };

    Cell onLattice(Cell cell) const { return {cell.x + offset_.x, cell.y + offset_.y}; }

    void addToBlock(Cell cell, uint32_t columns, State state) {
        const Cell place{cell.x >> blockLevel, cell.y >> blockLevel};
        Shortcut& shortcut = shortcuts_[place.x & columnMask_];
        Block& block = shortcut.place == place ? *shortcut.block : redirect(shortcut, place);
        const int y = cell.y & (blockSide - 1);
        if (state != 1 || !block.planes.empty()) return block.setRow(y, columns, state);
        block.occupied[y] |= columns;
    }

    Block& redirect(Shortcut& shortcut, Cell place);
    void doubleShortcuts();
    void addWideRun(Cell first, int64_t length, State state);
    void finishBlocks();

    struct Parts;
    std::unique_ptr<Parts> parts_;
    Cell offset_;  ///< Added to each cell as it arrives, to count it from the lattice's origin.
    int64_t blockRow_ = 0;
    int64_t columnMask_ = 511;
    std::vector<Shortcut> shortcuts_ = std::vector<Shortcut>(columnMask_ + 1);
};

/// The fastest way in, for the inner loop of a reader whose cells are all in state 1. `y` must be the row last
/// started. Any other use of the builder ends a Row.
class PatternBuilder::Row {
public:
    Row(PatternBuilder& builder, int64_t y)
        : shortcuts_(builder.shortcuts_.data()),
          columnMask_(builder.columnMask_),
          offset_(builder.offset_.x),
          y_((y + builder.offset_.y) & (blockSide - 1)) {}

    /// To be added to a column before it is given to tryRun. The caller can do that once for many runs.
    int64_t offset() const { return offset_; }

    /// Returns false, having done nothing, unless the run lies in one block that was used lately.
    bool tryRun(int64_t x, int64_t length) const {
        const int64_t column = x & (blockSide - 1);
        const Shortcut& shortcut = shortcuts_[x >> blockLevel & columnMask_];
        if (column + length > blockSide || shortcut.place.x != x >> blockLevel) return false;
        // Tables, because a shift by a variable count is slow on plain x86-64.
        shortcut.block->occupied[y_] |= columnsBefore[column + length] ^ columnsBefore[column];
        return true;
    }

private:
    static constexpr auto columnsBefore = [] {
        std::array<uint32_t, blockSide + 1> masks{};
        for (int count = 1; count <= blockSide; ++count) masks[count] = masks[count - 1] * 2 + 1;
        return masks;
    }();

    const Shortcut* shortcuts_;
    int64_t columnMask_, offset_, y_;
};

}  // namespace lifescope
