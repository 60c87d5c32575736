#include <fmt/format.h>

#include <map>

#include "editor/labels.h"
#include "scene/table/schema.h"
#include "ui/panels/panels.h"

namespace springwater::ui {
namespace {

float lane_height() {
    return std::round(em(1.3F));
}
float ruler_height() {
    return std::round(em(1.6F));
}

/// 1, 2 or 5 times a power of ten, and at least `least`.
double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) return factor * power;
    }
    return 10 * power;
}

/// One frame of the ruler and the lanes. Its time axis begins at `left`.
struct Timeline {
    using Held = TimelineState::Held;

    Workspace& workspace;
    TimelineState& state;
    float left = 0;
    float width = 1;
    Transport& transport = workspace.transport;
    const Scene& scene = workspace.scene();
    /// The seconds that are in view.
    Range span = state.zoomed && state.zoomed->max <= scene.duration ? *state.zoomed
                                                                     : Range{0, scene.duration};

    float x_of(double time) const {
        return left +
               width * static_cast<float>(std::clamp((time - span.min) / span.size(), -1.0, 2.0));
    }
    double time_at(float x) const { return span.min + span.size() * (x - left) / width; }

    /// To the nearest tick, on the timeline.
    double snapped(double time) const {
        return std::min(scene.time_of(scene.tick_at(std::max(time, 0.0))), scene.duration);
    }

    /// Returns whether there is one more than there was.
    bool list_lanes() const {
        // A take's events show as they are made, though the scene may keep none of them.
        const bool taking = transport.in_take();
        if (!taking && state.listed == transport.revision()) return false;
        state.listed = taking ? std::nullopt : std::optional(transport.revision());
        const std::size_t before = state.lanes.size();
        state.lanes = lanes_of(transport.scene_with_take());
        return state.lanes.size() == before + 1;
    }

    void zoom() const {
        const ImGuiIO& io = ImGui::GetIO();
        const double duration = scene.duration;
        const double size = std::min(
            duration, std::max(span.size() * std::pow(0.8, io.MouseWheel), 10 / scene.tick_rate));
        const double start = std::clamp(
            time_at(io.MousePos.x) - size * (io.MousePos.x - left) / width, 0.0, duration - size);
        state.zoomed = size < duration
                           ? std::optional(Range{start, std::min(start + size, duration)})
                           : std::nullopt;
    }

    void handle_ruler() const {
        const ImGuiIO& io = ImGui::GetIO();
        if (ImGui::IsItemHovered() && io.MouseWheel != 0) zoom();
        if (!ImGui::IsItemActive() || !ImGui::IsMousePosValid()) return;
        const Range range = transport.range();
        if (ImGui::IsItemActivated()) {
            state.held = Held::playhead;
            if (std::abs(io.MousePos.x - x_of(range.min) + em(0.3F)) < em(0.3F))
                state.held = Held::range_start;
            if (std::abs(io.MousePos.x - x_of(range.max) - em(0.3F)) < em(0.3F))
                state.held = Held::range_end;
        } else if (io.MouseDelta.x == 0) {
            return;
        }
        const double time = snapped(time_at(io.MousePos.x));
        const double tick = 1 / scene.tick_rate;
        if (state.held == Held::playhead) {
            transport.paused = !transport.in_take();
            transport.seek(time);
        } else if (!ImGui::IsItemActivated()) {
            transport.repeats = true;
            transport.set_range(
                state.held == Held::range_start
                    ? Range{std::max(0.0, std::min(time, range.max - tick)), range.max}
                    : Range{range.min, std::max(time, range.min + tick)});
        }
    }

