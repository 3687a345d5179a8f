#include "sim/simulation.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "core/os/threads.hpp"
#include "sim/simulator.hpp"

namespace lifescope {

/// The mutex is held only to hand things over, never while the simulator works.
struct Simulation::Thread {
    std::mutex mutex;
    std::condition_variable roused, delivered;
    bool hasNews = false, finishing = false;
    std::vector<Command> commands;
    uint64_t sent = 0;
    std::shared_ptr<const Frame> frame = std::make_shared<Frame>();
    std::vector<Event> events;
    std::function<void()> wakeWindow;
    std::thread thread;

    /// Makes a change under the lock, and has the thread look at it.
    void rouse(const std::function<void()>& change) {
        {
            const std::scoped_lock lock(mutex);
            change();
            hasNews = true;
        }
        roused.notify_one();
    }

    void run(const SessionOptions& options) {
        os::lowerThreadPriority();
        Simulator simulator(options, steadySeconds, [this] { rouse([] {}); });
        for (bool last = false; !last;) {
            for (Command& command : awaitCommands(simulator.nextWork(), last)) simulator.send(std::move(command));
            if (last) {
                simulator.finish();
            } else {
                simulator.work();
            }
            deliver(simulator.takeFrame(), simulator.takeEvents());
        }
    }

    std::vector<Command> awaitCommands(Seconds until, bool& last) {
        std::unique_lock lock(mutex);
        const auto ready = [this] { return hasNews; };
        if (until == never) {
            roused.wait(lock, ready);
        } else if (const Seconds delay = until - steadySeconds(); delay > 0) {
            roused.wait_until(lock, steadyTimeIn(delay), ready);
        }
        hasNews = false;
        last = finishing;
        return std::exchange(commands, {});
    }

    void deliver(std::shared_ptr<const Frame> newFrame, std::vector<Event> newEvents) {
        if (!newFrame && newEvents.empty()) return;
        {
            const std::scoped_lock lock(mutex);
            if (newFrame) frame.swap(newFrame);
            std::ranges::move(newEvents, std::back_inserter(events));
        }
        delivered.notify_all();
        if (wakeWindow) wakeWindow();
    }
};

Simulation::Simulation(const SessionOptions& options, std::function<void()> wake)
    : thread_(std::make_unique<Thread>()) {
    thread_->wakeWindow = std::move(wake);
    thread_->thread = std::thread(&Thread::run, thread_.get(), options);
}

Simulation::~Simulation() {
    finish();
}

uint64_t Simulation::send(Command command) {
    uint64_t serial = 0;
    thread_->rouse([&] {
        thread_->commands.push_back(std::move(command));
        serial = ++thread_->sent;
    });
    return serial;
}

std::shared_ptr<const Frame> Simulation::frame() const {
    const std::scoped_lock lock(thread_->mutex);
    return thread_->frame;
}

void Simulation::awaitChange(const BigInt& generation, Seconds deadline) const {
    std::unique_lock lock(thread_->mutex);
    thread_->delivered.wait_until(lock, steadyTimeIn(deadline - steadySeconds()),
                                  [&] { return thread_->frame->generation != generation; });
}

std::vector<Event> Simulation::takeEvents() {
    const std::scoped_lock lock(thread_->mutex);
    return std::exchange(thread_->events, {});
}

std::shared_ptr<const Frame> Simulation::finish() {
    thread_->rouse([this] { thread_->finishing = true; });
    if (thread_->thread.joinable()) thread_->thread.join();
    return frame();
}

}  // namespace lifescope
