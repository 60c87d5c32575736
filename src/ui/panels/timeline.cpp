#include "ui/panels/timeline.h"

#include <fmt/format.h>

#include <map>

#include "editor/labels.h"
#include "io/text.h"
#include "scene/table/schema.h"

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

}  // namespace

Range Timeline::span() const {
    const Range all{0, workspace_.scene().duration};
    return zoomed_ && zoomed_->max <= all.max ? *zoomed_ : all;
}

float Timeline::x_of(double time) const {
    return left_ +
           width_ * static_cast<float>(std::clamp((time - span().min) / span().size(), -1.0, 2.0));
}

double Timeline::time_at(float x) const {
    return span().min + span().size() * (x - left_) / width_;
}

double Timeline::snapped(double time) const {
    const Scene& scene = workspace_.scene();
    return std::min(scene.time_of(scene.tick_at(std::max(time, 0.0))), scene.duration);
}

void Timeline::list_lanes() {
    // A take's events show as they are made, though the scene may keep none of them.
    const bool taking = workspace_.transport.in_take();
    if (!taking && listed_ == workspace_.transport.revision()) return;
    listed_ = taking ? std::nullopt : std::optional(workspace_.transport.revision());
    const std::size_t before = lanes_.size();
    lanes_ = lanes_of(workspace_.transport.scene_with_take());
    gained_lane_ = lanes_.size() == before + 1;
}

float Timeline::height() {
    const float rows =
        std::clamp(std::floor((ImGui::GetIO().DisplaySize.y - em(20)) / em(6)), 2.0F, 7.0F);
    return std::round(em(3)) + ruler_height() + rows * lane_height();
}

void Timeline::draw(Area area) {
    begin_area("timeline", area, palette::panel, {em(0.6F), em(0.4F)});
    draw_list().AddLine(area.corner, {area.far_corner().x, area.corner.y}, packed(palette::bar));
    left_ = area.corner.x + std::min(em(11.6F), 0.3F * area.size.x);
    width_ = area.far_corner().x - em(1.8F) - left_;
    draw_controls();
    list_lanes();
    const float top = ImGui::GetCursorScreenPos().y;
    draw_ruler();

    ImGui::SetCursorScreenPos({area.corner.x, top + ruler_height()});
    ImGui::BeginChild("lanes", {area.size.x, area.far_corner().y - top - ruler_height()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(lanes_.size()), lane_height());
    while (visible.Step()) {
        for (int lane = visible.DisplayStart; lane < visible.DisplayEnd; ++lane)
            draw_lane(lanes_[lane]);
    }
    ImGui::PopStyleVar();
    if (std::exchange(gained_lane_, false)) ImGui::SetScrollHereY(1);
    if (lanes_.empty()) {
        ImGui::SetCursorScreenPos({left_ + em(0.6F), top + ruler_height() + em(0.6F)});
        wrapped_text("Add a splash, record a take, or click a diamond in the panel for a keyframe.",
                     palette::muted);
    }
    draw_playhead(top, area.far_corner().y);
    ImGui::EndChild();
    ImGui::End();
}

void Timeline::draw_controls() {
    Transport& transport = workspace_.transport;
    commands_.button(Action::restart, icon::restart);
    commands_.button(Action::step_back, icon::back);
    commands_.button(Action::pause, transport.paused ? icon::play : icon::pause, transport.paused);
    commands_.button(Action::step, icon::step);
    commands_.button(Action::repeat, icon::repeat, transport.repeats);

    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.5F));
    const bool taking = transport.in_take();
    const bool roomy = ImGui::GetWindowWidth() > em(36);
    const char* const long_label = taking ? "Stop the take###take" : "Record a take###take";
    const char* const short_label = taking ? "Stop###take" : "Take###take";
    if (button(roomy ? long_label : short_label, {em(roomy ? 7.8F : 4.2F), 0},
               taking ? palette::recording : palette::field))
        commands_.request(Action::take);
    tooltip("Keeps your splashes, stirs, throws and slider moves as events in the scene (T)");
    draw_list().AddCircleFilled({ImGui::GetItemRectMin().x + em(0.55F),
                                 ImGui::GetItemRectMin().y + ImGui::GetFrameHeight() / 2},
                                em(0.2F), packed(palette::danger));

    const auto spelled = [](double speed) { return fmt::format("{:g}×", speed); };
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(4.6F));
    if (ImGui::BeginCombo("##speed", spelled(transport.speed).c_str())) {
        for (const double speed : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0}) {
            if (list_entry(spelled(speed), speed == transport.speed)) transport.speed = speed;
        }
        ImGui::EndCombo();
    }
    tooltip("Playing speed. The motion itself does not change.", "S for slow motion");

    if (ImGui::GetWindowWidth() > em(31.5F)) {
        ImGui::SameLine(ImGui::GetWindowWidth() - em(12));
        const auto time = form_.text_box("time", fmt::format("{:.2f}", transport.time()), em(4.2F));
        tooltip("The playhead, in seconds. Type a time to go there.");
        if (const std::optional<double> typed = time ? parse_number(*time) : std::nullopt;
            typed && Range{0, limits::duration}.contains(*typed))
            transport.seek(*typed);
        ImGui::SameLine();
        text("of", palette::muted);
        ImGui::SameLine();
        if (const auto duration =
                form_.text_box("duration", short_text(workspace_.scene().duration), em(4.2F)))
            workspace_.set_text(item_of(ItemKind::world), parameter_of<&Scene::duration>(),
                                *duration);
        tooltip("The scene's duration: the length of the timeline, of an export and of a loop.");
        ImGui::SameLine();
        text("s", palette::muted);
    }
}

