#include "engine/tiles/worker_pool.hpp"

#include "core/os/threads.hpp"

namespace lifescope {
namespace {

void awaitChange(const std::atomic<int>& stage, int from) {
    constexpr int spinsBeforeSleep = 2000;
    for (int spin = 0; spin < spinsBeforeSleep && stage.load(std::memory_order_relaxed) == from; ++spin)
        os::spinPause();
    stage.wait(from);
}

}  // namespace

WorkerPool::~WorkerPool() {
    for (Claim& claim : claims_) {
        claim.stage = Closing;
        claim.stage.notify_all();
    }
}

void WorkerPool::run(int parts, const std::function<void(int)>& job) {
    job_ = &job;
    for (int part = 1; part < parts; ++part) {
        if (std::ssize(threads_) < part) threads_.emplace_back([this, part] { work(part); });
        claims_[part].stage = Offered;
        claims_[part].stage.notify_all();
    }
    job(0);
    for (int part = 1; part < parts; ++part) runIfOffered(part);
    for (int part = 1; part < parts; ++part) awaitChange(claims_[part].stage, Taken);
}

void WorkerPool::work(int part) {
    const std::atomic<int>& stage = claims_[part].stage;
    for (int seen = stage; seen != Closing; seen = stage) {
        seen == Offered ? runIfOffered(part) : awaitChange(stage, seen);
    }
}

void WorkerPool::runIfOffered(int part) {
    std::atomic<int>& stage = claims_[part].stage;
    if (int expected = Offered; !stage.compare_exchange_strong(expected, Taken)) return;
    (*job_)(part);
    stage = Idle;
    stage.notify_all();
}

}  // namespace lifescope
