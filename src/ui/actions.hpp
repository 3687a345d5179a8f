#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/icons.hpp"

namespace lifescope::ui {

class Session;

/// Something the user can do. The one table of them yields the keys, the buttons and their tooltips, the help page
/// and the key list in the docs.
struct Action {
    std::string_view name;   ///< How the code asks for it.
    std::string_view label;  ///< What the user reads.
    std::string_view keys;   ///< Chords as KeyPress::chord writes them, with spaces between. The first is the main one.
    Icon icon;
    void (*run)(Session&) = nullptr;
    bool (*isOn)(const Session&) = nullptr;       ///< Lights its button.
    bool (*isEnabled)(const Session&) = nullptr;  ///< Always, if null.
    bool repeats = false;                         ///< While its key is held.

    std::vector<std::string_view> chords() const;
    std::string_view mainChord() const { return keys.substr(0, keys.find(' ')); }
};

struct ActionGroup {
    std::string_view title;
    std::vector<Action> actions;
};

std::span<const ActionGroup> actionGroups();

/// The name must be in the table.
const Action& actionNamed(std::string_view name);
/// Null if the chord does nothing.
const Action* actionForChord(std::string_view chord);

/// Runs the action if it is enabled. An Error becomes a notice.
void perform(const Action& action, Session& session);

/// What the mouse does, for the help page and the docs.
struct MouseUse {
    std::string_view gesture, label;
};
std::span<const MouseUse> mouseUses();

/// The tables of keys and of the mouse, as docs/viewer.md has them.
std::string keyListMarkdown();

}  // namespace lifescope::ui
