#pragma once

#include <algorithm>
#include <chrono>
#include <thread>

namespace lifescope {

/// Holds frames to a steady rate where the display does not. Deadlines follow one another, so oversleeping never
/// adds up; where swapping waits for the display, they have already passed.
class FrameLimiter {
public:
    using Clock = std::chrono::steady_clock;

    void awaitNextFrame(int framesPerSecond) {
        const Clock::duration period = Clock::duration(std::chrono::seconds(1)) / framesPerSecond;
        // A late frame is made up for, but by no more than one frame's time.
        deadline_ = std::max(deadline_ + period, Clock::now() - period);
        std::this_thread::sleep_until(deadline_);
    }

    /// After a rest, when there is nothing to make up for.
    void restart() { deadline_ = std::max(deadline_, Clock::now()); }

private:
    Clock::time_point deadline_ = Clock::now();
};

}  // namespace lifescope
