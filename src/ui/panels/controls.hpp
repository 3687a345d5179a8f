#pragma once

#include <functional>
#include <initializer_list>
#include <string>

#include "ui/actions.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/panel.hpp"
#include "ui/state/session.hpp"

namespace lifescope::ui {

// Controls that several panels share.

/// An action's button, with its tooltip and key. Its icon is the action's own unless `style` has one.
void actionButton(Session& session, std::string_view name, Button style = {.emphasis = Emphasis::Quiet});
/// Quiet square buttons that continue the line.
void actionIcons(Session& session, std::initializer_list<std::string_view> names);

struct CaptionedAction {
    std::string_view name, caption;
};
/// Buttons that share a line of their own evenly.
void actionRow(Session& session, std::initializer_list<CaptionedAction> actions);

/// For an action that turns something on and off.
void actionToggle(Session& session, std::string_view name);

/// The width of this many square buttons in a strip, each with the space before it.
float iconsWidth(size_t count);
/// A panel that holds one row or column of buttons.
PanelShape stripShape(const Box& box);
float stripHeight();

/// A text field whose mistakes are explained where they are made.
class Entry {
public:
    /// On Enter, calls `submit`, which may throw Error. Returns whether it was called and did not.
    bool draw(std::string_view id, Field field, const std::function<void(std::string_view)>& submit);
    /// Runs `work`, and keeps any Error as the mistake. Returns whether there was none.
    bool attempt(const std::function<void()>& work);
    void focus() { wantsFocus_ = true; }
    /// Replaces the text, forgets any mistake, and takes the keyboard.
    void begin(std::string text);
    /// Replaces the text unless the user is at work on it.
    void suggest(const std::string& text);

    const std::string& text() const { return text_; }
    const std::string& mistake() const { return mistake_; }

private:
    std::string text_, mistake_, suggested_;
    bool wantsFocus_ = false, active_ = false;
    size_t edition_ = 0;  ///< ImGui keeps its own copy of an active field's text, so a new text needs a new ID.
};

}  // namespace lifescope::ui
