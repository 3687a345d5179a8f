#pragma once

#include <optional>
#include <string>

#include "app/viewer/soft_overlay.hpp"

namespace lifescope {

std::string systemClipboardText();

/// The ImGui context and its renderer. Input does not come this way: see ui::Overlay.
class GuiBackend {
public:
    GuiBackend();
    GuiBackend(const GuiBackend&) = delete;
    GuiBackend& operator=(const GuiBackend&) = delete;
    ~GuiBackend();

    /// Call before the first pass of each frame. The scale is reduced if the panels would not fit the window.
    void prepare(float wantedScale, Size window);
    void render(ImDrawData* drawing);

private:
    bool paintsOnProcessor_;
    float scale_ = 0;
    std::optional<SoftOverlay> softOverlay_;  ///< Takes over the drawing from a software OpenGL.
};

}  // namespace lifescope
