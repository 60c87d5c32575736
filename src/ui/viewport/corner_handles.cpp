#include "ui/viewport/corner_handles.h"

#include "scene/table/schema.h"
#include "ui/viewport/marks.h"

namespace springwater::ui {

std::optional<CornerHandles::Polygon> CornerHandles::selected() const {
    const Item item = workspace_.selection();
    if (item.kind() != ItemKind::body) return std::nullopt;
    const BodyDef& body = workspace_.shown().bodies[item.index];
    if (body.shape != Shape::polygon) return std::nullopt;
    return Polygon{body.outline().front(), {body.position, radians(body.angle)}};
}

bool CornerHandles::has_grip_at(Vec2 point, const Projection& projection) const {
    const std::optional<Polygon> polygon = selected();
    return polygon &&
           corner_grip_at(polygon->points, polygon->pose.to_own(point), projection.reach());
}

bool CornerHandles::press(Vec2 point, const Projection& projection) {
    const std::optional<Polygon> polygon = selected();
    const std::optional<CornerGrip> grip =
        polygon ? corner_grip_at(polygon->points, polygon->pose.to_own(point), projection.reach())
                : std::nullopt;
    if (!grip) return false;
    if (!grip->adds &&
        (ImGui::GetIO().KeyCtrl || ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))) {
        remove(*polygon, grip->corner);
    } else {
        drag_ = {workspace_.selection(), *polygon, *grip, point};
    }
    return true;
}

void CornerHandles::remove(const Polygon& polygon, std::size_t corner) {
    const Contour points = without_corner(polygon.points, corner);
    if (const char* const flaw = flaw_in(points)) {
        workspace_.notices.tell(flaw);
    } else {
        workspace_.set(workspace_.selection(), parameter_of<&BodyDef::points>(), points);
    }
}

void CornerHandles::drag(Vec2 point, const Projection& projection) {
    // Undo, Delete or a reload can take the polygon away in the middle of a drag.
    if (!drag_ || drag_->item != workspace_.selection() || !selected()) return;
    Vec2 offset = point - drag_->from;
    drag_->begun = drag_->begun || length(offset) > 0.4 * projection.reach();
    if (!drag_->begun) return;
    if (ImGui::GetIO().KeyShift)
        (std::abs(offset.x) > std::abs(offset.y) ? offset.y : offset.x) = 0;
    const Vec2 place = drag_->grip.place + rotated(offset, direction(-drag_->polygon.pose.angle));
    const Contour points = with_corner_at(
        drag_->polygon.points, drag_->grip,
        {rounded_to(place.x, projection.grain()), rounded_to(place.y, projection.grain())});
    drag_->refused = flaw_in(points) != nullptr ? points : Contour();
    if (drag_->refused.empty())
        workspace_.set(drag_->item, parameter_of<&BodyDef::points>(), points);
}

void CornerHandles::draw(const Projection& projection, bool hovered) const {
    const std::optional<Polygon> polygon = selected();
    if (!polygon) return;
    const Vec2 cursor = polygon->pose.to_own(projection.to_world(ImGui::GetMousePos()));
    std::optional<CornerGrip> hot = corner_grip_at(polygon->points, cursor, projection.reach());
    if (!hovered) hot.reset();
    for (const CornerGrip& grip : corner_grips(polygon->points, projection.reach())) {
        const ImVec2 at = projection.to_screen(polygon->pose.to_world(grip.place));
        const float radius = em((grip.adds ? 0.17F : 0.24F) + (grip == hot ? 0.08F : 0));
        const ImU32 color = packed(grip == hot ? palette::text : palette::accent);
        draw_list().AddCircleFilled(at, radius + 1, packed(palette::bar), 12);
        if (grip.adds) {
            draw_list().AddCircle(at, radius, color, 12, em(0.08F));
        } else {
            draw_list().AddCircleFilled(at, radius, color, 12);
        }
    }
    if (drag_ && !drag_->refused.empty()) {
        draw_contour(drag_->refused, polygon->pose, projection, packed(palette::danger));
        draw_cursor_caption(flaw_in(drag_->refused), projection.area);
    } else if (hot && !drag_) {
        draw_cursor_caption(
            hot->adds ? "Drag to add a corner" : "Drag this corner, or Ctrl+click to remove it",
            projection.area);
    }
}

}  // namespace springwater::ui
