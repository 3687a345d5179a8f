#pragma once

#include <atomic>
#include <chrono>

namespace lifescope {

/// When to break off: once another thread raises the flag, or at the deadline.
struct Stop {
    using Clock = std::chrono::steady_clock;

    const std::atomic<bool>* flag = nullptr;
    Clock::time_point deadline = Clock::time_point::max();

    bool requested() const { return (flag && flag->load(std::memory_order_relaxed)) || Clock::now() >= deadline; }
};

}  // namespace lifescope
