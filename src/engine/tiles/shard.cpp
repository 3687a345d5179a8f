#include "engine/tiles/shard.hpp"

#include <utility>

namespace lifescope {
namespace {

[[gnu::cold, gnu::noinline]] void defer(Shard& shard, DeferredWake wake) {
    shard.deferred.push_back(wake);
}

[[gnu::flatten]] void wakeAround(TileStore& store, Shard& shard, std::span<const Visit> visits) {
    const TileId firstOwn = std::max<size_t>(shard.firstWord * 64, 1);
    const TileId ownCount = shard.endWord * 64 - firstOwn;
    uint64_t* dirtyRows = store.next().dirtyRows.data();
    uint64_t* awake = store.next().awake.data();
    const auto wake = [&](TileId tile, uint64_t rows) {
        dirtyRows[tile] |= rows;
        awake[tile / 64] |= uint64_t{1} << tile % 64;
    };
    for (const auto [tile, rows, change] : visits) {
        if (change.rows == 0) continue;
        wake(tile, rowsAround(change.rows));
        const std::array<TileId, 8>& around = store.neighbours[tile];
        change.forNeighboursThatSee([&, from = tile](Direction direction, uint64_t seenRows) {
            const TileId neighbour = around[direction];
            neighbour - firstOwn < ownCount ? wake(neighbour, seenRows) : defer(shard, {from, direction, seenRows});
        });
    }
}

}  // namespace

void stepShard(TileStore& store, const TileRule& rule, Shard& shard, const Stop& stop) {
    constexpr size_t batch = 64, batchesBetweenChecks = 128;
    std::array<Visit, batch + 64> visits;
    uint64_t* awake = store.now().awake.data();
    uint64_t* dirtyRows = store.now().dirtyRows.data();
    uint8_t* stale = store.stale.data();
    size_t word = shard.firstWord;
    for (size_t batches = 1; word < shard.endWord; ++batches) {
        if (batches % batchesBetweenChecks == 0 && stop.requested()) break;
        size_t count = 0;
        for (; word < shard.endWord && count < batch; ++word) {
            for (uint64_t tiles = std::exchange(awake[word], 0); tiles != 0; tiles &= tiles - 1) {
                const TileId tile = word * 64 + std::countr_zero(tiles);
                stale[tile] = TileStore::allStale;
                visits[count].tile = tile;
                visits[count++].rows = std::exchange(dirtyRows[tile], 0);
            }
        }
        rule.visit(store, store.parity, {visits.data(), count});
        wakeAround(store, shard, {visits.data(), count});
    }
    shard.finished = word == shard.endWord;
}

}  // namespace lifescope
