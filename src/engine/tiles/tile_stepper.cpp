#include "engine/tiles/tile_stepper.hpp"

#include <span>

namespace lifescope {
namespace {

/// With fewer awake tiles than this each, threads cost more than they save.
constexpr size_t tilesPerThread = 256;
/// Reading the clock costs as much as a tile, so small worlds do it only once in this many tiles.
constexpr size_t tilesBetweenChecks = 1024;
/// Freeing at once would make and free the same tile over and over beside an oscillator.
constexpr int generationsBetweenSweeps = 256;

size_t countAwake(const TilePhase& phase) {
    size_t count = 0;
    for (const uint64_t word : phase.awake) count += std::popcount(word);
    return count;
}

}  // namespace

TileStepper::TileStepper(const Rule& rule, WorkerPool& workers)
    : rules_{KernelRule(rule.storedTransitions(false)), KernelRule(rule.storedTransitions(true))},
      workers_(workers),
      shards_(workers.threadCount()) {}

TileStepper::Outcome TileStepper::step(TileStore& store, const Stop& stop) {
    seams_.mend(store);
    store.deliverWakes();
    const size_t awakeCount = countAwake(store.now());
    if (!midGeneration_) {
        if (awakeCount == 0 && countAwake(store.next()) == 0) return Outcome::Asleep;
        if (workSinceCheck_ >= tilesBetweenChecks) {
            workSinceCheck_ = 0;
            if (stop.requested()) return Outcome::Stopped;
        }
        if (++generationsSinceSweep_ == generationsBetweenSweeps) {
            generationsSinceSweep_ = 0;
            store.sweep();
        }
    }
    workSinceCheck_ += awakeCount + 1 + store.now().awake.size() / 32;

    const int shardCount = divide(store.now().awake, awakeCount);
    const auto stepOne = [&](int index) { stepShard(store, rules_[store.parity], shards_[index], stop); };
    shardCount == 1 ? stepOne(0) : workers_.run(shardCount, std::cref(stepOne));

    midGeneration_ = false;
    for (Shard& shard : std::span(shards_).first(shardCount)) {
        midGeneration_ = midGeneration_ || !shard.finished;
        store.next().deferred.insert(store.next().deferred.end(), shard.deferred.begin(), shard.deferred.end());
        shard.deferred.clear();
    }
    if (midGeneration_) return Outcome::Stopped;
    store.parity ^= 1;
    return Outcome::Stepped;
}

int TileStepper::divide(const std::vector<uint64_t>& awake, size_t awakeCount) {
    const size_t count = std::clamp<size_t>(awakeCount / tilesPerThread, 1, shards_.size());
    size_t word = 0;
    size_t assigned = 0;
    for (size_t index = 0; index + 1 < count; ++index) {
        while (assigned < awakeCount * (index + 1) / count) assigned += std::popcount(awake[word++]);
        shards_[index].endWord = shards_[index + 1].firstWord = word;
    }
    shards_[count - 1].endWord = awake.size();
    return static_cast<int>(count);
}

}  // namespace lifescope
