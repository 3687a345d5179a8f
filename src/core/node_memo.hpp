#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/node.hpp"

namespace lifescope {

/// Remembers what a walk made of each group of nodes, so that shared subtrees are done once and stay shared.
/// The nodes must outlive it.
template <class Result, size_t Count = 1>
class NodeMemo {
public:
    template <class Compute>
    Result get(const std::array<const Node*, Count>& nodes, Compute compute) {
        if (const auto found = known_.find(nodes); found != known_.end()) return found->second;
        Result result = compute();
        known_.emplace(nodes, result);
        return result;
    }

    /// Skips the table for a node with one owner, which a walk can meet only once.
    template <class Compute>
    Result onceIfShared(const NodePtr& node, Compute compute) {
        return node.use_count() > 1 ? get({node.get()}, compute) : compute();
    }

private:
    boost::unordered_flat_map<std::array<const Node*, Count>, Result> known_;
};

}  // namespace lifescope
