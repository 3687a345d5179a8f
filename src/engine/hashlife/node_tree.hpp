#pragma once

#include "core/pattern.hpp"
#include "engine/hashlife/node_store.hpp"

namespace lifescope {

/// A whole world in a NodeStore: a branch centred on the lattice's origin.
struct Root {
    NodeId id = 0;
    int level = blockLevel + 1;
};

/// The same cells with a wider, or the narrowest, empty margin.
Root grownTo(NodeStore& store, Root root, int level);
Root trimmed(NodeStore& store, Root root);

/// Throws OutOfMemory if the store outgrows `limitBytes`.
Root importPattern(NodeStore& store, const Pattern& cells, size_t limitBytes);
Pattern exportPattern(const NodeStore& store, Root root);

/// (base without erase) with paint.
Root edited(NodeStore& store, Root base, Root erase, Root paint);

/// A NodeStore as TreeQueries wants it. Counts are kept in the store once found.
struct StoreTree {
    using Ref = NodeId;

    NodeStore& store;

    Ref child(Ref node, int quadrant) const { return store.children(node)[quadrant]; }
    const Bitmap& leaf(Ref node) const { return store.leaf(node); }
    const Bitmap& bitmap(Ref node) const { return store.leaf(node); }
    uint64_t population(Ref node, int level) const;
    double density(Ref node, int level) const;
};

}  // namespace lifescope
