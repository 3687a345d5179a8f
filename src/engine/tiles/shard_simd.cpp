#include "engine/tiles/shard.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/tiles/shard_simd.cpp"
#include <hwy/foreach_target.h>

#include "engine/tiles/state_kernels-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifescope::HWY_NAMESPACE {
namespace {

HWY_INLINE uint64_t nonZeroRows(Band band) {
    uint8_t bits[8] = {};
    hn::StoreMaskBits(bandTag, band != hn::Zero(bandTag), bits);
    return bits[0];
}

/// Of the first and last columns, those in which any row has a bit.
HWY_INLINE uint64_t edgeColumns(Band band) {
    const auto any = [&](uint64_t column) HWY_ATTR {
        return hn::AllFalse(bandTag, hn::TestBit(band, hn::Set(bandTag, column))) ? 0 : column;
    };
    return any(1) | any(uint64_t{1} << (tileSide - 1));
}

HWY_INLINE Band clipBand(const TileClip& clip, int firstRow) {
    const Band rowBits = hn::Set(bandTag, 1) << hn::Iota(bandTag, firstRow);
    return hn::IfThenElseZero(hn::TestBit(hn::Set(bandTag, clip.rows), rowBits), hn::Set(bandTag, clip.columns));
}

/// `Plain` means two states on the endless plane, for which everything else is compiled out.
template <class Kernel, bool Plain>
class ShardStepper {
public:
    ShardStepper(TileStore& store, const KernelRule& rule, Shard& shard)
        : store_(store),
          rule_(rule),
          shard_(shard),
          now_(store.now().words()),
          next_(store.next().words()),
          nextDirty_(store.next().dirtyRows.data()),
          nextAwake_(store.next().awake.data()),
          firstOwn_(std::max<size_t>(shard.firstWord * 64, 1)),
          ownCount_(shard.endWord * 64 - firstOwn_) {}

    HWY_INLINE bool run(const Stop& stop) {
        constexpr int wordsBetweenChecks = 256;
        uint64_t* awake = store_.now().awake.data();
        uint64_t* dirty = store_.now().dirtyRows.data();
        uint8_t* stale = store_.stale.data();
        const std::array<TileId, 8>* neighbours = store_.neighbours.data();
        constexpr TileId lookAhead = 2;
        const bool outgrowsCache = store_.bytes() > size_t{12} << 20;
        const TileId lastOwn = std::min(firstOwn_ + ownCount_, store_.idEnd());
        int busyWords = 0;
        for (size_t word = shard_.firstWord, end = shard_.endWord; word < end; ++word) {
            if (awake[word] == 0) continue;
            if (++busyWords % wordsBetweenChecks == 0 && stop.requested()) return false;
            for (uint64_t tiles = std::exchange(awake[word], 0); tiles != 0; tiles &= tiles - 1) {
                const TileId tile = word * 64 + std::countr_zero(tiles);
                stale[tile] = TileStore::allStale;
                if (const TileId ahead = tile + lookAhead;
                    outgrowsCache && ahead < lastOwn && std::popcount(dirty[ahead]) > bandRows) {
                    prefetch(ahead, neighbours[ahead]);
                }
                stepTile(tile, neighbours[tile], std::exchange(dirty[tile], 0));
            }
        }
        return true;
    }

private:
    HWY_INLINE bool bounded() const { return !Plain && bounded_; }
    HWY_INLINE int planeCount() const { return Plain ? 1 : planeCount_; }
    HWY_INLINE size_t offsetOf(TileId tile) const { return size_t{tile} * planeCount() * TilePhase::planeWords; }

    /// The tile to the west has usually just been stepped, and the tile itself read as its neighbour.
    HWY_INLINE void prefetch(TileId tile, const std::array<TileId, 8>& around) const {
        for (size_t word = 0; word < TilePhase::planeWords; word += 8) {
            __builtin_prefetch(now_ + offsetOf(around[East]) + word);
            __builtin_prefetch(next_ + offsetOf(tile) + word);
        }
    }

