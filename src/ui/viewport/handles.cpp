#include "ui/viewport/handles.h"

#include "editor/labels.h"
#include "editor/picking.h"
#include "scene/table/schema.h"
#include "ui/viewport/marks.h"

namespace springwater::ui {
namespace {

bool is_marked_by_icon(const Placement& placement) {
    return placement.size.y == 0;
}

/// Such a thing is drawn with its name, and is taken by its edges until it is selected.
bool covers_others(Item item) {
    return item.kind() == ItemKind::camera || item.kind() == ItemKind::rain;
}

/// Null unless it is a polygon, whose box may be much larger than it is.
const Contour* corners_of(const Scene& scene, Item item) {
    const bool polygon =
        item.kind() == ItemKind::body && scene.bodies[item.index].shape == Shape::polygon;
    return polygon ? &scene.bodies[item.index].points : nullptr;
}

void for_placed(const Scene& scene, auto visit) {
    visit(item_of(ItemKind::camera));
    for (const Section& list : sections()) {
        if (!list.list) continue;
        for (const Item item : list.items(scene)) visit(item);
    }
}

std::vector<Grip> grips_of(const Placement& placement) {
    using Resize = Placement::Resize;
    std::vector<Grip> grips;
    for (const double y : {-1, 0, 1}) {
        for (const double x : {-1, 0, 1}) {
            const bool has = (placement.resize == Resize::freely && (x != 0 || y != 0)) ||
                             (placement.resize == Resize::evenly && x != 0 && y != 0) ||
                             (placement.resize == Resize::across && x != 0 && y == 0);
            if (has) grips.push_back({{x, y}});
        }
    }
    if (placement.turns) grips.push_back({{0, 1}, true});
    return grips;
}

/// Where a handle of the selected thing is.
Vec2 point_of(const Workspace& workspace, Grip grip, const Placement& placement,
              const Projection& projection) {
    const double reach = projection.reach();
    // The handles of something small stand off, so that its middle can still be taken.
    Vec2 local = grip.side * glm::max(placement.size / 2.0, Vec2(2.2 * reach));
    // So do a polygon's, to leave room for those on its corners.
    if (corners_of(workspace.scene(), workspace.selection()) != nullptr)
        local = grip.side * (placement.size / 2.0 + 2.2 * reach);
    if (grip.turns) local.y += 3 * reach;
    // A side's handle stays in view, however long the side is.
    if (placement.angle == 0 && grip.side.x == 0 && !grip.turns) {
        const double half = placement.size.x / 2;
        if (half > projection.camera.width / 2)
            local.x = std::clamp(projection.camera.center.x - placement.center.x, -half, half);
    }
    return placement.to_world(local);
}

std::optional<Placement> box_of(const Workspace& workspace, Item item) {
    if (!item.exists(workspace.scene())) return std::nullopt;
    return placement_of(workspace.shown(), item, workspace.scene().exported.size().aspect());
}

std::optional<Grip> grip_at(const Workspace& workspace, Vec2 point, const Projection& projection) {
    const std::optional<Placement> selected = box_of(workspace, workspace.selection());
    if (!selected) return std::nullopt;
    for (const Grip grip : grips_of(*selected)) {
        if (length(point_of(workspace, grip, *selected, projection) - point) <= projection.reach())
            return grip;
    }
    return std::nullopt;
}

/// Whether a point is on a thing, where the scene puts it.
bool is_at(const Workspace& workspace, const Frame& frame, Item item, const Placement& box,
           Vec2 point, double reach) {
    const Vec2 beyond = glm::abs(box.to_local(point)) - box.size / 2.0;
    const double outside = std::max(beyond.x, beyond.y);
    const bool hollow = covers_others(item) && item != workspace.selection();
    return outside <= (is_marked_by_icon(box) ? 1.5 : 0.6) * reach &&
           (!hollow || outside >= -reach) &&
           is_picked_within_box(workspace.shown(), frame, item, point);
}

/// What a click selects: the smallest thing there.
std::optional<Item> item_at(const Workspace& workspace, Vec2 point, const Projection& projection) {
    const Frame& frame = workspace.transport.player().frame();
    std::optional<Item> found;
    double smallest = HUGE_VAL;
    for_placed(workspace.scene(), [&](Item item) {
        const std::optional<Placement> box = box_of(workspace, item);
        if (!box || !is_at(workspace, frame, item, *box, point, projection.reach())) return;
        const double area = item == workspace.selection() && item.kind() == ItemKind::camera
                                ? 0
                                : box->size.x * box->size.y;
        if (area > smallest) return;
        smallest = area;
        found = item;
    });
    // A body can also be taken where it has floated to.
    for (const BodyFrame& body : frame.bodies) {
        if (body.index && body.area() < smallest && is_on_body(workspace.scene(), body, point))
            found = item_of(ItemKind::body, *body.index);
    }
    return found;
}

/// Whether a drag from here moves the selected thing, whatever else is there. A pool is selected
/// for most of the time and has things in it, so it gives way to those.
bool drags_selection(const Workspace& workspace, Vec2 point, const Projection& projection) {
    const Item item = workspace.selection();
    const std::optional<Placement> box = box_of(workspace, item);
    if (!box || item.kind() == ItemKind::pool) return false;
    const Frame& frame = workspace.transport.player().frame();
    const auto has_floated_there = [&](const BodyFrame& body) {
        return item.kind() == ItemKind::body && body.index == item.index &&
               is_on_body(workspace.scene(), body, point);
    };
    return is_at(workspace, frame, item, *box, point, projection.reach()) ||
           std::ranges::any_of(frame.bodies, has_floated_there);
}

bool is_on_path(const Workspace& workspace, Item item) {
    const Parameter* const position = item.section->find(Role::position);
    return position != nullptr && workspace.animated(item, *position);
}

void draw_outline(const Workspace& workspace, Item item, const Placement& placement,
                  const Projection& projection, ImU32 color) {
    const auto corner = [&](double x, double y) {
        return projection.to_screen(placement.to_world(Vec2(x, y) * placement.size / 2.0));
    };
    if (const Contour* const corners = corners_of(workspace.scene(), item)) {
        for (const Vec2 point : *corners)
            draw_list().PathLineTo(projection.to_screen(placement.to_world(point)));
        draw_list().PathStroke(color, ImDrawFlags_Closed, em(0.08F));
        if (item != workspace.selection()) return;
    }
    draw_list().AddQuad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1),
                        packed(palette::bar, 0.2F), em(0.2F));
    draw_list().AddQuad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), color,
                        em(0.08F));
    if (covers_others(item))
        draw_text(corner(-1, 1) + em(0.5F, 0.3F), color, title_of(workspace.scene(), item));
    if (!is_marked_by_icon(placement)) return;
    const ImVec2 middle = corner(0, 0);
    const char* const glyph = label_of(item.kind()).icon;
    draw_list().AddCircleFilled(middle, em(0.7F), packed(palette::bar, 0.85F));
    draw_list().AddCircle(middle, em(0.7F), color, 0, em(0.07F));
    draw_text(rounded(middle - ImGui::CalcTextSize(glyph) / 2), color, glyph);
}

