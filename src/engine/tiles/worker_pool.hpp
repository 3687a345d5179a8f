#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace lifescope {

/// Runs a job's parts on several threads. Built for rounds of a few microseconds: between them the threads spin
/// for a moment before they sleep. Threads are started when first needed.
class WorkerPool {
public:
    explicit WorkerPool(int threadCount) : claims_(threadCount) {}
    ~WorkerPool();

    int threadCount() const { return static_cast<int>(claims_.size()); }

    /// Calls `job(i)` for each i below `parts`, which is at most threadCount(), and returns when all are done.
    /// Thread i takes part i, whose tiles are in its cache; the caller takes part 0 and any that nobody came for.
    void run(int parts, const std::function<void(int)>& job);

private:
    enum Stage : int { Idle, Offered, Taken, Closing };
    struct alignas(128) Claim {
        std::atomic<int> stage = Idle;
    };

    void work(int part);
    void runIfOffered(int part);

    std::vector<Claim> claims_;
    const std::function<void(int)>* job_ = nullptr;
    std::vector<std::jthread> threads_;
};

}  // namespace lifescope
