#include "sim/jobs.hpp"

#include <algorithm>

#include "core/os/threads.hpp"

namespace lifescope {

void Jobs::Job::run(const Work& work) {
    os::lowerThreadPriority();
    try {
        outcome = work(progress);
    } catch (const Cancelled&) {
        outcome = nullptr;
    } catch (...) {
        outcome = [error = std::current_exception()] { std::rethrow_exception(error); };
    }
}

void Jobs::start(Kind kind, std::string label, Work work) {
    // Built apart, so that a thread that cannot be started leaves no job behind.
    std::list<Job> started(1);
    Job& job = started.front();
    job.id = ++lastId_;
    job.kind = kind;
    job.label = std::move(label);
    if (!job.writes()) cancel(kind);
    job.thread = std::thread([this, &job, work = std::move(work)] {
        job.run(work);
        job.ended = true;
        wake_();
    });
    jobs_.splice(jobs_.end(), started);
}

void Jobs::cancel(JobId id) {
    for (Job& job : jobs_) {
        if (job.id == id) job.progress.cancel();
    }
}

void Jobs::cancel(Kind kind) {
    for (Job& job : jobs_) {
        if (job.kind == kind) job.progress.cancel();
    }
}

void Jobs::windUp() {
    for (Job& job : jobs_) {
        if (!job.writes()) job.progress.cancel();
    }
    for (Job& job : jobs_) {
        if (job.thread.joinable()) job.thread.join();
    }
}

std::vector<Jobs::Outcome> Jobs::takeOutcomes() {
    std::vector<Outcome> outcomes;
    jobs_.remove_if([&](Job& job) {
        if (!job.ended) return false;
        if (job.thread.joinable()) job.thread.join();
        // A file that got written is reported, even if the cancel came just too late.
        const bool wanted = job.writes() || !job.progress.cancelled();
        if (job.outcome && wanted) outcomes.push_back(std::move(job.outcome));
        return true;
    });
    return outcomes;
}

bool Jobs::has(Kind kind) const {
    return std::ranges::any_of(jobs_, [&](const Job& job) { return job.kind == kind; });
}

std::vector<JobStatus> Jobs::statuses() const {
    std::vector<JobStatus> statuses;
    for (const Job& job : jobs_) {
        if (job.kind == Kind::Autosave || job.progress.cancelled()) continue;
        statuses.push_back({job.id, job.label, job.progress.fraction()});
    }
    return statuses;
}

}  // namespace lifescope
