#include "formats/readers/macrocell_tree.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/pattern_builder.hpp"

namespace lifescope {

void MacrocellTree::addEightByEight(uint64_t cells) {
    kinds_.push_back({3, true});
    parts_.push_back({static_cast<uint32_t>(cells), static_cast<uint32_t>(cells >> 32)});
}

void MacrocellTree::add(int level, const Parts& parts) {
    static_assert(maxBits < 1 << 14);
    for (const uint32_t child : parts) {
        if (level > 1) kinds_[child].isChild = true;
    }
    kinds_.push_back({static_cast<uint16_t>(level)});
    parts_.push_back(parts);
}

NodePtr MacrocellTree::lastNode(Progress* progress) const {
    std::vector<NodePtr> nodes(kinds_.size());
    // Children lie anywhere in memory, and are reached in two hops. Each is asked for some nodes ahead.
    const auto prefetchChildren = [&](size_t number, bool secondHop) {
        if (number >= nodes.size() || kinds_[number].level < blockLevel - 1) return;
        for (const uint32_t child : parts_[number]) {
            if (kinds_[number].level <= blockLevel) {
                __builtin_prefetch(&parts_[child]);
            } else {
                __builtin_prefetch(secondHop ? static_cast<const void*>(nodes[child].get()) : &nodes[child]);
            }
        }
    };
    for (size_t number = 1; number < nodes.size(); ++number) {
        if (progress && number % 4096 == 0) progress->report(1);
        prefetchChildren(number + 16, false);
        prefetchChildren(number + 8, true);
        const Parts& parts = parts_[number];
        if (kinds_[number].level == blockLevel) {
            Block block;
            paintParts(blockLevel, parts, 0, 0, block);
            nodes[number] = makeLeaf(std::move(block));
        } else if (kinds_[number].level > blockLevel) {
            nodes[number] = makeBranch({nodes[parts[0]], nodes[parts[1]], nodes[parts[2]], nodes[parts[3]]});
        }
    }
    return nodes.back();
}

void MacrocellTree::paint(uint32_t number, int x, int y, Block& block) const {
    const Parts& parts = parts_[number];
    if (!kinds_[number].isEightByEight) return paintParts(kinds_[number].level, parts, x, y, block);
    const auto paintRows = [&](Bitmap& rows) {
        uint64_t cells = uint64_t{parts[1]} << 32 | parts[0];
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
    return std::count_if(kinds_.begin() + 1, kinds_.end(), [](Kind kind) { return !kind.isChild; }) <= 1;
}

Pattern MacrocellTree::root(Progress* progress) const {
    if (size() == 0) return {};
    const int level = kinds_.back().level;
    if (level > blockLevel) return Pattern(lastNode(progress));

    // A root this small straddles four blocks of the lattice.
    Block block;
    paint(static_cast<uint32_t>(size()), 0, 0, block);
    const int side = 1 << level;
    PatternBuilder builder({latticeOrigin.x - side / 2, latticeOrigin.y - side / 2});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            if (const State state = block.at(x, y)) builder.add({x, y}, state);
        }
    }
    return builder.build();
}

}  // namespace lifescope
