#include "engine/hashlife/futures.hpp"

namespace lifescope {
namespace {

constexpr int lowestBranchLevel = blockLevel + 1;

/// Every 2 x 2 group in a Side x Side grid of squares, row by row.
template <size_t Side>
std::array<Quad, (Side - 1) * (Side - 1)> overlappingQuads(const std::array<NodeId, Side * Side>& grid) {
    std::array<Quad, (Side - 1) * (Side - 1)> quads;
    for (size_t i = 0; i < quads.size(); ++i) {
        const size_t corner = i + i / (Side - 1);
        quads[i] = {grid[corner], grid[corner + 1], grid[corner + Side], grid[corner + Side + 1]};
    }
    return quads;
}

std::array<NodeId, 16> grandchildrenOf(const NodeStore& store, NodeId square) {
    const Quad& children = store.branch(square).children;
    const Quad& nw = store.branch(children[0]).children;
    const Quad& ne = store.branch(children[1]).children;
    const Quad& sw = store.branch(children[2]).children;
    const Quad& se = store.branch(children[3]).children;
    return {nw[0], nw[1], ne[0], ne[1], nw[2], nw[3], ne[2], ne[3],
            sw[0], sw[1], se[0], se[1], sw[2], sw[3], se[2], se[3]};
}

Bitmap middleOf(const FourLeaves& leaves) {
    constexpr int half = blockSide / 2;
    Bitmap middle;
    for (int y = 0; y < half; ++y) {
        middle[y] = (*leaves[0])[half + y] >> half | (*leaves[1])[half + y] << half;
        middle[half + y] = (*leaves[2])[y] >> half | (*leaves[3])[y] << half;
    }
    return middle;
}

}  // namespace

Futures::Futures(NodeStore& store, const Transitions& transitions, size_t limitBytes)
    : store_(store), rule_(transitions), leafStep_(leafStepFor(rule_)), limitBytes_(limitBytes) {}

std::optional<Root> Futures::step(Root root, int exponent, const Stop& stop) {
    // The result is the middle half, and must have room for growth at the speed of light.
    const Root padded = grownTo(store_, root, std::max(root.level, exponent + 1) + 2);
    frames_.assign(padded.level + 1, {});
    exponent_ = exponent;
    stop_ = &stop;
    try {
        const NodeId future = futuresOf<1>({padded.id}, padded.level)[0];
        forgetUnfinished();
        return trimmed(store_, {future, padded.level - 1});
    } catch (const BrokenOff&) {
        return std::nullopt;
    }
}

std::vector<NodeId> Futures::unfinished() const {
    std::vector<NodeId> squares;
    for (const Frame& frame : frames_) {
        squares.insert(squares.end(), frame.early.begin(), frame.early.end());
        squares.insert(squares.end(), frame.late.begin(), frame.late.end());
    }
    return squares;
}

/// Nine overlapping half-size squares give the middle three quarters; four made of those give the middle half.
/// At full speed each stage covers half of the time. In a shorter step the first only crops.
NodeId Futures::computeFuture(NodeId square, int level) {
    Frame& frame = frames_[level];
    const std::array<Quad, 9> early = overlappingQuads<4>(grandchildrenOf(store_, square));
    std::array<NodeId, 9> halfway;
    if (exponent_ >= level - 2) {
        const auto [nw, ne, sw, se] = store_.branch(square).children;
std::array<NodeId, 5> cross;
store_.internAll(std::array{early[1], early[3], early[4], early[5], early[7]}, cross.data());
frame.early = {nw, cross[0], ne, cross[1], cross[2], cross[3], sw, cross[4], se};
        halfway = futuresOf(frame.early, level - 1);
    } else {
        halfway = middlesOf(early, level - 1);
    }
    store_.internAll(overlappingQuads<3>(halfway), frame.late.data());
    return store_.intern(futuresOf(frame.late, level - 1));
}

template <size_t Count>
std::array<NodeId, Count> Futures::futuresOf(const std::array<NodeId, Count>& squares, int level) {
    const uint32_t step = stepAt(level);
    if (level == lowestBranchLevel) computeLeafFutures(squares);
    std::array<NodeId, Count> futures;
    for (size_t i = 0; i < Count; ++i) {
        const NodeId square = squares[i];
        if (square != 0 && store_.branch(square).futureStep != step) {
            const NodeId future = computeFuture(square, level);
            store_.branch(square).future = future;
            store_.branch(square).futureStep = step;
            countWork();
        }
        futures[i] = store_.branch(square).future;
    }
    return futures;
}

template <size_t Count>
void Futures::computeLeafFutures(const std::array<NodeId, Count>& squares) {
    const uint32_t step = stepAt(lowestBranchLevel);
    std::array<NodeId, Count> missing;
    size_t count = 0;
    for (const NodeId square : squares) {
        const Branch& branch = store_.branch(square);
        if (square == 0 || branch.futureStep == step) continue;
        missing[count++] = square;
        for (const NodeId leaf : branch.children) store_.prefetchLeaf(leaf);
    }
    if (count == 0) return;

    std::array<Bitmap, Count> middles;
    for (size_t i = 0; i < count; ++i)
        leafStep_(rule_, leavesOf(store_.branch(missing[i]).children), 1 << (step - 1), middles[i]);
    std::array<NodeId, Count> futures;
    store_.internAll(middles, futures.data(), count);
    for (size_t i = 0; i < count; ++i) {
        store_.branch(missing[i]).future = futures[i];
        store_.branch(missing[i]).futureStep = step;
    }
}

std::array<NodeId, 9> Futures::middlesOf(const std::array<Quad, 9>& squares, int level) {
    std::array<NodeId, 9> ids;
    if (level == lowestBranchLevel) {
        std::array<Bitmap, 9> middles;
        for (size_t i = 0; i < squares.size(); ++i) middles[i] = middleOf(leavesOf(squares[i]));
        store_.internAll(middles, ids.data());
    } else {
        std::array<Quad, 9> middles;
        for (size_t i = 0; i < squares.size(); ++i) {
            for (int j = 0; j < 4; ++j) middles[i][j] = store_.branch(squares[i][j]).children[3 - j];
        }
        store_.internAll(middles, ids.data());
    }
    return ids;
}

FourLeaves Futures::leavesOf(const Quad& quad) const {
    return {&store_.leaf(quad[0]), &store_.leaf(quad[1]), &store_.leaf(quad[2]), &store_.leaf(quad[3])};
}

/// Called when a future has been found, so that every attempt at a step gets further than the last.
void Futures::countWork() {
    constexpr unsigned futuresBetweenChecks = 64;
    if (++work_ % futuresBetweenChecks != 0) return;
    if (store_.bytes() > limitBytes_ || store_.wantsToGrow() || stop_->requested()) throw BrokenOff();
}

}  // namespace lifescope
