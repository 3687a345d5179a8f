#include "engine/hashlife/node_tree.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/node_memo.hpp"

namespace lifescope {
namespace {

struct Importer {
    NodeStore& store;
    size_t limitBytes;
    NodeMemo<NodeId> known;

    NodeId idOf(const NodePtr& node) {
        if (!node) return 0;
        return known.onceIfShared(node, [&] {
            if (store.bytes() > limitBytes) throw OutOfMemory("the node store is full");
            if (node->isLeaf()) return store.intern(node->block().occupied);
            const Quadrants& children = node->quadrants();
            for (const NodePtr& child : children) __builtin_prefetch(child.get());
            const NodeId id =
                store.intern(Quad{idOf(children[0]), idOf(children[1]), idOf(children[2]), idOf(children[3])});
            if (node->level <= Branch::highestSmallLevel) store.branch(id).population = node->population;
            return id;
        });
    }
};

struct Exporter {
    const NodeStore& store;
    boost::unordered_flat_map<NodeId, NodePtr> known;

    NodePtr nodeOf(NodeId id) {
        if (id == 0) return nullptr;
        if (const auto found = known.find(id); found != known.end()) return found->second;
        if (NodeStore::isLeaf(id)) return known[id] = makeLeaf({store.leaf(id)});
        const Quad& children = store.children(id);
        NodePtr branch =
            makeBranch({nodeOf(children[0]), nodeOf(children[1]), nodeOf(children[2]), nodeOf(children[3])});
        return known[id] = std::move(branch);
    }
};

struct TreeEditor {
    NodeStore& store;
    boost::unordered_flat_map<std::array<NodeId, 3>, NodeId> known;

    NodeId apply(NodeId base, NodeId erase, NodeId paint) {
        if (base == 0) return paint;
        if (erase == 0 && paint == 0) return base;
        if (const auto found = known.find({base, erase, paint}); found != known.end()) return found->second;
        const NodeId result =
            NodeStore::isLeaf(base) ? applyToLeaf(base, erase, paint) : applyToBranch(base, erase, paint);
        return known[{base, erase, paint}] = result;
    }

    NodeId applyToLeaf(NodeId base, NodeId erase, NodeId paint) {
        Bitmap cells = store.leaf(base);
        for (int y = 0; y < blockSide; ++y) cells[y] = (cells[y] & ~store.leaf(erase)[y]) | store.leaf(paint)[y];
        return store.intern(cells);
    }

    NodeId applyToBranch(NodeId base, NodeId erase, NodeId paint) {
        Quad children;
        for (int i = 0; i < 4; ++i) {
            children[i] = apply(store.children(base)[i], store.children(erase)[i], store.children(paint)[i]);
        }
        return store.intern(children);
    }
};

template <class Count>
uint64_t largeCount(NodeStore& store, NodeId node, Count count) {
    if (const auto found = store.largeCounts.find(node); found != store.largeCounts.end()) return found->second;
    return store.largeCounts[node] = count();
}

}  // namespace

Root grownTo(NodeStore& store, Root root, int level) {
    for (; root.level < level; ++root.level) {
        const auto [nw, ne, sw, se] = store.children(root.id);
        root.id = store.intern(Quad{store.intern(Quad{0, 0, 0, nw}), store.intern(Quad{0, 0, ne, 0}),
                                    store.intern(Quad{0, sw, 0, 0}), store.intern(Quad{se, 0, 0, 0})});
    }
    return root;
}

Root trimmed(NodeStore& store, Root root) {
    for (; root.level > blockLevel + 1; --root.level) {
        Quad middle;
        for (int i = 0; i < 4; ++i) {
            Quad rest = store.children(store.children(root.id)[i]);
            middle[i] = std::exchange(rest[3 - i], 0);
            if (rest != Quad{}) return root;
        }
        root.id = store.intern(middle);
    }
    return root;
}

Root importPattern(NodeStore& store, const Pattern& cells, size_t limitBytes) {
    if (cells.empty()) return {};
    return {Importer{store, limitBytes}.idOf(cells.root()), cells.root()->level};
}

Pattern exportPattern(const NodeStore& store, Root root) {
    return Pattern(Exporter{store}.nodeOf(root.id));
}

Root edited(NodeStore& store, Root base, Root erase, Root paint) {
    const int level = std::max({base.level, erase.level, paint.level});
    const auto idOf = [&](Root root) { return grownTo(store, root, level).id; };
    return trimmed(store, {TreeEditor{store}.apply(idOf(base), idOf(erase), idOf(paint)), level});
}

uint64_t StoreTree::population(Ref node, int level) const {
    if (node == 0) return 0;
    if (level == blockLevel) return countBits(store.leaf(node));
    const auto sum = [&] {
        uint64_t total = 0;
        for (const NodeId quadrant : store.children(node)) total += population(quadrant, level - 1);
        return total;
    };
    if (level > Branch::highestSmallLevel) return largeCount(store, node, sum);
    Branch& branch = store.branch(node);
    if (branch.population == 0) branch.population = sum();
    return branch.population;
}

double StoreTree::density(Ref node, int level) const {
    if (node == 0) return 0;
    if (level <= highestCountedLevel)
        return static_cast<double>(population(node, level)) / static_cast<double>(int64_t{1} << 2 * level);
    return std::bit_cast<double>(largeCount(store, node, [&] {
        double sum = 0;
        for (const NodeId quadrant : store.children(node)) sum += density(quadrant, level - 1);
        return std::bit_cast<uint64_t>(meanDensity(sum));
    }));
}

}  // namespace lifescope
