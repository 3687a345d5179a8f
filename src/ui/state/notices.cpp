#include "ui/state/notices.hpp"

#include <algorithm>
#include <utility>

namespace lifescope::ui {
namespace {

constexpr long mostPassingNotices = 3;

bool passes(const Notice& notice) {
    return notice.choices.empty();
}

double readingSeconds(const Notice& notice) {
    return (notice.severity == Severity::Info ? 2.5 : 8) + static_cast<double>(notice.text.size()) / 20;
}

}  // namespace

void Notices::post(Severity severity, std::string text, std::vector<Choice> choices) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    notices_.push_back({severity, std::move(text), std::move(choices)});
    if (std::ranges::count_if(notices_, passes) > mostPassingNotices) {
        notices_.erase(std::ranges::find_if(notices_, passes));
    }
    changed_ = true;
}

void Notices::close(size_t index) {
    notices_.erase(notices_.begin() + static_cast<ptrdiff_t>(index));
    changed_ = true;
}

std::optional<Command> Notices::choose(std::string_view label) {
    for (size_t index = notices_.size(); index-- > 0;) {
        const std::vector<Choice>& choices = notices_[index].choices;
        const auto choice = std::ranges::find(choices, label, &Choice::label);
        if (choice == choices.end()) continue;
        Command command = choice->command;
        close(index);
        return command;
    }
    return std::nullopt;
}

bool Notices::advance(double seconds) {
    for (Notice& notice : notices_) notice.secondsShown += seconds;
    const size_t expired = std::erase_if(
        notices_, [](const Notice& notice) { return passes(notice) && notice.secondsShown > readingSeconds(notice); });
    return std::exchange(changed_, false) || expired > 0;
}

}  // namespace lifescope::ui
