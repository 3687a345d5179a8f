#pragma once

#include <deque>

#include "core/pattern.hpp"

namespace lifescope {

/// The numbered nodes of a macrocell file. Those of 32 cells a side and more become Pattern nodes at once, so
/// that sharing survives and nothing is expanded; smaller ones wait to be painted into blocks.
class MacrocellTree {
public:
    /// States at level 1, and node numbers above. Node 0 is empty.
    using Parts = std::array<uint32_t, 4>;

    /// Cell (x, y) is bit 8y + x.
    void addEightByEight(uint64_t cells);
    /// The children must exist, and be one level lower.
    void add(int level, const Parts& parts);

    size_t size() const { return entries_.size(); }
    int levelOf(uint32_t number) const { return entries_[number - 1].level; }
    /// Whether every node but the last is the child of another, as it is in a complete file.
    bool isConnected() const;

    /// The last node, centred on latticeOrigin.
    Pattern root() const;

private:
    struct Entry {
        /// As in the file; or the halves of an 8x8 leaf; or, from blockLevel up, first an index into large_.
        Parts parts{};
        uint16_t level = 0;
        bool isEightByEight = false, isChild = false;
    };

    void paint(uint32_t number, int x, int y, Block& block) const;
    void paintParts(int level, const Parts& parts, int x, int y, Block& block) const;

    std::deque<Entry> entries_;
    std::vector<NodePtr> large_;
};

}  // namespace lifescope
