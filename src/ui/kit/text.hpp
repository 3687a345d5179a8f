#pragma once

#include <string_view>

#include "ui/kit/box.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/style.hpp"

namespace lifescope::ui {

// All text reaches the screen through here, and never as an ImGui label or format string. So `%s` and `##` are just
// characters, and control characters and stray bytes show as escapes.

struct TextStyle {
    Font font = Font::Body;
    ImU32 colour = ink::text;
    float align = 0;  ///< Across its box: 0 is left, 0.5 centred and 1 right.
};

inline constexpr TextStyle captionStyle{Font::Small, ink::muted};

float textWidth(std::string_view text, Font font = Font::Body);
/// The height of `text` when wrapped to a width.
float paragraphHeight(std::string_view text, float width, Font font = Font::Body);

// These paint into the current panel, and take no room in its layout.

/// One line, centred down the box, and cut short with an ellipsis if it is too wide.
void paintText(const Box& box, std::string_view text, const TextStyle& style = {});
/// The same with digits of one width, so that a running number stands still.
void paintNumber(const Box& box, std::string_view text, const TextStyle& style = {});
void paintParagraph(ImVec2 corner, float width, std::string_view text, const TextStyle& style = {});
void paintIcon(ImVec2 centre, Icon icon, ImU32 colour);
/// A key such as "Ctrl+Z" on a small cap, whose right edge and middle are at `right`. Returns its width.
float paintKeycap(ImVec2 right, std::string_view key);
float keycapWidth(std::string_view key);

// These are items of the layout.

/// Takes room for an item, and returns it. A width of 0 is the rest of the line, and a negative one leaves that much.
Box reserve(float width, float height);
float resolvedWidth(float width);

void label(std::string_view text, const TextStyle& style = {});
void paragraph(std::string_view text, const TextStyle& style = captionStyle);
void heading(std::string_view text);
/// A name on the left and a figure on the right.
void figure(std::string_view name, std::string_view value, ImU32 colour = ink::text);

}  // namespace lifescope::ui
