#pragma once

#include <chrono>
#include <functional>
#include <limits>

namespace lifescope {

/// Seconds on a steady clock.
using Seconds = double;

inline constexpr Seconds never = std::numeric_limits<Seconds>::infinity();

/// Tells the time. Tests put their own in its place.
using TimeSource = std::function<Seconds()>;

inline Seconds steadySeconds() {
    return std::chrono::duration<Seconds>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// How long a displayed frame is expected to last.
inline constexpr Seconds frameSeconds = 1.0 / 60;

}  // namespace lifescope
