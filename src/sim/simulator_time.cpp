#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "core/text.hpp"
#include "sim/simulator.hpp"

namespace lifescope {

namespace {

constexpr Seconds shortestSlice = 0.85 * frameSeconds;
constexpr Seconds longestSlice = 3 * frameSeconds;
/// A journey that takes longer than this shows as a job.
constexpr Seconds quietJourney = 0.3;
constexpr double brakingRate = 10'000;
/// One more than a power of two, so that the first step back replays a single stride, which HashLife has cached.
constexpr int brakingDistance = 33;
constexpr double smallestBigStep = 8;
constexpr double bigStepAtMax = 1024;

}  // namespace

bool Simulator::behind() const {
    return machine_.destination() || (running_ && clock_.due(0) > 0);
}

void Simulator::advance() {
    // Longer slices keep the engine going while a moving view asks for one dear look after another.
    const Stop stop{.deadline = steadyTimeIn(std::clamp(observer_.lastCost(), shortestSlice, longestSlice))};
    try {
        if (machine_.destination()) {
            travel(stop);
        } else if (running_) {
            run(stop);
        }
    } catch (const std::exception& error) {
        setRunning(false);
        frameIsStale_ = true;
        throw Error(
            fmt::format("Paused at generation {}: {}", excerpt(machine_.generation().toString()), error.what()));
    }
}

void Simulator::travel(const Stop& stop) {
    const uint64_t jumps = machine_.jumps();
    const auto pattern = machine_.era().about;
    const uint64_t era = machine_.era().serial;
    machine_.travel(stop);
    if (machine_.era().about != pattern) {
        events_.emplace_back(event::Opened{.bounds = machine_.engine().statistics().bounds});
    }
    reportsOnArrival_ |= machine_.jumps() != jumps || machine_.era().serial != era;
    if (machine_.destination()) return;

    frameIsStale_ = true;
    clock_.restart(now_());
    if (std::exchange(reportsOnArrival_, false)) reportWorld();
}

void Simulator::run(const Stop& stop) {
    clock_.keepBeat(now_());
    do {
        const BigInt due = clock_.due(machine_.generation() - machine_.history().first());
        if (due == 0) return;
        const BigInt done = machine_.run(due, stop);
        clock_.markDone(done);
        rate_.count(done, now_());
    } while (!stop.requested());
}

void Simulator::setRunning(bool running) {
    if (running == running_) return;
    running_ = running;
    clock_.restart(now_());
    rate_.restart(now_());
}

/// One generation back from the end of a leap of 2^64 is 64 different leaps from its start. So a fast run stops a few
/// generations after a checkpoint, which nobody can tell from stopping at once, and the first steps back are short.
void Simulator::pause() {
    const bool brakes = rate_.rate() >= brakingRate && !machine_.destination();
    setRunning(false);
    if (!brakes) return;
    machine_.checkpoint();
    machine_.run(brakingDistance, {.deadline = steadyTimeIn(longestSlice)});
}

void Simulator::setOff(const BigInt& generation) {
    if (!machine_.destination()) journeyBegan_ = now_();
    journeyIsGoTo_ = false;
    machine_.headFor(generation);
}

void Simulator::applySpeed() {
    clock_.setSpeed(dial_.speed());
    frameIsStale_ = true;
}

std::optional<JobStatus> Simulator::journeyStatus() const {
    if (!machine_.destination() || now_() < journeyBegan_ + quietJourney) return std::nullopt;
    return JobStatus{journeyJob, "Going to generation " + excerpt(machine_.destination()->toString()),
                     machine_.travelled()};
}

void Simulator::handle(const command::SetRunning& set) {
    if (set.running) {
        setRunning(true);
    } else {
        pause();
    }
}

void Simulator::handle(const command::ToggleRunning&) {
    handle(command::SetRunning{!running_});
}

void Simulator::handle(const command::Step& step) {
    pause();
    setOff(machine_.present() + step.generations);
}

void Simulator::handle(const command::PauseOrStep&) {
    if (running_) {
        pause();
    } else if (journeyIsGoTo_ && journeyStatus()) {
        machine_.halt();
    } else {
        handle(command::Step{});
    }
}

void Simulator::handle(const command::BigStep&) {
    const double perSecond = dial_.speed() == maxSpeed ? bigStepAtMax : std::max(dial_.speed(), smallestBigStep);
    handle(command::Step{BigInt::powerOfTwo(static_cast<int>(std::lround(std::log2(perSecond))))});
}

void Simulator::handle(const command::Reset&) {
    handle(command::GoTo{machine_.history().first()});
}

void Simulator::handle(const command::GoTo& goTo) {
    const BigInt& first = machine_.history().first();
    if (goTo.generation < first) throw Error("This pattern starts at generation " + excerpt(first.toString()));
    setRunning(false);
    setOff(goTo.generation);
    journeyIsGoTo_ = true;
}

void Simulator::handle(const command::SetSpeed& set) {
    dial_.set(set.speed);
    applySpeed();
}

void Simulator::handle(const command::ScaleSpeed& scale) {
    dial_.scale(scale.factor, rate_.rate());
    applySpeed();
}

void Simulator::handle(const command::TieSpeedToZoom& tie) {
    dial_.tie(tie.tied);
}

void Simulator::handle(const command::Tick&) {
    if (running_) clock_.displayTick(now_());
}

void Simulator::handle(const command::Undo&) {
    if (const auto generation = machine_.undo()) setOff(*generation);
}

void Simulator::handle(const command::Redo&) {
    if (const auto generation = machine_.redo()) setOff(*generation);
}

}  // namespace lifescope
