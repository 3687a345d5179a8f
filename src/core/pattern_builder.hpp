#pragma once

#include <memory>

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
    void addRun(Cell first, int64_t length, State state = 1);
    /// Adds a whole leaf, whose top-left cell must be on the lattice.
    void addBlock(Cell topLeft, Block block);

    /// Leaves the builder empty.
    Pattern build();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace lifescope
