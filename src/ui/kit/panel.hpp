#pragma once

#include <functional>
#include <string_view>

#include "ui/kit/box.hpp"
#include "ui/kit/style.hpp"

namespace lifescope::ui {

struct PanelShape {
    Box box;
    float padding = measure::cardPadding;  ///< In the design's units, as is the spacing.
    float spacing = measure::gap;
    bool backdrop = true;
    bool takesPointer = true;  ///< If not, clicks reach the world behind.
};

/// Sets the pixels of a box to an opaque colour, at the moment the overlay is rendered.
using SolidFill = std::function<void(const Box& box, ImU32 colour)>;
/// Large areas go to this instead of through ImGui's shader, which takes a software renderer ten times as long.
void useSolidFill(SolidFill fill);

/// An opaque box with round corners. Unlike other painting, it is not clipped.
void paintCard(const Box& box, ImU32 colour, float rounding);

/// A rounded card at a fixed place. Items go into it for as long as it lives.
class Panel {
public:
    Panel(std::string_view name, const PanelShape& shape);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel();
};

/// The rest of a panel, less `footer` pixels, as a part that scrolls. Its scroll bar lies in the panel's padding.
class ScrollArea {
public:
    explicit ScrollArea(const char* id, float footer = 0);
    ScrollArea(const ScrollArea&) = delete;
    ScrollArea& operator=(const ScrollArea&) = delete;
    ~ScrollArea();
};

/// A part of the ID stack, which keeps the controls of a list's rows apart.
class IdScope {
public:
    explicit IdScope(size_t index) { ImGui::PushID(static_cast<int>(index)); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope() { ImGui::PopID(); }
};

/// Calls `drawRow(index)` for just those of `count` equally high rows that are scrolled into view.
template <typename DrawRow>
void visibleRows(size_t count, float rowHeight, DrawRow drawRow) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(measure::gap), 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), rowHeight);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const IdScope scope(static_cast<size_t>(row));
            drawRow(static_cast<size_t>(row));
        }
    }
    ImGui::PopStyleVar();
}

/// The width of each of `count` controls that share the line.
float columnWidth(int count);

}  // namespace lifescope::ui
