#include "core/os/threads.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

namespace lifescope::os {

int coreCount() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void lowerThreadPriority() {
    constexpr int niceness = 15;
    setpriority(PRIO_PROCESS, gettid(), niceness);
}

void spinPause() {
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    asm volatile("yield");
#endif
}

}  // namespace lifescope::os
