#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/command.hpp"
#include "sim/event.hpp"

namespace lifescope::ui {

using event::Severity;

/// A button on a notice.
struct Choice {
    std::string label;
    Command command;
};

struct Notice {
    Severity severity = Severity::Info;
    std::string text;
    std::vector<Choice> choices;  ///< With any, the notice stays until it is answered or closed.
    double secondsShown = 0;
};

/// The messages on show, oldest first.
class Notices {
public:
    const std::vector<Notice>& all() const { return notices_; }

    /// A repeated message takes the place of the earlier one.
    void post(Severity severity, std::string text, std::vector<Choice> choices = {});
    void close(size_t index);
    /// Closes the newest notice with a button of this label, and returns the button's command.
    std::optional<Command> choose(std::string_view label);

    /// Drops those that have been up long enough to read. Returns whether anything changed since the last call.
    bool advance(double seconds);

private:
    std::vector<Notice> notices_;
    bool changed_ = false;
};

}  // namespace lifescope::ui
