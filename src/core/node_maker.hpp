#pragma once

#include <deque>
#include <vector>

#include "core/node.hpp"

namespace lifescope {

/// Makes nodes, but hands out a recent one again when it is equal. A regular pattern then takes little memory and
/// time, and shows itself as regular. Remembering every node would cost a soup more than it saves.
class NodeMaker {
public:
    /// Both return null for an empty square.
    NodePtr leaf(Block&& block);
    NodePtr branch(Quadrants&& quadrants);

private:
    struct Slot {
        uint32_t hash = 0;
        uint32_t number = 0;  ///< In `made_`.
    };

    /// The node in the one slot for this hash if `isSame` says so, and otherwise a new one from `make`.
    template <class IsSame, class Make>
    NodePtr obtain(uint64_t wideHash, IsSame isSame, Make make);
    Slot& slotFor(uint32_t hash) { return slots_[uint64_t{hash} * slots_.size() >> 32]; }

    std::vector<Slot> slots_ = std::vector<Slot>(64);
    std::deque<NodePtr> made_{nullptr};
};

}  // namespace lifescope