    void draw_ruler() const {
        const float top = ImGui::GetCursorScreenPos().y;
        const float bottom = top + ruler_height();
        if (!transport.in_take() && left > em(11)) {
            ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, top + em(0.25F)});
            if (transport.paused && !transport.seeking() && !transport.player().faithful()) {
                if (ImGui::SmallButton("Show as rendered")) transport.seek(transport.time());
                tooltip(
                    "This picture holds live play or changes made on the way. A render replays the "
                    "scene alone; only a take keeps what you play.");
            } else if (transport.time() > scene.duration) {
                text("Playing past the end", palette::muted);
                tooltip("The water plays on for as long as you like. R goes back to the start.");
            }
        }
        ImGui::SetCursorScreenPos({left - em(0.6F), top});
        invisible_button("ruler", {width + em(1.2F), ruler_height()});
        handle_ruler();
        tooltip("Drag to scrub, and drag a bracket to set the play range. The wheel zooms.");

        draw_list().PushClipRect({left - em(0.6F), top}, {left + width + em(1.8F), bottom}, true);
        fill({left, top}, {left + width, bottom}, packed(palette::bar));
        name_control("time axis", {left, top}, {left + width, bottom});
        const Range range = transport.range();
        const ImU32 bracket = packed(transport.repeats ? palette::accent : palette::muted);
        if (transport.repeats)
            fill({x_of(range.min), top}, {x_of(range.max), bottom},
                 packed(palette::selected, 0.6F));
        const double step = round_step(span.size() * em(4) / width);
        for (double count = std::ceil(5 * span.min / step); count * step / 5 <= span.max + 1e-9;
             ++count) {
            const float x = std::round(x_of(count * step / 5));
            const bool major = std::fmod(count, 5) == 0;
            draw_list().AddLine({x, bottom - em(major ? 0.9F : 0.25F)}, {x, bottom},
                                packed(palette::track));
            if (major && x < left + width - em(1.5F))
                draw_text({x + em(0.3F), top + em(0.15F)}, packed(palette::muted),
                          fmt::format("{:g}", count * step / 5));
        }
        draw_list().AddRectFilled({x_of(range.min) - em(0.4F), top}, {x_of(range.min), bottom},
                                  bracket, em(0.25F), ImDrawFlags_RoundCornersLeft);
        draw_list().AddRectFilled({x_of(range.max), top}, {x_of(range.max) + em(0.4F), bottom},
                                  bracket, em(0.25F), ImDrawFlags_RoundCornersRight);
        draw_list().PopClipRect();
    }

    /// The x of each of its markers.
    std::vector<float> places_in(const Lane& lane) const {
        std::vector<float> places;
        std::map<double, int> at_once;
        for (const Lane::Marker& marker : lane.markers) {
            // A few at one time stand in a row, and those after the end wait just beyond it.
            const double duration = scene.duration;
            const auto before = static_cast<float>(std::min(at_once[marker.seconds.min]++, 7));
            places.push_back(std::round(marker.seconds.min > duration
                                            ? x_of(duration) + em(0.7F)
                                            : x_of(marker.seconds.min) + before * em(0.5F)));
        }
        return places;
    }

    void handle_lane(const Lane& lane, const Lane::Marker* nearest) const {
        const double cursor = time_at(ImGui::GetMousePos().x);
        if (ImGui::IsItemActivated()) state.dragged.reset();
        if (nearest != nullptr && nearest->item.exists(scene)) {
            const Item item = nearest->item;
            const Parameter& value = parameter_of<&KeyframeDef::value>();
            tooltip(item.kind() == ItemKind::keyframe
                        ? fmt::format("{} = {}", lane.name, value.spelled(item.get(scene, value)))
                        : title_of(scene, item),
                    fmt::format("At {:g} s{}. Drag to move it.", nearest->seconds.min,
                                nearest->seconds.min > scene.duration ? ", after the end" : ""));
            if (ImGui::IsItemActivated()) {
                workspace.select(item);
                state.dragged = {item, std::min(nearest->seconds.min, scene.duration) - cursor};
            }
        }
        if (!ImGui::IsItemActive() || !state.dragged ||
            state.dragged->item != workspace.selection() ||
            !ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.2F)))
            return;
        const double time = snapped(cursor + state.dragged->offset);
        // Of two keyframes on one tick, only one would count.
        const auto in_the_way = [&](const Lane::Marker& other) {
            return other.item.kind() == ItemKind::keyframe && other.item != state.dragged->item &&
                   snapped(other.seconds.min) == time;
        };
        if (std::ranges::none_of(lane.markers, in_the_way))
            workspace.set(state.dragged->item, state.dragged->item.section->at(Role::time), time);
    }

    void draw_marker(const Lane::Marker& marker, ImVec2 at, bool hot) const {
        const bool keyframe = marker.item.kind() == ItemKind::keyframe;
        const double duration = scene.duration;
        Color own = keyframe ? palette::keyframe : palette::accent;
        if (marker.seconds.min > duration) own = palette::danger;
        if (const float end = x_of(std::min(marker.seconds.max, duration)); end > at.x + 1)
            fill({at.x, at.y - em(0.15F)}, {end, at.y + em(0.15F)}, packed(own, 0.4F), em(0.15F));
        name_control("marker", at, at + ImVec2(1, 1));
        const ImU32 color = packed(hot ? palette::text : own);
        if (keyframe) {
            draw_diamond(at, em(0.42F), packed(palette::panel), true);
            draw_diamond(at, em(0.34F), color, true);
        } else {
            draw_list().AddCircleFilled(at, em(0.36F), packed(palette::panel), 12);
            draw_list().AddCircleFilled(at, em(0.29F), color, 12);
        }
    }

    void draw_lane(const Lane& lane) const {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float middle = std::round(corner.y + lane_height() / 2);
        // A long key loses its start, since its end says most.
        const float room = left - em(0.8F);
        draw_list().PushClipRect({corner.x + em(0.6F), corner.y}, {room, corner.y + lane_height()},
                                 true);
        draw_text({std::min(corner.x + em(0.6F), room - ImGui::CalcTextSize(lane.name.c_str()).x),
                   middle - em(0.5F)},
                  packed(palette::muted), lane.name);
        draw_list().PopClipRect();
        draw_list().AddLine({left, middle}, {left + width, middle}, packed(palette::field));

        push_id(lane.name);
        ImGui::SetCursorScreenPos({left - em(0.6F), corner.y});
        invisible_button("lane", {width + em(1.7F), lane_height()});
        const std::vector<float> places = places_in(lane);
        const Lane::Marker* nearest = nullptr;
        float least = em(0.6F);
        for (std::size_t index = 0; index < places.size() && ImGui::IsItemHovered(); ++index) {
            const float away = std::abs(places[index] - ImGui::GetMousePos().x);
            if (away >= least) continue;
            least = away;
            nearest = &lane.markers[index];
        }
        if (!transport.in_take()) handle_lane(lane, nearest);
        draw_list().PushClipRect({left - em(0.6F), corner.y},
                                 {left + width + em(1.2F), corner.y + lane_height()}, true);
        float last = -FLT_MAX;
        for (std::size_t index = 0; index < places.size(); ++index) {
            const Lane::Marker& marker = lane.markers[index];
            const bool hot = &marker == nearest || marker.item == workspace.selection();
            if (std::abs(places[index] - last) < 1 && !hot) continue;
            last = places[index];
            draw_marker(marker, {last, middle}, hot);
        }
        draw_list().PopClipRect();
        ImGui::PopID();
    }

    void draw_playhead(float top, float bottom) const {
        const double time = std::min(transport.time(), scene.duration);
        if (!span.contains(time)) return;
        const float x = std::round(x_of(time));
        const ImU32 color = packed(transport.in_take() ? palette::danger : palette::text);
        draw_list().PushClipRect({left - em(1), top}, {left + width + em(1), bottom});
        draw_list().AddLine({x, top}, {x, bottom}, color);
        name_control("playhead", {x, top}, {x + 1, bottom});
        const ImVec2 tip(x + 0.5F, top);
        draw_list().AddTriangleFilled(tip - em(0.35F, 0), tip + em(0.35F, 0), tip + em(0, 0.5F),
                                      color);
        draw_list().PopClipRect();
    }
};

}  // namespace