void Timeline::draw_ruler() {
    Transport& transport = workspace_.transport;
    const float top = ImGui::GetCursorScreenPos().y;
    const float bottom = top + ruler_height();
    if (!transport.in_take() && left_ > em(11)) {
        ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, top + em(0.25F)});
        if (transport.paused && !transport.seeking() && !transport.player().faithful()) {
            if (ImGui::SmallButton("Show as rendered")) transport.seek(transport.time());
            tooltip(
                "This picture holds live play or changes made on the way. A render replays the "
                "scene alone; only a take keeps what you play.");
        } else if (transport.time() > workspace_.scene().duration) {
            text("Playing past the end", palette::muted);
            tooltip("The water plays on for as long as you like. R goes back to the start.");
        }
    }
    ImGui::SetCursorScreenPos({left_ - em(0.6F), top});
    invisible_button("ruler", {width_ + em(1.2F), ruler_height()});
    handle_ruler();
    tooltip("Drag to scrub, and drag a bracket to set the play range. The wheel zooms.");

    draw_list().PushClipRect({left_ - em(0.6F), top}, {left_ + width_ + em(1.8F), bottom}, true);
    fill({left_, top}, {left_ + width_, bottom}, packed(palette::bar));
    name_control("time axis", {left_, top}, {left_ + width_, bottom});
    const Range range = transport.range();
    const ImU32 bracket = packed(transport.repeats ? palette::accent : palette::muted);
    if (transport.repeats)
        fill({x_of(range.min), top}, {x_of(range.max), bottom}, packed(palette::selected, 0.6F));
    const double step = round_step(span().size() * em(4) / width_);
    for (double count = std::ceil(5 * span().min / step); count * step / 5 <= span().max + 1e-9;
         ++count) {
        const float x = std::round(x_of(count * step / 5));
        const bool major = std::fmod(count, 5) == 0;
        draw_list().AddLine({x, bottom - em(major ? 0.9F : 0.25F)}, {x, bottom},
                            packed(palette::track));
        if (major && x < left_ + width_ - em(1.5F))
            draw_text({x + em(0.3F), top + em(0.15F)}, packed(palette::muted),
                      fmt::format("{:g}", count * step / 5));
    }
    draw_list().AddRectFilled({x_of(range.min) - em(0.4F), top}, {x_of(range.min), bottom}, bracket,
                              em(0.25F), ImDrawFlags_RoundCornersLeft);
    draw_list().AddRectFilled({x_of(range.max), top}, {x_of(range.max) + em(0.4F), bottom}, bracket,
                              em(0.25F), ImDrawFlags_RoundCornersRight);
    draw_list().PopClipRect();
}

