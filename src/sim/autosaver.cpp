#include "sim/autosaver.hpp"

#include <utility>

namespace lifescope {

namespace {

constexpr Seconds autosaveInterval = 1.5;

}  // namespace

Autosaver::Autosaver(const std::filesystem::path& folder, TimeMachine& machine, Jobs& jobs)
    : machine_(machine), jobs_(jobs), file_(folder.empty() ? nullptr : std::make_shared<AutosaveFile>(folder)) {}

bool Autosaver::unsavedEdits() const {
    const uint64_t lastEdit = machine_.history().newest()->lastEdit;
    return lastEdit != 0 && lastEdit != savedEdit_;
}

bool Autosaver::needsWriting() const {
    // Rewinding to before an edit does not give it up, so such a world must not replace the autosave.
    const Era& era = machine_.era();
    return unsavedEdits() && era.lastEdit == machine_.history().newest()->lastEdit && era.serial != writtenEra_;
}

bool Autosaver::needsRemoving() const {
    // Opening another pattern does not give the edits up either.
    return !unsavedEdits() && writtenPattern_ == machine_.history().newest()->about;
}

Seconds Autosaver::due() const {
    if (!file_ || jobs_.has(Jobs::Kind::Autosave)) return never;
    if (needsRemoving()) return 0;
    return needsWriting() ? nextWrite_ : never;
}

void Autosaver::update(Seconds now) {
    if (due() == never) return;
    if (needsRemoving()) {
        writtenEra_ = 0;
        writtenPattern_ = nullptr;
        file_->remove();
        return;
    }
    writtenEra_ = machine_.era().serial;
    writtenPattern_ = machine_.era().about;
    nextWrite_ = now + autosaveInterval;
    auto work = [this, file = file_, pattern = machine_.patternFile(),
                 recovered = std::exchange(recovered_, {})](Progress&) -> Jobs::Outcome {
        try {
            if (pattern.world.cells.empty()) {
                file->remove();
            } else {
                file->write(pattern);
            }
            if (!recovered.empty()) discardAutosave(recovered);
            return [this] { failing_ = false; };
        } catch (const Error& error) {
            return [this, message = std::string("Autosave failed: ") + error.what()] {
                if (!std::exchange(failing_, true)) throw Error(message);
            };
        }
    };
    jobs_.start(Jobs::Kind::Autosave, {}, std::move(work));
}

}  // namespace lifescope
