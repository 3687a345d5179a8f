#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/limits.hpp"
#include "engine/hashlife/interner.hpp"

namespace lifescope {

/// A square of cells in a NodeStore. 0 is an empty square of any size. Equal squares have equal ids.
using NodeId = uint32_t;
/// In the order of Quadrants.
using Quad = std::array<NodeId, 4>;

/// A square's level is not stored, as whoever walks a tree knows it.
struct Branch {
    /// The highest level whose population fits the field below.
    static constexpr int highestSmallLevel = 9;

    Quad key;                  ///< The children.
    NodeId future;             ///< The middle half, 2^(futureStep - 1) generations on.
    uint32_t futureStep : 13;  ///< 0 while there is no future, and `future` means nothing.
    uint32_t population : 19;  ///< 0 until asked for.
};
static_assert(maxBits < 1 << 13);

/// Holds each distinct square once. Nothing is freed; the Collector copies what is still wanted to a new store.
class NodeStore {
public:
    static constexpr NodeId leafTag = NodeId{1} << 31;
    /// Up to this size ids cannot run out.
    static constexpr size_t maxBytes = size_t{1} << 35;

    static bool isLeaf(NodeId id) { return (id & leafTag) != 0; }

    Branch& branch(NodeId id) const { return branches_[id]; }
    const Quad& children(NodeId id) const { return branches_[id].key; }
    const Bitmap& leaf(NodeId id) const { return leaves_[id & ~leafTag].key; }
    void prefetchBranch(NodeId id) const { Interner<Branch>::prefetch(branches_[id]); }
    void prefetchLeaf(NodeId id) const { Interner<Leaf>::prefetch(leaves_[id & ~leafTag]); }

    NodeId intern(const Quad& quad) { return branches_.intern(quad); }
    NodeId intern(const Bitmap& cells) { return leafId(leaves_.intern(cells)); }
    void internAll(const Quad* quads, size_t count, NodeId* ids) { branches_.internAll(quads, count, ids); }
    void internAll(const Bitmap* bitmaps, size_t count, NodeId* ids) {
        leaves_.internAll(bitmaps, count, ids);
        std::transform(ids, ids + count, ids, leafId);
    }

    uint32_t branchCount() const { return branches_.size(); }
    uint32_t leafCount() const { return leaves_.size(); }
    size_t bytes() const {
        return branches_.bytes() + leaves_.bytes() + largeCounts.bucket_count() * 2 * sizeof(uint64_t);
    }

    /// See Interner.
    bool wantsToGrow() const { return branches_.wantsToGrow() || leaves_.wantsToGrow(); }
    bool grow(const Stop& stop) { return branches_.grow(stop) && leaves_.grow(stop); }

    /// For the few branches above Branch::highestSmallLevel that have been asked about: the population, or above
    /// highestCountedLevel the bits of the density.
    boost::unordered_flat_map<NodeId, uint64_t> largeCounts;

private:
    struct Leaf {
        Bitmap key;
    };

    static NodeId leafId(uint32_t number) { return number == 0 ? 0 : number | leafTag; }

    Interner<Branch> branches_;
    Interner<Leaf> leaves_;
};

}  // namespace lifescope
