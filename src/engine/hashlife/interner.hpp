#pragma once

#include <bit>
#include <span>

#include "core/hash.hpp"
#include "core/os/memory.hpp"
#include "engine/engine.hpp"

namespace lifescope {

inline constexpr size_t mostInternedAtOnce = 576;

/// Numbers distinct keys from 1, and keeps an Item for each, whose `key` it is. The all-zero key is number 0.
/// Adding may move the items.
///
/// Not a library's table, because HashLife needs slots of four bytes, batches whose cache misses overlap, and growth
/// that can be paused. A slot holds a number in its low bits, and spare bits of the key's hash above them.
template <class Item>
class Interner {
public:
    using Key = decltype(Item::key);

    Interner() {
        items_.grow(firstItemBytes);
        slots_.grow(capacity() * sizeof(uint32_t));
    }

    Item& operator[](uint32_t number) const { return static_cast<Item*>(items_.data())[number]; }
    uint32_t size() const { return size_; }
    /// A larger table counts as soon as it is due.
    size_t bytes() const { return size_ * sizeof(Item) + slots_.size() * (crowded() ? 2 : 1); }

    void prefetch(uint32_t number) const {
        __builtin_prefetch(&(*this)[number]);
        __builtin_prefetch(reinterpret_cast<const char*>(&(*this)[number] + 1) - 1);
    }

    /// `key` must not lie in an item.
    uint32_t intern(const Key& key) { return same(key, {}) ? 0 : findOrAdd(key, hashOf(key)); }

    void internAll(const Key* keys, size_t count, uint32_t* numbers) {
        std::array<uint32_t, mostInternedAtOnce> hashes;
        std::array<uint16_t, mostInternedAtOnce> wanted;
        size_t wantedCount = 0;
        for (size_t i = 0; i < count; ++i) {
            hashes[i] = hashOf(keys[i]);
            __builtin_prefetch(&slot(home(hashes[i])));
            numbers[i] = 0;
            // Empty squares come unpredictably, so they are dropped without a branch.
            wanted[wantedCount] = i;
            wantedCount += same(keys[i], {}) ? 0 : 1;
        }
        for (const size_t i : std::span(wanted.data(), wantedCount)) prefetch(guess(hashes[i]));
        for (const size_t i : std::span(wanted.data(), wantedCount)) numbers[i] = findOrAdd(keys[i], hashes[i]);
    }

    /// Growing is better done now, by grow(), than forced in the middle of a step.
    bool wantsToGrow() const { return crowded() || unindexed_ != 0; }

    /// Doubles the table if that is due. If stopped it returns false, and nothing may be interned until a later
    /// call has finished.
    bool grow(const Stop& stop) {
        if (crowded()) {
            os::Pages larger;
            larger.grow(slots_.size() * 2);
            slots_ = std::move(larger);
            ++bits_;
            unindexed_ = size_ - 1;
        }
        for (unsigned batches = 1; unindexed_ != 0; ++batches) {
            indexBatch();
            if (batches % 256 == 0 && stop.requested()) break;
        }
        return unindexed_ == 0;
    }

private:
    static constexpr size_t firstItemBytes = 1 << 16;
    using Words = std::array<uint64_t, sizeof(Key) / 8>;

    static uint32_t hashOf(const Key& key) { return hashOfWords(key) >> 32; }

    /// Unlike std::array's own ==, this never becomes a call to memcmp.
    static bool same(const Key& a, const Key& b) {
        const auto left = std::bit_cast<Words>(a);
        const auto right = std::bit_cast<Words>(b);
        uint64_t difference = 0;
        for (size_t i = 0; i < left.size(); ++i) difference |= left[i] ^ right[i];
        return difference == 0;
    }

    size_t capacity() const { return size_t{1} << bits_; }
    bool crowded() const { return size_ > capacity() / 2; }
    size_t home(uint32_t hash) const { return hash >> (32 - bits_); }
    uint32_t& slot(size_t at) const { return static_cast<uint32_t*>(slots_.data())[at & (capacity() - 1)]; }

    /// The number in a slot if it could be that of a key with this hash, and otherwise 0.
    uint32_t candidate(size_t at, uint32_t hash) const {
        const uint32_t number = slot(at) ^ hash << bits_;
        return number & -static_cast<uint32_t>(number < capacity());
    }

    /// Usually what findOrAdd will find, with no branch to mispredict.
    uint32_t guess(uint32_t hash) const {
        return std::min(candidate(home(hash), hash) | candidate(home(hash) + 1, hash), size_ - 1);
    }

    uint32_t findOrAdd(const Key& key, uint32_t hash) {
        size_t at = home(hash);
        for (; slot(at) != 0; ++at) {
            const uint32_t number = candidate(at, hash);
            if (number != 0 && same((*this)[number].key, key)) return number;
        }
        if ((size_ + size_t{1}) * sizeof(Item) > items_.size()) items_.grow(items_.size() * 2);
        const uint32_t number = size_++;
        (*this)[number].key = key;
        slot(at) = hash << bits_ | number;
        if (size_ > capacity() / 4 * 3) grow({});
        return number;
    }

    void indexBatch() {
        std::array<uint32_t, 128> hashes;
        const uint32_t count = std::min<uint32_t>(hashes.size(), unindexed_);
        const uint32_t first = size_ - unindexed_;
        for (uint32_t i = 0; i < count; ++i) {
            hashes[i] = hashOf((*this)[first + i].key);
            __builtin_prefetch(&slot(home(hashes[i])));
        }
        for (uint32_t i = 0; i < count; ++i) {
            size_t at = home(hashes[i]);
            while (slot(at) != 0) ++at;
            slot(at) = hashes[i] << bits_ | (first + i);
        }
        unindexed_ -= count;
    }

    os::Pages items_, slots_;
    uint32_t size_ = 1;
    uint32_t unindexed_ = 0;  ///< The last items, which a paused grow() has yet to put in the table.
    int bits_ = 10;
};

}  // namespace lifescope