void Timeline::handle_ruler() {
    Transport& transport = workspace_.transport;
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) zoom();
    if (!ImGui::IsItemActive() || !ImGui::IsMousePosValid()) return;
    const Range range = transport.range();
    if (ImGui::IsItemActivated()) {
        held_ = Held::playhead;
        if (std::abs(io.MousePos.x - x_of(range.min) + em(0.3F)) < em(0.3F))
            held_ = Held::range_start;
        if (std::abs(io.MousePos.x - x_of(range.max) - em(0.3F)) < em(0.3F))
            held_ = Held::range_end;
    } else if (io.MouseDelta.x == 0) {
        return;
    }
    const double time = snapped(time_at(io.MousePos.x));
    const double tick = 1 / workspace_.scene().tick_rate;
    if (held_ == Held::playhead) {
        transport.paused = !transport.in_take();
        transport.seek(time);
    } else if (!ImGui::IsItemActivated()) {
        transport.repeats = true;
        transport.set_range(held_ == Held::range_start
                                ? Range{std::max(0.0, std::min(time, range.max - tick)), range.max}
                                : Range{range.min, std::max(time, range.min + tick)});
    }
}

void Timeline::zoom() {
    const ImGuiIO& io = ImGui::GetIO();
    const double duration = workspace_.scene().duration;
    const double size = std::min(duration, std::max(span().size() * std::pow(0.8, io.MouseWheel),
                                                    10 / workspace_.scene().tick_rate));
    const double start = std::clamp(
        time_at(io.MousePos.x) - size * (io.MousePos.x - left_) / width_, 0.0, duration - size);
    zoomed_ = size < duration ? std::optional(Range{start, std::min(start + size, duration)})
                              : std::nullopt;
}

void Timeline::draw_lane(const Lane& lane) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float middle = std::round(corner.y + lane_height() / 2);
    // A long key loses its start, since its end says most.
    const float room = left_ - em(0.8F);
    draw_list().PushClipRect({corner.x + em(0.6F), corner.y}, {room, corner.y + lane_height()},
                             true);
    draw_text({std::min(corner.x + em(0.6F), room - ImGui::CalcTextSize(lane.name.c_str()).x),
               middle - em(0.5F)},
              packed(palette::muted), lane.name);
    draw_list().PopClipRect();
    draw_list().AddLine({left_, middle}, {left_ + width_, middle}, packed(palette::field));

    push_id(lane.name);
    ImGui::SetCursorScreenPos({left_ - em(0.6F), corner.y});
    invisible_button("lane", {width_ + em(1.7F), lane_height()});
    place_markers(lane);
    const Lane::Marker* nearest = nullptr;
    float least = em(0.6F);
    for (std::size_t index = 0; index < places_.size() && ImGui::IsItemHovered(); ++index) {
        const float away = std::abs(places_[index] - ImGui::GetMousePos().x);
        if (away >= least) continue;
        least = away;
        nearest = &lane.markers[index];
    }
    if (!workspace_.transport.in_take()) handle_lane(lane, nearest);
    draw_list().PushClipRect({left_ - em(0.6F), corner.y},
                             {left_ + width_ + em(1.2F), corner.y + lane_height()}, true);
    float last = -FLT_MAX;
    for (std::size_t index = 0; index < places_.size(); ++index) {
        const Lane::Marker& marker = lane.markers[index];
        const bool hot = &marker == nearest || marker.item == workspace_.selection();
        if (std::abs(places_[index] - last) < 1 && !hot) continue;
        last = places_[index];
        draw_marker(marker, {last, middle}, hot);
    }
    draw_list().PopClipRect();
    ImGui::PopID();
}