float timeline_height() {
    const float rows =
        std::clamp(std::floor((ImGui::GetIO().DisplaySize.y - em(20)) / em(6)), 2.0F, 7.0F);
    return std::round(em(3)) + ruler_height() + rows * lane_height();
}

void draw_timeline(AppState& app, TimelineState& state, Area area) {
    begin_area("timeline", area, palette::panel, em(0.6F, 0.4F));
    draw_list().AddLine(area.corner, {area.far_corner().x, area.corner.y}, packed(palette::bar));
    draw_play_controls(app);
    const float left = area.corner.x + std::min(em(11.6F), 0.3F * area.size.x);
    const Timeline timeline{app.workspace, state, left, area.far_corner().x - em(1.8F) - left};
    const bool gained_lane = timeline.list_lanes();
    const float top = ImGui::GetCursorScreenPos().y;
    timeline.draw_ruler();

    ImGui::SetCursorScreenPos({area.corner.x, top + ruler_height()});
    ImGui::BeginChild("lanes", {area.size.x, area.far_corner().y - top - ruler_height()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(state.lanes.size()), lane_height());
    while (visible.Step()) {
        for (int lane = visible.DisplayStart; lane < visible.DisplayEnd; ++lane)
            timeline.draw_lane(state.lanes[lane]);
    }
    ImGui::PopStyleVar();
    if (gained_lane) ImGui::SetScrollHereY(1);
    if (state.lanes.empty()) {
        ImGui::SetCursorScreenPos({left + em(0.6F), top + ruler_height() + em(0.6F)});
        wrapped_text("Add a splash, record a take, or click a diamond in the panel for a keyframe.",
                     palette::muted);
    }
    timeline.draw_playhead(top, area.far_corner().y);
    ImGui::EndChild();
    ImGui::End();
}

}  // namespace springwater::ui
