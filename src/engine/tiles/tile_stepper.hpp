#pragma once

#include "engine/tiles/seams.hpp"
#include "engine/tiles/shard.hpp"
#include "engine/tiles/worker_pool.hpp"

namespace lifescope {

/// Takes a TileStore from one generation to the next. The store's parity must be that of the generation.
class TileStepper {
public:
    enum class Outcome {
        Stepped,
        Stopped,  ///< Part of the next generation is done; the present one is untouched.
        Asleep    ///< Nothing was done, because the two generations in the store repeat for ever.
    };

    TileStepper(const Rule& rule, WorkerPool& workers);

    /// Throws OutOfMemory before it has changed any cell.
    Outcome step(TileStore& store, const Stop& stop);

    bool midGeneration() const { return midGeneration_; }

private:
    /// Shares the awake tiles out evenly, and returns how many shards are in use.
    int divide(const std::vector<uint64_t>& awake, size_t awakeCount);

    std::array<KernelRule, 2> rules_;  ///< By parity; they differ only under B0.
    WorkerPool& workers_;
    std::vector<Shard> shards_;
    Seams seams_;
    bool midGeneration_ = false;
    size_t workSinceCheck_ = 0;
    int generationsSinceSweep_ = 0;
};

}  // namespace lifescope
