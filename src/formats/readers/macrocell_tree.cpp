#include "formats/readers/macrocell_tree.hpp"

#include <algorithm>

#include "core/pattern_builder.hpp"

namespace lifescope {

void MacrocellTree::addEightByEight(uint64_t cells) {
    entries_.push_back({{static_cast<uint32_t>(cells), static_cast<uint32_t>(cells >> 32)}, 3, true});
}

void MacrocellTree::add(int level, const Parts& parts) {
    for (const uint32_t child : parts) {
        if (level > 1 && child != 0) entries_[child - 1].isChild = true;
    }
    const Parts kept = level < blockLevel ? parts : Parts{static_cast<uint32_t>(large_.size())};
    entries_.push_back({kept, static_cast<uint16_t>(level)});
    if (level < blockLevel) return;
    if (level == blockLevel) {
        Block block;
        paintParts(level, parts, 0, 0, block);
        large_.push_back(makeLeaf(std::move(block)));
    } else {
        Quadrants quadrants;
        for (size_t i = 0; i < 4; ++i) {
            if (parts[i] != 0) quadrants[i] = large_[entries_[parts[i] - 1].parts[0]];
        }
        large_.push_back(makeBranch(std::move(quadrants)));
    }
}

void MacrocellTree::paint(uint32_t number, int x, int y, Block& block) const {
    const Entry& entry = entries_[number - 1];
    if (!entry.isEightByEight) return paintParts(entry.level, entry.parts, x, y, block);
    const auto paintRows = [&](Bitmap& rows) {
        uint64_t cells = uint64_t{entry.parts[1]} << 32 | entry.parts[0];
        for (int row = y; row < y + 8; ++row, cells >>= 8) rows[row] |= static_cast<uint32_t>(cells & 0xFF) << x;
    };
    paintRows(block.occupied);
    if (!block.planes.empty()) paintRows(block.planes[0]);
}

void MacrocellTree::paintParts(int level, const Parts& parts, int x, int y, Block& block) const {
    const int half = 1 << (level - 1);
    for (int i = 0; i < 4; ++i) {
        if (parts[i] == 0) continue;
        if (level == 1) {
            block.set(x + i % 2, y + i / 2, static_cast<State>(parts[i]));
        } else {
            paint(parts[i], x + i % 2 * half, y + i / 2 * half, block);
        }
    }
}

bool MacrocellTree::isConnected() const {
    return std::ranges::count(entries_, false, &Entry::isChild) <= 1;
}

Pattern MacrocellTree::root() const {
    if (entries_.empty()) return {};
    const Entry& last = entries_.back();
    if (last.level > blockLevel) return Pattern(large_.back());

    // A root this small straddles four blocks of the lattice.
    Block block;
    if (last.level < blockLevel) {
        paint(static_cast<uint32_t>(entries_.size()), 0, 0, block);
    } else if (large_.back()) {
        block = large_.back()->block();
    }
    const int side = 1 << last.level;
    PatternBuilder builder({latticeOrigin.x - side / 2, latticeOrigin.y - side / 2});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            if (const State state = block.at(x, y)) builder.add({x, y}, state);
        }
    }
    return builder.build();
}

}  // namespace lifescope
