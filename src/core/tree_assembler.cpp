#include "core/tree_assembler.hpp"

#include <algorithm>
#include <utility>

namespace lifescope {

void TreeAssembler::add(Cell place, Block&& block) {
    if (place.y >= 0 && !std::exchange(inSouth_, true)) finishHalf();
    add(0, place, nodes_.leaf(std::move(block)));
}

void TreeAssembler::add(size_t height, Cell place, NodeMaker::Number node) {
    if (node == 0) return;
    heights_ = std::max(heights_, height + 1);
    RowPair& pair = waiting_[height];
    if (pair.parentY != place.y >> 1) {
        joinRows(height);
        pair.parentY = place.y >> 1;
    }
    pair.rows[place.y & 1].push_back({place.x, node});
}

void TreeAssembler::joinRows(size_t height) {
    RowPair& pair = waiting_[height];
    std::array<size_t, 2> next{};
    const auto nextParent = [&](int row) {
        return next[row] < pair.rows[row].size() ? pair.rows[row][next[row]].x >> 1 : INT64_MAX;
    };
    for (int64_t x = 0; (x = std::min(nextParent(0), nextParent(1))) != INT64_MAX;) {
        NodeMaker::Children children{};
        for (const int row : {0, 1}) {
            while (nextParent(row) == x) {
                const Placed child = pair.rows[row][next[row]++];
                children[2 * row + (child.x & 1)] = child.node;
            }
        }
        add(height + 1, {x, pair.parentY}, nodes_.branch(children));
    }
    for (std::vector<Placed>& row : pair.rows) row.clear();
}

void TreeAssembler::finishHalf() {
    const auto touchesOrigin = [](const Placed& child) { return child.x == -1 || child.x == 0; };
    for (size_t height = 0; height < heights_; ++height) {
        auto& [parentY, rows] = waiting_[height];
        const int south = parentY >= 0 ? 1 : 0;
        if (height + 1 < heights_ || parentY != south - 1 || !rows[south].empty() ||
            !std::ranges::all_of(rows[1 - south], touchesOrigin)) {
            joinRows(height);
            continue;
        }
        for (const Placed child : std::exchange(rows[1 - south], {}))
            aroundOrigin_[2 * south + child.x + 1] = nodes_[child.node];
    }
    heights_ = 0;
}

Pattern TreeAssembler::finish() {
    finishHalf();
    int level = 0;
    for (const NodePtr& node : aroundOrigin_) level = std::max<int>(level, node ? node->level : 0);
    for (int i = 0; i < 4; ++i) {
        for (NodePtr& node = aroundOrigin_[i]; node && node->level < level;) {
            Quadrants wider;
            wider[3 - i] = std::move(node);
            node = makeBranch(std::move(wider));
        }
    }
    return Pattern(makeBranch(std::exchange(aroundOrigin_, {})));
}

}  // namespace lifescope
