#include "ui/state/take.hpp"

namespace lifescope::ui {

Take::Take(Simulation& simulation, Size screen)
    : simulation_(simulation), screen_(screen), startTicket_(simulation.send(command::ReportChanges{true})) {}

Take::~Take() {
    simulation_.send(command::ReportChanges{false});
}

void Take::note(const event::Changed& changed) {
    const World* world = std::get_if<World>(&changed.change);
    if (!recorder_) {
        if (world) recorder_.emplace(*world, screen_);
    } else if (world) {
        recorder_->replaceWorld(*world);
    } else if (const Edit* edit = std::get_if<Edit>(&changed.change)) {
        recorder_->edit(changed.generation, *edit);
    } else {
        recorder_->changeRule(changed.generation, std::get<Rule>(changed.change));
    }
}

void Take::addFrame(double time, const Camera& camera, const Look& look, const Frame& frame) {
    if (recorder_ && frame.commandsTaken >= startTicket_) recorder_->addFrame(time, camera, look, frame.generation);
}

std::optional<Tour> Take::tour() const {
    return seconds() > 0 ? std::optional(recorder_->tour()) : std::nullopt;
}

}  // namespace lifescope::ui
