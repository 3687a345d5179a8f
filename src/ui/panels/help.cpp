#include <algorithm>

#include "ui/panels/controls.hpp"
#include "ui/panels/panels.hpp"

namespace lifescope::ui {
namespace {

/// A heading, or a label with its keys.
struct HelpLine {
    std::string_view label;
    std::vector<std::string_view> keys;
};
using HelpSection = std::vector<HelpLine>;

std::vector<HelpSection> helpSections() {
    std::vector<HelpSection> sections{{{"Mouse"}}};
    for (const MouseUse& use : mouseUses()) sections.back().push_back({use.label, {use.gesture}});
    for (const ActionGroup& group : actionGroups()) {
        sections.push_back({{group.title}});
        for (const Action& action : group.actions) {
            if (!action.keys.empty()) sections.back().push_back({action.label, action.chords()});
        }
    }
    return sections;
}

void paintHelpLine(Box box, const HelpLine& line) {
    if (!ImGui::IsRectVisible(box.min, box.max)) return;
    if (line.keys.empty()) return paintText(box, line.label, {Font::Strong, ink::accent});
    for (size_t key = line.keys.size(); key-- > 0;)
        box.max.x -= paintKeycap(box.point(1, 0.5F), line.keys[key]) + px(4);
    paintText(box, line.label, {Font::Small});
}

}  // namespace

void drawHelp(Session& session, const Layout& layout) {
    const Panel panel("help", {.box = layout.centred(px(1200), px(650)), .padding = 20});
    paintText(reserve(-iconsWidth(1), px(measure::control)), "Keys and mouse", {Font::Title});
    actionIcons(session, {"back-out"});

    const ScrollArea area("sections");
    const float gutter = px(28), row = px(23);
    const float width = resolvedWidth(0) + gutter;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::vector<HelpSection> sections = helpSections();
    const auto columns = static_cast<size_t>(std::max(1.0F, width / px(290)));
    const float pitch = width / static_cast<float>(columns);
    size_t lines = 0, linesBefore = 0;
    for (const HelpSection& section : sections) lines += section.size();

    std::vector<float> heights(columns);
    for (const HelpSection& section : sections) {
        const size_t column = (linesBefore + section.size() / 2) * columns / lines;
        linesBefore += section.size();
        for (const HelpLine& line : section) {
            const ImVec2 place(pitch * static_cast<float>(column), heights[column]);
            paintHelpLine(Box::at(corner + place, {pitch - gutter, row}), line);
            heights[column] += row;
        }
        heights[column] += px(14);
    }
    reserve(0, std::ranges::max(heights) - px(14));
}

}  // namespace lifescope::ui
