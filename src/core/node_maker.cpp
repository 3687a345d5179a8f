#include "core/node_maker.hpp"

#include <utility>

#include "core/hash.hpp"

namespace lifescope {

template <class IsSame, class Make>
NodePtr NodeMaker::obtain(uint64_t wideHash, IsSame isSame, Make make) {
    constexpr size_t mostSlots = 1 << 15;
    if (made_.size() > slots_.size() / 2 && slots_.size() < mostSlots) {
        for (const Slot old : std::exchange(slots_, std::vector<Slot>(slots_.size() * 8))) {
            if (old.number != 0) slotFor(old.hash) = old;
        }
    }
    const auto hash = static_cast<uint32_t>(wideHash >> 32);
    Slot& slot = slotFor(hash);
    if (slot.hash == hash && made_[slot.number] && isSame(*made_[slot.number])) return made_[slot.number];
    slot = {hash, static_cast<uint32_t>(made_.size())};
    return made_.emplace_back(make());
}

NodePtr NodeMaker::leaf(Block&& block) {
    uint64_t hash = hashOfWords(block.occupied);
    for (const Bitmap& plane : block.planes) hash = hash * 3 + hashOfWords(plane);
    return obtain(
        hash, [&](const Node& node) { return node.isLeaf() && node.block() == block; },
        [&] { return makeLeaf(std::move(block)); });
}

NodePtr NodeMaker::branch(Quadrants&& quadrants) {
    const std::array addresses{quadrants[0].get(), quadrants[1].get(), quadrants[2].get(), quadrants[3].get()};
    return obtain(
        hashOfWords(addresses), [&](const Node& node) { return !node.isLeaf() && node.quadrants() == quadrants; },
        [&] { return makeBranch(std::move(quadrants)); });
}

}  // namespace lifescope
