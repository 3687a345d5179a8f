#include "core/node.hpp"

#include <cmath>
#include <limits>

namespace lifescope {

Point snapToLattice(const Point& cell, int level) {
    const auto snap = [level](const BigInt& value, int64_t origin) {
        return ((value - origin) >> level << level) + origin;
    };
    return {snap(cell.x, latticeOrigin.x), snap(cell.y, latticeOrigin.y)};
}

NodePtr makeLeaf(Block block) {
    constexpr int area = blockSide * blockSide;
    const int population = countBits(block.occupied);
    if (population == 0) return nullptr;
    block.normalise();
    auto leaf = std::make_shared<LeafNode>();
    leaf->highestState = block.highestState();
    leaf->solid = population == area;
    leaf->population = population;
    leaf->density = static_cast<double>(population) / area;
    leaf->cells = std::move(block);
    return leaf;
}

NodePtr makeBranch(Quadrants quadrants) {
    if (quadrants == Quadrants{}) return nullptr;
    auto branch = std::make_shared<BranchNode>();
    branch->solid = true;
    branch->tiles = 0;
    for (const NodePtr& child : quadrants) {
        branch->solid = branch->solid && child && child->solid;
        if (!child) continue;
        branch->level = child->level + 1;
        branch->highestState = std::max(branch->highestState, child->highestState);
        branch->population += child->population;
        branch->density += child->density;
        branch->tiles = child->isLeaf() ? 1 : branch->tiles + child->tiles;
    }
    branch->density = meanDensity(branch->density);
    branch->children = std::move(quadrants);
    return branch;
}

NodePtr grownTo(NodePtr root, int level) {
    while (root && root->level < level) {
        Quadrants outer;
        for (int i = 0; i < 4; ++i) {
            Quadrants inner;
            inner[3 - i] = root->quadrants()[i];
            outer[i] = makeBranch(std::move(inner));
        }
        root = makeBranch(std::move(outer));
    }
    return root;
}

double meanDensity(double sum) {
    return std::max(sum / 4, std::numeric_limits<double>::min());
}

}  // namespace lifescope
