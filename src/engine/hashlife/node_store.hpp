#pragma once

#include <bit>
#include <cstring>

#include "core/block.hpp"
#include "engine/hashlife/id_table.hpp"

namespace lifescope {

/// A square of cells in a NodeStore. 0 is an empty square of any size. Equal squares have equal ids.
using NodeId = uint32_t;
/// In the order of Quadrants.
using Quad = std::array<NodeId, 4>;

/// A square's level is not stored, as whoever walks a tree knows it.
struct alignas(32) Branch {
    Quad children;
    NodeId future;        ///< The middle half, 2^(futureStep - 1) generations on.
    uint32_t futureStep;  ///< 0 while there is no future.
    uint64_t census;      ///< 0 until asked for: the population, or above highestCountedLevel the density's bits.
};

/// An array that grows without copying. Growing invalidates references.
template <class Item>
class Pool {
public:
    Pool() { add(); }

    Item& operator[](uint32_t index) const { return static_cast<Item*>(pages_.data())[index]; }
    uint32_t size() const { return size_; }
    size_t bytes() const { return size_ * sizeof(Item); }

    /// Appends a zeroed item.
    uint32_t add() {
        if (bytes() == pages_.size()) pages_.grow(std::max<size_t>(pages_.size() * 2, 1 << 16));
        return size_++;
    }

private:
    os::Pages pages_;
    uint32_t size_ = 0;
};

/// Holds each distinct square once. Nothing is freed; the Collector copies what is still wanted to a new store.
class NodeStore {
public:
    static constexpr NodeId leafTag = NodeId{1} << 31;
    /// Up to this size ids cannot run out.
    static constexpr size_t maxBytes = size_t{leafTag} * sizeof(Branch);

    static bool isLeaf(NodeId id) { return (id & leafTag) != 0; }

    Branch& branch(NodeId id) const { return branches_[id]; }
    const Bitmap& leaf(NodeId id) const { return leaves_[id & ~leafTag]; }

    NodeId intern(const Quad& children) { return intern(children, hashOf(children)); }
    NodeId intern(const Bitmap& cells) { return intern(cells, hashOf(cells)); }

    /// Interns several squares with their cache misses overlapped, which is most of HashLife's speed.
    template <class Square, size_t Most>
    void internAll(const std::array<Square, Most>& squares, NodeId* ids, size_t count = Most) {
        constexpr bool leaves = std::is_same_v<Square, Bitmap>;
        const IdTable& table = leaves ? leafTable_ : branchTable_;
        std::array<uint32_t, Most> hashes;
        for (size_t i = 0; i < count; ++i) table.prefetch(hashes[i] = hashOf(squares[i]));
        for (size_t i = 0; i < count; ++i) {
            if constexpr (leaves) {
                prefetchLeaf(table.guess(hashes[i]));
            } else {
                __builtin_prefetch(&branch(table.guess(hashes[i])));
            }
        }
        for (size_t i = 0; i < count; ++i) ids[i] = intern(squares[i], hashes[i]);
    }

    void prefetchLeaf(NodeId id) const {
        __builtin_prefetch(&leaf(id).front());
        __builtin_prefetch(&leaf(id).back());
    }

    uint32_t branchCount() const { return branches_.size(); }
    uint32_t leafCount() const { return leaves_.size(); }
    size_t bytes() const { return branches_.bytes() + leaves_.bytes() + branchTable_.bytes() + leafTable_.bytes(); }

    bool wantsToGrow() const { return branchTable_.wantsToGrow() || leafTable_.wantsToGrow(); }
    /// Returns false if stopped first.
    bool grow(const Stop& stop) {
        return (!branchTable_.wantsToGrow() || branchTable_.grow(stop)) &&
               (!leafTable_.wantsToGrow() || leafTable_.grow(stop));
    }

private:
    /// Multiplies the words in pairs, each offset by its own constant, and folds the 128-bit products.
    template <class Square>
    static uint32_t hashOf(const Square& square) {
        constexpr uint64_t golden = 0x9E3779B97F4A7C15;
        const auto words = std::bit_cast<std::array<uint64_t, sizeof(Square) / 8>>(square);
        uint64_t sum = 0;
        for (size_t i = 0; i < words.size(); i += 2) {
            const auto product =
                static_cast<__uint128_t>(words[i] ^ golden * (i + 1)) * (words[i + 1] ^ golden * golden * (i + 1));
            sum += static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64);
        }
        return sum * golden >> 32;
    }

    /// Unlike std::array's own ==, this never becomes a call to memcmp.
    template <class Square>
    static bool same(const Square& a, const Square& b) {
        using Words = std::array<uint64_t, sizeof(Square) / 8>;
        const auto left = std::bit_cast<Words>(a);
        const auto right = std::bit_cast<Words>(b);
        uint64_t difference = 0;
        for (size_t i = 0; i < left.size(); ++i) difference |= left[i] ^ right[i];
        return difference == 0;
    }

    NodeId intern(const Quad& children, uint32_t hash) {
        if (same(children, {})) return 0;
        const auto matches = [&](NodeId id) { return same(branch(id).children, children); };
        return branchTable_.findOrAdd(hash, matches, [&, copy = children] {
            const NodeId id = branches_.add();
            branch(id).children = copy;
            return id;
        });
    }

    /// `cells` must not lie in this store.
    NodeId intern(const Bitmap& cells, uint32_t hash) {
        if (same(cells, {})) return 0;
        const auto matches = [&](NodeId id) { return same(leaf(id), cells); };
        return leafTable_.findOrAdd(hash, matches, [&] {
            const NodeId index = leaves_.add();
            leaves_[index] = cells;
            return index | leafTag;
        });
    }

    Pool<Branch> branches_;
    Pool<Bitmap> leaves_;
    IdTable branchTable_, leafTable_;
};

}  // namespace lifescope
