#include "core/platform/priority.h"

#include <ctime>
#include <sys/resource.h>

namespace semblance {

void yieldToOtherThreads() {
    constexpr int nicest = 19;
    // On Linux this is a thread's own, and not its process's.
    setpriority(PRIO_PROCESS, 0, nicest);
}

double secondsOfThisThread() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

} // namespace semblance