    HWY_INLINE void stepTile(TileId tile, const std::array<TileId, 8>& around, uint64_t dirtyRows) {
        const BandSource top{now_ + offsetOf(around[West]), now_ + offsetOf(tile), now_ + offsetOf(around[East])};
        uint64_t* target = next_ + offsetOf(tile);
        const TileClip clip = bounded() ? store_.clipOf(tile) : TileClip();
        uint64_t changedRows = 0;
        Band changedColumns = hn::Zero(bandTag);
        while (dirtyRows != 0) {
            const int y = std::min(std::countr_zero(dirtyRows), tileSide - bandRows);
            dirtyRows &= allBits << bandRows << y;
            const Band changes = stepBand({top.west + y, top.centre + y, top.east + y}, target + y, clip, y);
            changedRows |= nonZeroRows(changes) << y;
            changedColumns = changedColumns | changes;
        }
        if (changedRows != 0) spread(tile, around, changedRows, edgeColumns(changedColumns));
    }

    /// Returns the cells that differ from two generations ago.
    HWY_INLINE Band stepBand(const BandSource& source, uint64_t* target, const TileClip& clip, int y) const {
        Band changes = hn::Zero(bandTag);
        const Band onGrid = bounded() ? clipBand(clip, y) : changes;
        const auto emit = [&](int plane, Band cells) HWY_ATTR {
            uint64_t* rows = target + plane * TilePhase::planeWords;
            const Band old = hn::LoadU(bandTag, rows);
            // Off the grid lie the copies of the far edge, which Seams looks after.
            if (bounded()) cells = choose(onGrid, cells, old);
            changes = changes | (cells ^ old);
            hn::StoreU(cells, bandTag, rows);
        };
        const Band live = Kernel::next(rule_, source.window(0));
        if (planeCount() == 1) {
            emit(0, live);
        } else if (store_.rule.family == RuleFamily::History) {
            emitHistory(store_, source, live, emit);
        } else {
            emitGenerations(states_, planeCount_, source, live, emit);
        }
        return changes;
    }

    HWY_INLINE void spread(TileId tile, const std::array<TileId, 8>& around, uint64_t rows, uint64_t columns) {
        wakeOwn(tile, rowsAround(rows));
        forNeighboursThatSee(rows, columns, [&](Direction direction, uint64_t seenRows) HWY_ATTR {
            const TileId neighbour = around[direction];
            if (direction == North && neighbour) copyRow(tile, 0, neighbour, tileSide);
            if (direction == South && neighbour) copyRow(tile, tileSide - 1, neighbour, -1);
            HWY_LIKELY(neighbour - firstOwn_ < ownCount_) ? wakeOwn(neighbour, seenRows)
                                                          : defer(shard_, {tile, direction, seenRows});
        });
    }

    HWY_INLINE void copyRow(TileId from, int fromRow, TileId to, int toRow) {
        for (int plane = 0; plane < planeCount(); ++plane) {
            uint64_t* rows = next_ + plane * TilePhase::planeWords;
            (rows + offsetOf(to))[toRow] = (rows + offsetOf(from))[fromRow];
        }
    }

    HWY_INLINE void wakeOwn(TileId tile, uint64_t rows) {
        nextDirty_[tile] |= rows;
        nextAwake_[tile / 64] |= uint64_t{1} << tile % 64;
    }

    static HWY_NOINLINE void defer(Shard& shard, DeferredWake wake) { shard.deferred.push_back(wake); }

    TileStore& store_;
    const KernelRule& rule_;
    Shard& shard_;
    // Copies of the store's pointers, which the compiler can then keep in registers.
    const uint64_t* now_;
    uint64_t *next_, *nextDirty_, *nextAwake_;
    TileId firstOwn_, ownCount_;
    const bool bounded_ = store_.rule.grid.bounded();
    const int planeCount_ = store_.planeCount, states_ = store_.rule.states;
};

template <class Kernel, bool Plain>
HWY_NOINLINE HWY_FLATTEN bool runShard(TileStore& store, const KernelRule& rule, Shard& shard, const Stop& stop) {
    return ShardStepper<Kernel, Plain>(store, rule, shard).run(stop);
}

void stepShardWithSimd(TileStore& store, const KernelRule& rule, Shard& shard, const Stop& stop) {
    const bool plain = store.planeCount == 1 && !store.rule.grid.bounded();
    shard.finished = withKernel(rule, [&]<class Kernel>(Kernel) {
        return plain ? runShard<Kernel, true>(store, rule, shard, stop)
                     : runShard<Kernel, false>(store, rule, shard, stop);
    });
}

}  // namespace
}  // namespace lifescope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifescope {

HWY_EXPORT(stepShardWithSimd);

void stepShard(TileStore& store, const KernelRule& rule, Shard& shard, const Stop& stop) {
    HWY_DYNAMIC_DISPATCH(stepShardWithSimd)(store, rule, shard, stop);
}

}  // namespace lifescope
#endif
