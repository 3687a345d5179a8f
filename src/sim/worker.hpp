#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace lifescope {

/// A low-priority thread that runs tasks in order. The destructor waits for all of them. Tasks must not throw.
class Worker {
public:
    Worker();
    ~Worker();

    void post(std::function<void()> task);

private:
    std::function<void()> awaitTask();
    void run();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> tasks_;  ///< An empty one ends the thread.
    std::thread thread_;
};

}  // namespace lifescope
