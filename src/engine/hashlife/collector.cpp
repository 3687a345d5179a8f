#include "engine/hashlife/collector.hpp"

namespace lifescope {

Collector::Collector(const NodeStore& from, NodeId root, std::vector<NodeId> unfinished, size_t budgetBytes)
    : from_(from), root_(root), unfinished_(std::move(unfinished)), budgetBytes_(budgetBytes) {}

Collector::Outcome Collector::run(const Stop& stop) {
    stop_ = &stop;
    bool essentialsCopied = false;
    try {
        copy(root_);
        for (const NodeId square : unfinished_) copyFuture(square);
        essentialsCopied = true;
        // Half the budget is left unused, so that the next collection is some way off.
        for (; futuresCopied_ < branches_.size() && to_.bytes() < budgetBytes_ / 2; ++futuresCopied_) {
            copyFuture(branches_[futuresCopied_]);
        }
    } catch (const Paused&) {
        return Outcome::Stopped;
    } catch (const OverBudget&) {
        if (!essentialsCopied) return Outcome::TooLarge;
    }
    return Outcome::Done;
}

NodeId Collector::copy(NodeId id) {
    constexpr unsigned copiesBetweenChecks = 256;
    NodeId& newId = newIds_[id];
    if (id == 0 || newId != 0) return newId;

    if (isLeaf(id)) {
        newId = to_.intern(from_.leaf(id));
    } else {
        const Quad& children = from_.children(id);
        newId = to_.intern(Quad{copy(children[0]), copy(children[1]), copy(children[2]), copy(children[3])});
        branches_.push_back(id);
    }
    if (++work_ % copiesBetweenChecks == 0) {
        if (to_.bytes() > budgetBytes_) throw OverBudget();
        if (stop_->requested()) throw Paused();
    }
    return newId;
}

void Collector::copyFuture(NodeId id) {
    const Branch& old = from_.branch(id);
    const NodeId square = copy(id);
    if (old.futureStep == 0) return;
    const NodeId future = copy(old.future);
    to_.branch(square).future = future;
    to_.branch(square).futureStep = old.futureStep;
}

}  // namespace lifescope