/// A pool in a container has no box, so its hollow is outlined. Another's `fill_from` is marked.
void draw_selected_pool(const PoolDef& pool, const PoolFrame& shown, const Frame& frame,
                        const Projection& projection) {
    for (const Blocker& blocker : frame.blockers) {
        if (blocker.id == shown.container)
            draw_contour(blocker.outline->hollow()->space, blocker.pose, projection,
                         packed(palette::accent));
    }
    if (!pool.fill_from || !pool.container.empty()) return;
    const ImVec2 at = projection.to_screen(*pool.fill_from);
    draw_list().AddCircleFilled(at, em(0.7F), packed(palette::bar, 0.85F));
    draw_text(rounded(at - ImGui::CalcTextSize(icon::flask) / 2), packed(palette::accent),
              icon::flask);
}

}  // namespace

void Handles::press(Vec2 point, const Projection& projection) {
    if (corners_.press(point, projection)) return;
    const std::optional<Grip> grip = grip_at(workspace_, point, projection);
    if (!grip && paths_.press(point, projection)) return;
    const std::optional<Item> clicked =
        grip ? workspace_.selection() : item_at(workspace_, point, projection);
    if (!clicked) return;
    const Item item =
        drags_selection(workspace_, point, projection) ? workspace_.selection() : *clicked;
    const std::optional<Placement> box = box_of(workspace_, item);
    if (!box) return;
    workspace_.select(item);
    drag_ = {item, workspace_.shown(), *box, grip.value_or(Grip()), point, *clicked, box->angle};
}

