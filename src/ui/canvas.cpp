#include "ui/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "ui/kit/style.hpp"
#include "ui/rasters.hpp"

namespace lifescope::ui {
namespace {

constexpr double octavesPerNotch = 1.0 / 3;

/// Where an area is on the screen. It may reach far beyond it.
struct Span {
    Pixels min, max;
};

Span spanOf(const Rect& area, const Point& shift, const Navigator& navigator) {
    return {navigator.cornerOf(area.topLeft() + shift), navigator.cornerOf(Point{area.right(), area.bottom()} + shift)};
}

/// Brought to just outside the screen, where a float can hold it.
Pixels nearScreen(Pixels pixel, Size screen) {
    return glm::clamp(pixel, Pixels(-8), extentOf(screen) + 8.0);
}

ImVec2 toImGui(Pixels pixel) {
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

void paintOutline(const Session& session, const Rect& area, const Point& shift = {}) {
    const Size screen = session.navigator.screen();
    const Span span = spanOf(area, shift, session.navigator);
    const ImVec2 min = toImGui(glm::round(nearScreen(span.min, screen) - 1.0));
    const ImVec2 max = toImGui(glm::round(nearScreen(span.max, screen) + 1.0));
    ImGui::GetBackgroundDrawList()->AddRect(min, max, toInk(session.look().theme->accent), 0, 0, px(2));
}

void paintPreview(Session& session, const std::shared_ptr<const Raster>& raster, const Point& shift) {
    if (raster->texels.empty()) return;
    const Span span = spanOf(raster->viewport.area(), shift, session.navigator);
    const Pixels min = nearScreen(span.min, session.navigator.screen());
    const Pixels max = nearScreen(span.max, session.navigator.screen());
    if (min.x >= max.x || min.y >= max.y) return;
    const Pixels extent = span.max - span.min;
    const uintptr_t texture = session.host.textureOf({raster, session.look().theme, session.frame().rule});
    compat::addImage(*ImGui::GetBackgroundDrawList(), texture, false, toImGui(min), toImGui(max),
                     toImGui((min - span.min) / extent), toImGui((max - span.min) / extent),
                     faded(IM_COL32_WHITE, 0.8F));
}

Rect cellAsArea(const Point& cell) {
    return {cell.x, cell.y, 1, 1};
}

}  // namespace

void Canvas::press(const ButtonChange& change) {
    if (dragging()) return;
    Editor& editor = session_.editor;
    button_ = change.button;
    pressedAt_ = pointer_;
    travelled_ = false;

    const Point cell = pointedCell();
    if (editor.floating() && button_ == MouseButton::Right) return editor.letGo();
    drag_ = Panning{};
    if (editor.floating() || button_ == MouseButton::Middle) return;
    if (button_ == MouseButton::Right || (editor.tool == Tool::Pencil && !change.shift)) {
        session_.endPlayback();
        drawTo(drag_.emplace<Drawing>(cell, editor.newGesture()));
    } else if (!change.shift && editor.selection() && editor.selection()->contains(cell)) {
        drag_ = Moving{cell, std::make_shared<Raster>(croppedRaster(*session_.frame().raster, *editor.selection()))};
    } else if (change.shift || editor.tool == Tool::Select) {
        drag_ = Selecting{cell};
    }
}

void Canvas::drawTo(Drawing& drawing) {
    const Point cell = pointedCell();
    session_.send(command::Stroke{drawing.last, cell, session_.editor.pencilState, drawing.gesture, true});
    drawing.last = cell;
}

void Canvas::moveTo(ImVec2 place) {
    const Pixels from = travelled_ ? pointer_ : pressedAt_;
    pointer_ = {place.x + 0.5, place.y + 0.5};
    travelled_ = travelled_ || glm::distance(pointer_, pressedAt_) > px(3);

    if (Drawing* drawing = std::get_if<Drawing>(&drag_)) {
        if (drawing->last != pointedCell()) drawTo(*drawing);
    } else if (const Selecting* selecting = std::get_if<Selecting>(&drag_); selecting && travelled_) {
        session_.editor.select(enclosing(cellAsArea(selecting->anchor), cellAsArea(pointedCell())));
    } else if (std::holds_alternative<Panning>(drag_) && travelled_) {
        session_.endPlayback(true);
        session_.navigator.drag(pointer_ - from);
    }
}

void Canvas::release(const ButtonChange& change) {
    if (!dragging() || change.button != button_) return;
    if (const Moving* moving = std::get_if<Moving>(&drag_)) {
        session_.editor.moveSelection(pointedCell() - moving->anchor);
    } else if (!travelled_ && button_ == MouseButton::Left && !std::holds_alternative<Drawing>(drag_)) {
        click(change.shift);
    }
    drag_ = std::monostate();
}

void Canvas::click(bool shift) {
    Editor& editor = session_.editor;
    if (editor.floating()) {
        editor.placeAt(pointedCell(), session_.frame());
        if (!shift) editor.letGo();
    } else if (editor.hasSelection()) {
        editor.select(std::nullopt);
    } else if (editor.tool == Tool::Pan && !session_.playback()) {
        const double reach = px(16) * std::exp2(-session_.navigator.camera().zoom);
        const auto radius = static_cast<int64_t>(std::clamp(reach, 3.0, 64.0));
        const Point cell = pointedCell();
        const Rect around{cell.x - radius, cell.y - radius, 2 * radius + 1, 2 * radius + 1};
        if (showsCellsIn(*session_.frame().raster, around)) session_.send(command::IdentifyObject{cell, radius});
    }
}

void Canvas::scroll(float notches) {
    session_.endPlayback(true);
    session_.navigator.zoomAbout(pointer_, notches * octavesPerNotch);
}

void Canvas::paint(bool pointing) const {
    const Editor& editor = session_.editor;
    if (editor.selection()) paintOutline(session_, *editor.selection());
    if (const Moving* moving = std::get_if<Moving>(&drag_); moving && editor.selection()) {
        paintPreview(session_, moving->preview, pointedCell() - moving->anchor);
        paintOutline(session_, *editor.selection(), pointedCell() - moving->anchor);
    } else if (const std::optional<Floating>& floating = editor.floating()) {
        const Point corner = floating->cornerFor(pointing ? pointedCell() : session_.navigator.camera().centre.cell);
        paintPreview(session_, floating->preview, corner);
        paintOutline(session_, floating->bounds, corner);
    } else if (pointing && editor.tool == Tool::Pencil && !session_.chrome.hidden) {
        paintOutline(session_, cellAsArea(pointedCell()));
    }
}

}  // namespace lifescope::ui
