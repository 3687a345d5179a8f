#pragma once

#include "engine/hashlife/leaf_step.hpp"
#include "engine/hashlife/node_tree.hpp"

namespace lifescope {

/// The HashLife recursion: what becomes of the middle of a square, worked out once for each distinct square.
///
/// A step is broken off by abandoning the recursion. Every future found so far stays in the store, so taking the
/// same step again carries on where it left off.
class Futures {
public:
    /// A step breaks off when the store passes `limitBytes`, or wants to grow.
    Futures(NodeStore& store, const Transitions& transitions, size_t limitBytes);

    /// The world 2^exponent generations on, or nothing if the step was broken off.
    std::optional<Root> step(Root root, int exponent, const Stop& stop);

    /// The squares that a broken-off step was in the middle of. Their futures must survive a collection.
    std::vector<NodeId> unfinished() const;
    void forgetUnfinished() { frames_.clear(); }

private:
    struct BrokenOff {};
    /// The overlapping squares that one level of the recursion is working on.
    struct Frame {
        std::array<NodeId, 9> early{};
        Quad late{};
    };

    uint32_t stepAt(int level) const { return std::min(exponent_, level - 2) + 1; }
    NodeId computeFuture(NodeId square, int level);
    template <size_t Count>
    std::array<NodeId, Count> futuresOf(const std::array<NodeId, Count>& squares, int level);
    template <size_t Count>
    void computeLeafFutures(const std::array<NodeId, Count>& squares);
    std::array<NodeId, 9> middlesOf(const std::array<Quad, 9>& squares, int level);
    FourLeaves leavesOf(const Quad& quad) const;
    void countWork();

    NodeStore& store_;
    KernelRule rule_;
    LeafStep leafStep_;
    size_t limitBytes_;
    std::vector<Frame> frames_;  ///< By level.
    int exponent_ = 0;
    const Stop* stop_ = nullptr;
    unsigned work_ = 0;
};

}  // namespace lifescope
