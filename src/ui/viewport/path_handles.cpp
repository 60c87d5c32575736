#include "ui/viewport/path_handles.h"

#include <fmt/format.h>

#include <numeric>

#include "scene/edit/edit.h"
#include "scene/table/schema.h"
#include "ui/viewport/marks.h"

namespace springwater::ui {
namespace {

using GripKind = PathGrip::Kind;

/// Calls `visit(from, to, jumps)` for each short straight piece of a path.
void for_pieces(const Track& track, auto visit) {
    for (std::size_t key = 1; key < track.keys.size(); ++key) {
        const Track::Key& to = track.keys[key];
        const int pieces = to.bend ? 20 : 1;
        Vec2 from = std::get<Vec2>(track.keys[key - 1].value);
        for (int piece = 1; piece <= pieces; ++piece) {
            const double tick = std::lerp(track.keys[key - 1].tick, to.tick, 1.0 * piece / pieces);
            const Vec2 next = std::get<Vec2>(track.at(tick));
            visit(std::exchange(from, next), next, to.ease == Ease::step);
        }
    }
}

void draw_path_line(const Track& track, const Projection& projection, float opacity) {
    for (const auto& [color, width] : {std::pair(packed(palette::bar, 0.5F * opacity), em(0.24F)),
                                       std::pair(packed(palette::keyframe, opacity), em(0.1F))}) {
        for_pieces(track, [&](Vec2 from, Vec2 to, bool jumps) {
            if (!jumps)
                draw_list().AddLine(projection.to_screen(from), projection.to_screen(to), color,
                                    width);
        });
    }
}

/// Dots that are an equal time apart, and so show where it is fast and where it is slow.
void draw_pace(const MotionPath& path, const Projection& projection) {
    constexpr double most = 200;
    const double end = path.time(path.size() - 1);
    const double apart = 0.25 * std::max(1.0, std::ceil(end / 0.25 / most));
    for (int dot = 1; dot * apart < end; ++dot)
        draw_list().AddCircleFilled(
            projection.to_screen(path.point_at(dot * apart)) + ImVec2(0.5F, 0.5F), em(0.13F),
            packed(palette::keyframe), 8);
}

double time_before(const MotionPath& path, std::size_t key) {
    return (path.time(key - 1) + path.time(key)) / 2;
}

/// It stands beyond the path's end, clear of the thing's own handles when that is there.
Vec2 onward_place(const MotionPath& path, const Workspace& workspace, double reach) {
    const std::size_t last = path.size() - 1;
    const std::optional<Placement> box = placement_of(workspace.scene(), path.item(), usual_aspect);
    const double half = box && path.item().kind() == ItemKind::body ? box->size.x / 2 : 0;
    const double way = path.track().heads_left_at(HUGE_VAL) ? -1 : 1;
    return path.point(last) + Vec2(way * (std::max(half, 2.2 * reach) + 4.5 * reach), 0);
}

/// The keys come first. Of those that are too close to tell apart, the one nearest the playhead
/// stands for the rest, unless another is selected.
std::vector<PathGrip> path_grips(const MotionPath& path, const Workspace& workspace, double reach) {
    constexpr std::size_t most = 200;
    std::vector<std::size_t> keys(path.size() > 1 || path.keyframe(0) ? path.size() : 0);
    std::iota(keys.begin(), keys.end(), 0);
    std::ranges::sort(keys, {}, [&](std::size_t key) {
        return path.keyframe(key) == workspace.selection()
                   ? -1
                   : std::abs(path.time(key) - workspace.transport.time());
    });
    keys.resize(std::min(keys.size(), most));
    std::vector<PathGrip> grips;
    const auto add = [&](PathGrip grip, double room) {
        const auto crowds = [&](const PathGrip& other) {
            return length(other.place - grip.place) < room;
        };
        if (std::ranges::none_of(grips, crowds)) grips.push_back(grip);
    };
    for (const std::size_t key : keys) add({GripKind::key, key, path.point(key)}, reach / 2);
    for (const std::size_t key : keys) {
        const std::vector<Track::Key>& all = path.track().keys;
        if (key > 0 && all[key].tick - all[key - 1].tick >= 2)
            add({GripKind::between, key, path.point_at(time_before(path, key))}, 3 * reach);
    }
    add({GripKind::onward, path.size() - 1, onward_place(path, workspace, reach)}, reach);
    return grips;
}

double distance_to_line(const Track& track, Vec2 point) {
    double least = HUGE_VAL;
    for_pieces(track, [&](Vec2 from, Vec2 to, bool jumps) {
        if (jumps || from == to) return;
        const Vec2 along = to - from;
        const double share = std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
        least = std::min(least, length(from + along * share - point));
    });
    return least;
}

/// Where the thing now stands is left to its own handles, which set a keyframe at the playhead.
std::optional<PathGrip> path_grip_at(const MotionPath& path, const Workspace& workspace, Vec2 point,
                                     double reach) {
    const std::optional<Placement> box = placement_of(workspace.shown(), path.item(), usual_aspect);
    if (box && length(box->center - point) <= 1.5 * reach) return std::nullopt;
    for (const PathGrip& grip : path_grips(path, workspace, reach)) {
        if (length(grip.place - point) <= reach) return grip;
    }
    if (box && path.item().kind() == ItemKind::body) {
        const Vec2 beyond = glm::abs(box->to_local(point)) - box->size / 2.0;
        if (std::max(beyond.x, beyond.y) <= reach) return std::nullopt;
    }
    if (distance_to_line(path.track(), point) > 0.6 * reach) return std::nullopt;
    return PathGrip{GripKind::line, 0, point};
}

void draw_path_grip(const PathGrip& grip, bool lit, const Projection& projection) {
    const ImVec2 at = projection.to_screen(grip.place);
    const ImU32 color = packed(lit ? palette::text : palette::keyframe);
    if (grip.kind == GripKind::key) {
        draw_diamond(at, em(0.55F), packed(palette::bar), true);
        draw_diamond(at, em(0.42F), color, true);
        return;
    }
    const bool onward = grip.kind == GripKind::onward;
    const float radius = em(onward ? 0.55F : 0.24F);
    draw_list().AddCircleFilled(at, radius + 1, packed(palette::bar), 16);
    draw_list().AddCircle(at, radius, color, 16, em(0.08F));
    if (!onward) return;
    name_control("extend path", at - em(0.5F, 0.5F), at + em(0.5F, 0.5F));
    fill(at - em(0.3F, 0.05F), at + em(0.3F, 0.05F), color);
    fill(at - em(0.05F, 0.3F), at + em(0.05F, 0.3F), color);
}

std::string hint_for(const PathGrip& grip, const MotionPath& path) {
    switch (grip.kind) {
        case GripKind::key:
            if (!path.keyframe(grip.key)) return "Drag to move where it starts";
            return fmt::format(
                "At {:g} s. Drag it, click for its time and ease, or Ctrl+click to remove it",
                path.time(grip.key));
        case GripKind::between: return "Drag to bend the path through a new key";
        case GripKind::onward:
            return path.size() > 1 ? "Drag to go on to a new key" : "Drag to give it a path";
        case GripKind::line: break;
    }
    return "Drag to move the whole path";
}

}  // namespace

bool PathHandles::has_grip_at(Vec2 point, const Projection& projection) const {
    const std::optional<MotionPath> path = MotionPath::selected(workspace_);
    return drag_ || (path && path_grip_at(*path, workspace_, point, projection.reach()));
}

bool PathHandles::press(Vec2 point, const Projection& projection) {
    const std::optional<MotionPath> path = MotionPath::selected(workspace_);
    const std::optional<PathGrip> grip =
        path ? path_grip_at(*path, workspace_, point, projection.reach()) : std::nullopt;
    if (!grip) return false;
    const std::optional<Item> keyframe =
        grip->kind == GripKind::key ? path->keyframe(grip->key) : std::nullopt;
    if (keyframe && ImGui::GetIO().KeyCtrl) {
        workspace_.select(path->item());
        workspace_.edit("removal of a keyframe",
                        [&](const Scene& before) { return without_item(before, *keyframe); });
        return true;
    }
    const auto scene = std::make_shared<const Scene>(workspace_.scene());
    drag_ = Drag{scene, MotionPath(*scene, path->track()), *grip, point};
    return true;
}

Scene PathHandles::dragged_to(Vec2 point, const Projection& projection) const {
    const MotionPath& path = drag_->path;
    const auto [kind, key, held] = drag_->grip;
    const double grain = projection.grain();
    // A new last key is under the cursor, and any other keeps its distance from it.
    const Vec2 start = kind == GripKind::onward ? path.point(key) : held;
    Vec2 offset = point - (kind == GripKind::onward ? start : drag_->from);
    Vec2 place(rounded_to(start.x + offset.x, grain), rounded_to(start.y + offset.y, grain));
    if (ImGui::GetIO().KeyShift) {
        const int kept = std::abs(offset.x) > std::abs(offset.y) ? 1 : 0;
        offset[kept] = 0;
        place[kept] = start[kept];
    }
    switch (kind) {
        case GripKind::key: return path.with_key_at(key, place);
        case GripKind::between: return path.with_new_key(time_before(path, key), place);
        case GripKind::onward: {
            const double speed = path.last_speed().value_or(0.1 * projection.camera.width);
            const double seconds = std::max(length(offset) / speed, drag_->scene->time_of(1));
            return path.with_new_key(path.time(key) + seconds, place);
        }
        case GripKind::line: break;
    }
    return path.moved_by(offset, grain);
}

void PathHandles::drag(Vec2 point, const Projection& projection) {
    if (!drag_) return;
    // Undo, Delete or a reload in the middle of a drag ends it.
    if (workspace_.scene() != (drag_->made ? *drag_->made : *drag_->scene)) {
        drag_.reset();
        return;
    }
    if (!drag_->made && length(point - drag_->from) <= 0.4 * projection.reach()) return;
    workspace_.edit("change of path", [&](const Scene&) { return dragged_to(point, projection); });
    drag_->made = workspace_.scene();
}

void PathHandles::release() {
    if (drag_ && !drag_->made && drag_->grip.kind == GripKind::key)
        workspace_.select(drag_->path.keyframe(drag_->grip.key).value_or(drag_->path.item()));
    drag_.reset();
}

void PathHandles::draw(const Projection& projection, bool hovered) const {
    constexpr int most_paths = 32;
    const std::optional<MotionPath> path = MotionPath::selected(workspace_);
    int drawn = 0;
    for (const Track& track :
         workspace_.transport.player().simulation().script().animation().tracks()) {
        if (is_place(*track.parameter) && (!path || track.item != path->item()) &&
            drawn++ < most_paths)
            draw_path_line(track, projection, 0.45F);
    }
    if (!path) return;
    draw_path_line(path->track(), projection, 1);
    if (path->size() > 1) draw_pace(*path, projection);
    const Vec2 cursor = projection.to_world(ImGui::GetMousePos());
    const std::optional<PathGrip> hot = path_grip_at(*path, workspace_, cursor, projection.reach());
    const bool points = hovered && !drag_ && hot;
    for (const PathGrip& grip : path_grips(*path, workspace_, projection.reach())) {
        const bool selected =
            grip.kind == GripKind::key && path->keyframe(grip.key) == workspace_.selection();
        draw_path_grip(grip, (points && grip == *hot) || selected, projection);
    }
    if (points) draw_cursor_caption(hint_for(*hot, *path).c_str(), projection.area);
}

}  // namespace springwater::ui
