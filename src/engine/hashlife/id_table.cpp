#include "engine/hashlife/id_table.hpp"

#include <span>
#include <utility>

namespace lifescope {

IdTable::IdTable() {
    pages_.grow(capacity() * sizeof(Slot));
}

bool IdTable::grow(const Stop& stop) {
    constexpr size_t slotsBetweenChecks = 1 << 16;
    if (countWhenMoving_ != count_) {
        larger_ = {};
        larger_.grow(pages_.size() * 2);
        slotsMoved_ = 0;
        countWhenMoving_ = count_;
    }
    auto* target = static_cast<Slot*>(larger_.data());
    const size_t mask = capacity() * 2 - 1;
    while (true) {
        const size_t end = std::min(slotsMoved_ + slotsBetweenChecks, capacity());
        for (const Slot slot : std::span(slots() + slotsMoved_, slots() + end)) {
            if (slot.id == 0) continue;
            size_t at = slot.hash >> (shift_ - 1);
            while (target[at].id != 0) at = (at + 1) & mask;
            target[at] = slot;
        }
        slotsMoved_ = end;
        if (end == capacity()) break;
        if (stop.requested()) return false;
    }
    pages_ = std::exchange(larger_, {});
    --shift_;
    countWhenMoving_ = 0;
    return true;
}

}  // namespace lifescope
