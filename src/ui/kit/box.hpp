#pragma once

#include "ui/kit/imgui_compat.hpp"

namespace lifescope::ui {

/// A rectangle of the window, in pixels.
struct Box {
    ImVec2 min, max;

    static Box at(ImVec2 corner, ImVec2 size) { return {corner, corner + size}; }
    static Box ofLastItem() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }

    float width() const { return max.x - min.x; }
    float height() const { return max.y - min.y; }
    ImVec2 centre() const { return (min + max) * 0.5F; }
    Box shrunk(float x, float y) const { return {min + ImVec2(x, y), max - ImVec2(x, y)}; }
    /// The point a share of the way across and down.
    ImVec2 point(float across, float down) const { return min + ImVec2(width() * across, height() * down); }
    bool overlaps(const Box& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }
};

}  // namespace lifescope::ui
