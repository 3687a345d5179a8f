#include "ui/kit/landmarks.hpp"

namespace lifescope::ui {
namespace {

Landmarks* gathered = nullptr;

}  // namespace

void gatherLandmarksIn(Landmarks* landmarks) {
    gathered = landmarks;
}

void markLandmark(std::string_view name, const Box& box) {
    if (gathered) gathered->emplace(name, box);
}

void markLastItem(std::string_view name) {
    if (!gathered) return;
    const Box box = Box::ofLastItem();
    if (ImGui::IsRectVisible(box.centre(), box.centre() + ImVec2(1, 1))) markLandmark(name, box);
}

}  // namespace lifescope::ui
