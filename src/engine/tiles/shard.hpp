#pragma once

#include "engine/engine.hpp"
#include "engine/tiles/tile_visits.hpp"

namespace lifescope {

/// The tiles that one thread steps: a range of words of the awake set. Aligned so that threads share no cache line.
struct alignas(128) Shard {
    size_t firstWord = 0, endWord = 0;
    std::vector<DeferredWake> deferred;
    bool finished = false;
};

/// Computes the next generation of the shard's awake tiles, and wakes the tiles that will see the changes.
/// If stopped, it leaves the tiles it has not reached awake. Shards that do not overlap may run at the same time.
void stepShard(TileStore& store, const TileRule& rule, Shard& shard, const Stop& stop);

}  // namespace lifescope
