#pragma once

#include <cstdint>

#include "core/os/memory.hpp"
#include "engine/engine.hpp"

namespace lifescope {

/// An open-addressing index from hashes to non-zero ids; the things themselves live elsewhere.
///
/// Not a library's table, because HashLife needs three things from it: prefetching by hash, growth that never
/// touches the things indexed, and growth that can be paused.
class IdTable {
public:
    IdTable();

    void prefetch(uint32_t hash) const { __builtin_prefetch(&slots()[home(hash)]); }

    /// The first id with this hash, or 0: nearly always the one that findOrAdd will return.
    uint32_t guess(uint32_t hash) const {
        return slots()[probe(hash, [](uint32_t) { return true; })].id;
    }

    /// Returns the id for which `matches(id)`, or else adds the one that `make()` returns.
    template <class Matches, class Make>
    uint32_t findOrAdd(uint32_t hash, Matches matches, Make make) {
        Slot& slot = slots()[probe(hash, matches)];
        if (slot.id != 0) return slot.id;
        const uint32_t id = make();
        slot = {hash, id};
        if (++count_ > capacity() / 8 * 7) grow({});
        return id;
    }

    /// Growing is due, and better done now than forced in the middle of a step.
    bool wantsToGrow() const { return count_ > capacity() / 8 * 5; }
    /// Doubles the table. If stopped it returns false, stays usable, and resumes at the next call.
    bool grow(const Stop& stop);
    /// The larger table counts as soon as it is due.
    size_t bytes() const { return pages_.size() * (wantsToGrow() ? 3 : 1); }

private:
    struct Slot {
        uint32_t hash, id;
    };

    Slot* slots() const { return static_cast<Slot*>(pages_.data()); }
    size_t capacity() const { return size_t{1} << (32 - shift_); }
    /// The hash's high bits, so that growing reads and writes memory in order.
    size_t home(uint32_t hash) const { return hash >> shift_; }

    template <class Matches>
    size_t probe(uint32_t hash, Matches matches) const {
        size_t at = home(hash);
        while (slots()[at].id != 0 && !(slots()[at].hash == hash && matches(slots()[at].id)))
            at = (at + 1) & (capacity() - 1);
        return at;
    }

    os::Pages pages_;
    int shift_ = 23;
    size_t count_ = 0;

    os::Pages larger_;
    size_t slotsMoved_ = 0, countWhenMoving_ = 0;
};

}  // namespace lifescope