void Handles::drag(Vec2 point, const Projection& projection) {
    corners_.drag(point, projection);
    paths_.drag(point, projection);
    // Undo, Delete or a reload can take the thing away in the middle of a drag.
    const std::optional<Placement> now = drag_ ? box_of(workspace_, drag_->item) : std::nullopt;
    if (!now || drag_->item != workspace_.selection()) return;
    Vec2 offset = point - drag_->from;
    // A click that only selects must move nothing.
    drag_->begun = drag_->begun || length(offset) > 0.4 * projection.reach();
    if (!drag_->begun) return;
    if (ImGui::GetIO().KeyShift)
        (std::abs(offset.x) > std::abs(offset.y) ? offset.y : offset.x) = 0;
    const Placement& from = drag_->placement;
    Placement to = from;
    if (drag_->grip.turns) {
        const Vec2 arm = point - from.center;
        drag_->angle += std::remainder(std::atan2(-arm.x, arm.y) / radians(1) - drag_->angle, 360);
        to.angle = drag_->angle;
    } else if (drag_->grip.side == Vec2(0)) {
        to.center += offset;
    } else if (is_on_path(workspace_, drag_->item)) {
        // It grows about its middle. Moving that would put a kink in its path.
        to.size = from.resized(drag_->grip.side, 2.0 * offset).size;
    } else {
        to = from.resized(drag_->grip.side, offset);
    }
    // What an earlier moment of the drag changed must be put back if the cursor has gone back.
    const double grain = projection.grain();
    std::vector<Change> changes = changes_for(drag_->scene, drag_->item, from, to, grain);
    for (const Change& undone : changes_for(drag_->scene, drag_->item, from, *now, grain)) {
        if (std::ranges::count(changes, undone.parameter, &Change::parameter) == 0)
            changes.push_back({undone.parameter, drag_->item.get(drag_->scene, *undone.parameter)});
    }
    if (!changes.empty()) workspace_.set(drag_->item, changes);
}

void Handles::release() {
    if (drag_ && !drag_->begun && drag_->clicked.exists(workspace_.scene()))
        workspace_.select(drag_->clicked);
    drag_.reset();
    corners_.release();
    paths_.release();
}

void Handles::draw(const Projection& projection, bool hovered) const {
    const Vec2 cursor = projection.to_world(ImGui::GetMousePos());
    const bool picks = hovered && !drag_ && !corners_.has_grip_at(cursor, projection) &&
                       !paths_.has_grip_at(cursor, projection);
    const Item under = picks ? item_at(workspace_, cursor, projection).value_or(Item()) : Item();
    const Item selection = workspace_.selection();
    for_placed(workspace_.scene(), [&](Item item) {
        const std::optional<Placement> box =
            item == selection ? std::nullopt : box_of(workspace_, item);
        if (box)
            draw_outline(workspace_, item, *box, projection,
                         packed(item == under ? palette::keyframe : palette::text, 0.85F));
    });
    if (selection.kind() == ItemKind::pool) {
        const Frame& frame = workspace_.transport.player().frame();
        draw_selected_pool(workspace_.scene().pools[selection.index], frame.pools[selection.index],
                           frame, projection);
    }
    paths_.draw(projection, hovered && !drag_ && !grip_at(workspace_, cursor, projection));
    const std::optional<Placement> selected = box_of(workspace_, selection);
    if (!selected) return;
    draw_outline(workspace_, selection, *selected, projection, packed(palette::accent));
    for (const Grip grip : grips_of(*selected)) {
        const Vec2 point = point_of(workspace_, grip, *selected, projection);
        const ImVec2 at = projection.to_screen(point);
        const bool hot = hovered && length(point - cursor) <= projection.reach();
        const ImVec2 half = em(1, 1) * (hot ? 0.33F : 0.25F);
        const float rounding = grip.turns ? 2 * half.x : 0;
        fill(at - half - ImVec2(1, 1), at + half + ImVec2(1, 1), packed(palette::bar), rounding);
        fill(at - half, at + half, packed(hot ? palette::text : palette::accent), rounding);
    }
    corners_.draw(projection, hovered);
}

}  // namespace springwater::ui
