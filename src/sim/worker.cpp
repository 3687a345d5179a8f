#include "sim/worker.hpp"

#include "core/os/threads.hpp"

namespace lifescope {

Worker::Worker() : thread_(&Worker::run, this) {}

Worker::~Worker() {
    post(nullptr);
    thread_.join();
}

void Worker::post(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    changed_.notify_one();
}

std::function<void()> Worker::awaitTask() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !tasks_.empty(); });
    auto task = std::move(tasks_.front());
    tasks_.pop_front();
    return task;
}

void Worker::run() {
    os::lowerThreadPriority();
    while (const auto task = awaitTask()) task();
}

}  // namespace lifescope
