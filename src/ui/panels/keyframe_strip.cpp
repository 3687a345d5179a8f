#include "ui/panels/keyframe_strip.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ui/panels/controls.hpp"
#include "ui/wording.hpp"

namespace lifescope::ui {

void KeyframeStrip::drawKeyframe(Session& session, size_t index, const Box& line) const {
    Keyframes& keyframes = session.keyframes;
    const Keyframe& keyframe = keyframes.all()[index];
    const ImVec2 centre = line.point(static_cast<float>(std::min(keyframe.time / lineSeconds_, 1.0)), 0.5F);
    ImGui::SetCursorScreenPos(centre - px(8, 12));
    const Hit hit = hitArea(fmt::format("keyframe:{}", index), px(16), px(24));
    tooltip("Click to see this view, or drag to retime it");

    const ImGuiIO& io = ImGui::GetIO();
    const bool dragged = io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > px(3) * px(3);
    if (hit.held) keyframes.choose(index);
    if (hit.held && dragged)
        keyframes.retime(lineSeconds_ * std::min((io.MousePos.x - line.min.x) / line.width(), 1.0F));
    if (hit.clicked && !dragged) session.navigator.flyTo(keyframe.camera);
    const ImU32 colour = index == keyframes.chosen() ? ink::accent : hit.hovered ? ink::text : ink::muted;
    ImGui::GetWindowDrawList()->AddNgonFilled(centre, px(8), colour, 4);
}

void KeyframeStrip::draw(Session& session, Layout& layout) {
    const Keyframes& keyframes = session.keyframes;
    if (keyframes.all().empty()) return;
    const std::optional<Box> box = layout.pile(px(560), stripHeight() + px(28));
    if (!box) return;
    const Panel panel("keyframes", stripShape(*box));

    const Keyframe& chosen = keyframes.all()[keyframes.chosen()];
    const std::string caption = fmt::format("Keyframe {} of {}  ·  {:.1f} s  ·  {}", keyframes.chosen() + 1,
                                            keyframes.all().size(), chosen.time, zoomText(chosen.camera.zoom));
    paintText(reserve(-iconsWidth(6), px(measure::control)).shrunk(px(9), 0), caption, {Font::Small});
    actionIcons(session, {"keyframe", "delete-keyframe", "preview", "save-tour", "render", "discard-keyframes"});

    if (!ImGui::IsAnyItemActive()) lineSeconds_ = std::max(10.0, keyframes.duration() * 1.3);
    const Box line = reserve(0, px(24)).shrunk(px(16), px(11));
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(line.min, line.max, ink::outline);
    canvas.AddRectFilled(
        line.min, line.point(static_cast<float>(std::min(keyframes.duration() / lineSeconds_, 1.0)), 1), ink::muted);
    for (size_t index = 0; index < keyframes.all().size(); ++index) drawKeyframe(session, index, line);
}

}  // namespace lifescope::ui
