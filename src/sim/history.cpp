#include "sim/history.hpp"

#include <map>
#include <utility>

namespace lifescope {

namespace {

constexpr size_t mostUndoSteps = 1000;

size_t bytesOfChange(const Change& change) {
    if (const auto* world = std::get_if<World>(&change)) return sizeof(Era) + world->cells.bytes();
    if (const auto* edit = std::get_if<Edit>(&change)) return sizeof(Era) + edit->erase.bytes() + edit->paint.bytes();
    return sizeof(Era);
}

}  // namespace

Era::~Era() {
    // Unlinked one by one: left to itself, a long chain would recurse off the stack.
    while (previous.use_count() == 1) previous = std::exchange(previous->previous, nullptr);
}

History::History() {
    open({}, {}, false, 0);
}

Position History::at(const BigInt& generation) const {
    const auto later = std::upper_bound(eras_.begin() + 1, eras_.end(), generation,
                                        [](const BigInt& wanted, const auto& era) { return wanted < era->start; });
    return {*std::prev(later), generation};
}

std::shared_ptr<Era> History::after(const Era& era) const {
    return era.depth + 1 < eras_.size() ? eras_[era.depth + 1] : nullptr;
}

bool History::leadsTo(const Position& from, const Position& to) const {
    const size_t depth = from.era->depth;
    if (depth > to.era->depth || eras_[depth] != from.era) return false;
    return from.generation <= (from.era == to.era ? to.generation : eras_[depth + 1]->start);
}

void History::open(World world, About about, bool edited, const BigInt& present) {
    // The blank world that the program starts with is not worth going back to.
    if (serial_ > 1) remember("opening " + about.name, present);
    auto era = std::make_shared<Era>();
    era->start = world.generation;
    era->change = std::move(world);
    era->about = std::make_shared<About>(std::move(about));
    era->serial = ++serial_;
    era->lastEdit = edited ? era->serial : 0;
    era->bytes = bytesOfChange(era->change);
    follow(era, era->start);
}

void History::record(Change change, std::string label, Gesture gesture, const BigInt& present) {
    if (gesture == 0 || gesture != gesture_) remember(std::move(label), present);
    gesture_ = gesture;

    auto era = std::make_shared<Era>();
    era->previous = at(present).era;
    era->change = std::move(change);
    era->start = last_ = present;
    era->about = era->previous->about;
    era->gesture = gesture;
    era->serial = ++serial_;
    era->lastEdit = std::holds_alternative<Edit>(era->change) ? era->serial : era->previous->lastEdit;
    era->depth = era->previous->depth + 1;
    era->bytes = era->previous->bytes + bytesOfChange(era->change);
    eras_.resize(era->depth);
    eras_.push_back(std::move(era));
}

void History::branch(const BigInt& present) {
    if (newest()->start <= present) return;
    remember("running past later changes", present);
    fallBackTo(at(present));
}

void History::fallBackTo(const Position& position) {
    follow(position.era, position.generation);
}

void History::remember(std::string label, const BigInt& present) {
    undo_.push_back({newest(), present, last_, std::move(label)});
    if (undo_.size() > mostUndoSteps) undo_.pop_front();
    redo_.clear();
}

std::optional<BigInt> History::cross(std::deque<Step>& from, std::deque<Step>& to, const BigInt& present) {
    if (from.empty()) return std::nullopt;
    const Step step = std::move(from.back());
    from.pop_back();
    to.push_back({newest(), present, last_, step.label});
    follow(step.newest, step.last);
    return step.present;
}

void History::follow(const std::shared_ptr<Era>& newest, const BigInt& last) {
    std::vector<std::shared_ptr<Era>> eras(newest->depth + 1);
    for (auto era = newest; era; era = era->previous) eras[era->depth] = era;
    last_ = last;
    eras_ = std::move(eras);
    gesture_ = 0;
}

size_t History::bytes() const {
    // The timelines of one pattern mostly overlap, so its longest stands for them all.
    std::map<const About*, size_t> longest{{newest()->about.get(), newest()->bytes}};
    for (const auto* steps : {&undo_, &redo_}) {
        for (const Step& step : *steps) {
            size_t& bytes = longest[step.newest->about.get()];
            bytes = std::max(bytes, step.newest->bytes);
        }
    }
    size_t total = 0;
    for (const auto& [about, bytes] : longest) total += bytes;
    return total;
}

void History::forgetBeyond(size_t limit) {
    while (undo_.size() > 1 && undo_.front().newest->about != newest()->about && bytes() > limit) undo_.pop_front();
}

HistoryStatus History::status() const {
    HistoryStatus status{.first = first(), .last = last_, .bytes = bytes()};
    for (const auto& era : eras_) {
        if (!era->previous || (era->gesture != 0 && era->gesture == era->previous->gesture)) continue;
        status.marks.push_back(
            {era->start, std::holds_alternative<Rule>(era->change) ? ChangeKind::Rule : ChangeKind::Edit});
    }
    if (!undo_.empty()) status.undo = undo_.back().label;
    if (!redo_.empty()) status.redo = redo_.back().label;
    return status;
}

}  // namespace lifescope