void Timeline::place_markers(const Lane& lane) {
    places_.clear();
    std::map<double, int> at_once;
    for (const Lane::Marker& marker : lane.markers) {
        // A few at one time stand in a row, and those after the end wait just beyond it.
        const double duration = workspace_.scene().duration;
        const auto before = static_cast<float>(std::min(at_once[marker.seconds.min]++, 7));
        places_.push_back(std::round(marker.seconds.min > duration
                                         ? x_of(duration) + em(0.7F)
                                         : x_of(marker.seconds.min) + before * em(0.5F)));
    }
}

void Timeline::handle_lane(const Lane& lane, const Lane::Marker* nearest) {
    const Scene& scene = workspace_.scene();
    const double cursor = time_at(ImGui::GetMousePos().x);
    if (ImGui::IsItemActivated()) dragged_.reset();
    if (nearest != nullptr && nearest->item.exists(scene)) {
        const Item item = nearest->item;
        const Parameter& value = parameter_of<&KeyframeDef::value>();
        tooltip(item.kind() == ItemKind::keyframe
                    ? fmt::format("{} = {}", lane.name, value.spelled(item.get(scene, value)))
                    : title_of(scene, item),
                fmt::format("At {:g} s{}. Drag to move it.", nearest->seconds.min,
                            nearest->seconds.min > scene.duration ? ", after the end" : ""));
        if (ImGui::IsItemActivated()) {
            workspace_.select(item);
            dragged_ = {item, std::min(nearest->seconds.min, scene.duration) - cursor};
        }
    }
    if (!ImGui::IsItemActive() || !dragged_ || dragged_->item != workspace_.selection() ||
        !ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.2F)))
        return;
    const double time = snapped(cursor + dragged_->offset);
    // Of two keyframes on one tick, only one would count.
    const auto in_the_way = [&](const Lane::Marker& other) {
        return other.item.kind() == ItemKind::keyframe && other.item != dragged_->item &&
               snapped(other.seconds.min) == time;
    };
    if (std::ranges::none_of(lane.markers, in_the_way))
        workspace_.set(dragged_->item, dragged_->item.section->at(Role::time), time);
}

void Timeline::draw_marker(const Lane::Marker& marker, ImVec2 at, bool hot) const {
    const bool keyframe = marker.item.kind() == ItemKind::keyframe;
    const double duration = workspace_.scene().duration;
    Color own = keyframe ? palette::keyframe : palette::accent;
    if (marker.seconds.min > duration) own = palette::danger;
    if (const float end = x_of(std::min(marker.seconds.max, duration)); end > at.x + 1) {
        fill({at.x, at.y - em(0.15F)}, {end, at.y + em(0.15F)}, packed(own, 0.4F), em(0.15F));
    }
    name_control("marker", at, {at.x + 1, at.y + 1});
    const ImU32 color = packed(hot ? palette::text : own);
    if (keyframe) {
        draw_diamond(at, em(0.42F), packed(palette::panel), true);
        draw_diamond(at, em(0.34F), color, true);
    } else {
        draw_list().AddCircleFilled(at, em(0.36F), packed(palette::panel), 12);
        draw_list().AddCircleFilled(at, em(0.29F), color, 12);
    }
}

void Timeline::draw_playhead(float top, float bottom) const {
    const double time = std::min(workspace_.transport.time(), workspace_.scene().duration);
    if (!span().contains(time)) return;
    const float x = std::round(x_of(time));
    const ImU32 color = packed(workspace_.transport.in_take() ? palette::danger : palette::text);
    draw_list().PushClipRect({left_ - em(1), top}, {left_ + width_ + em(1), bottom});
    draw_list().AddLine({x, top}, {x, bottom}, color);
    name_control("playhead", {x, top}, {x + 1, bottom});
    draw_list().AddTriangleFilled({x - em(0.35F) + 0.5F, top}, {x + em(0.35F) + 0.5F, top},
                                  {x + 0.5F, top + em(0.5F)}, color);
    draw_list().PopClipRect();
}

}  // namespace springwater::ui
