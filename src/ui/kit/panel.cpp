#include "ui/kit/panel.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "ui/kit/landmarks.hpp"

namespace lifescope::ui {

Panel::Panel(std::string_view name, const PanelShape& shape) {
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                             ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing |
                             ImGuiWindowFlags_NoScrollWithMouse;
    if (!shape.backdrop) flags |= ImGuiWindowFlags_NoBackground;
    if (!shape.takesPointer) flags |= ImGuiWindowFlags_NoInputs;
    const std::string id = "panel:" + std::string(name);
    markLandmark(id, shape.box);

    ImGui::SetNextWindowPos({std::round(shape.box.min.x), std::round(shape.box.min.y)});
    ImGui::SetNextWindowSize({std::max(1.0F, shape.box.width()), std::max(1.0F, shape.box.height())});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(shape.padding, shape.padding));
    ImGui::Begin(id.c_str(), nullptr, flags);
    ImGui::PopStyleVar();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(shape.spacing, shape.spacing));
    // ImGui clips half way through the padding, which is where scroll bars and knobs reach.
    ImGui::PushClipRect(shape.box.min, shape.box.max, false);
}

Panel::~Panel() {
    ImGui::PopClipRect();
    ImGui::PopStyleVar();
    ImGui::End();
}

ScrollArea::ScrollArea(const char* id, float footer) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float bar = ImGui::GetStyle().ScrollbarSize + px(2);
    ImGui::SetNextWindowContentSize({room.x, 0});
    ImGui::BeginChild(id, {room.x + bar, std::max(1.0F, room.y - footer)});
}

ScrollArea::~ScrollArea() {
    ImGui::EndChild();
}

float columnWidth(int count) {
    const float gaps = ImGui::GetStyle().ItemSpacing.x * static_cast<float>(count - 1);
    return std::max(1.0F, std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(count)));
}

}  // namespace lifescope::ui
