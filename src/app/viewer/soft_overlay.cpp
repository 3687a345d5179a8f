#include "app/viewer/soft_overlay.hpp"

#include "ui/kit/imgui_compat.hpp"

namespace lifescope {
namespace {

Colour colourOfInk(ImU32 ink) {
    return (ink & 0xFF00FF00) | (ink >> IM_COL32_R_SHIFT & 0xFF) << 16 | (ink >> IM_COL32_B_SHIFT & 0xFF);
}

}  // namespace

SoftOverlay::SoftOverlay() : fontsId_(ui::compat::bakedFontTexture()), fonts_(downloadTexture(fontsId_)) {}

void SoftOverlay::render(const ImDrawData& drawing) {
    layer_.begin({static_cast<int>(drawing.DisplaySize.x), static_cast<int>(drawing.DisplaySize.y)});
    for (int index = 0; index < drawing.CmdListsCount; ++index) {
        const ImDrawList& list = *drawing.CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            if (command.UserCallback) command.UserCallback(&list, &command);
            if (command.UserCallback || command.ElemCount == 0) continue;
            const SampledImage& texture = textureNamed(ui::compat::textureOf(command));
            const ImVec4& clip = command.ClipRect;
            const PixelBox box{static_cast<int>(clip.x), static_cast<int>(clip.y), static_cast<int>(clip.z),
                               static_cast<int>(clip.w)};
            const auto vertex = [&](unsigned at) {
                const ImDrawVert& corner =
                    list.VtxBuffer.Data[command.VtxOffset + list.IdxBuffer.Data[command.IdxOffset + at]];
                return Vertex{{corner.pos.x, corner.pos.y}, {corner.uv.x, corner.uv.y}, colourOfInk(corner.col)};
            };
            for (unsigned at = 0; at < command.ElemCount; at += 3)
                layer_.paint({vertex(at), vertex(at + 1), vertex(at + 2)}, box, texture);
        }
    }
    layer_.finish();
    pictures_.clear();
}

void SoftOverlay::fill(const PixelBox& box, uint32_t ink) {
    layer_.fill(box, colourOfInk(ink) | opaque);
}

const SampledImage& SoftOverlay::textureNamed(unsigned id) {
    if (id == fontsId_) return fonts_;
    if (!pictures_.contains(id)) pictures_.emplace(id, downloadTexture(id));
    return pictures_.at(id);
}

}  // namespace lifescope
