#include "ui/toolkit/form.h"

#include <fmt/format.h>

#include <cmath>

#include "capture/output.h"
#include "io/text.h"

namespace springwater::ui {
namespace {

float label_start() {
    return em(1.7F);
}

float reset_width() {
    return ImGui::GetFrameHeight() + em(0.125F);
}

}  // namespace

std::string short_text(double number) {
    return std::abs(number) >= 1000 ? fmt::format("{:.10g}", number)
                                    : fmt::format("{:.4g}", number);
}

void Form::begin_row(const Label& label) {
    push_id(label.name);
    ImGui::SetCursorPosX(label_start());
    ImGui::AlignTextToFramePadding();
    text(label.name);
    tooltip(label.help, label.detail);
    ImGui::SameLine(em(9.4F));
}

bool Form::key_button(bool animated, bool on_keyframe) {
    const float control = ImGui::GetCursorPosX();
    ImGui::SameLine(label_start() - em(1.2F));
    const bool pressed = invisible_button("key", {em(1.1F), ImGui::GetFrameHeight()});
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImU32 color = ImGui::IsItemHovered() ? packed(palette::text) : packed(palette::muted, 0.6F);
    if (animated) color = packed(palette::keyframe);
    draw_diamond({corner.x + em(0.5F), corner.y + ImGui::GetFrameHeight() / 2}, em(0.3F), color,
                 on_keyframe);
    tooltip(on_keyframe ? "Remove this keyframe" : "Add a keyframe at the playhead",
            animated ? "It has keyframes, so a change of value sets one here." : "");
    ImGui::SameLine(control);
    return pressed;
}

bool Form::end_row(std::string_view reset_tip) {
    bool reset = false;
    if (!reset_tip.empty()) {
        ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ImGui::GetFrameHeight());
        ImGui::PushStyleColor(ImGuiCol_Text, packed(palette::muted));
        reset = icon_button(icon::reset, reset_tip);
        ImGui::PopStyleColor();
    }
    ImGui::PopID();
    return reset;
}

float Form::control_width() {
    return ImGui::GetContentRegionAvail().x - reset_width();
}

NumberEdit Form::number(const NumberRow& row) {
    const double value = row.value.value_or(row.slider.min);
    const float box = em(row.large ? 5.2F : 4.2F);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    NumberEdit edit;
    if (row.large) {
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + control_width() - box);
    } else {
        ImGui::BeginGroup();  // So that one tooltip serves the slider and the box.
        edit.dragged = slider(value, row.slider, row.scale, control_width() - box - gap);
        ImGui::SameLine();
    }
    edit.typed = text_box("number", row.value ? short_text(value) : std::string(row.unset), box);
    if (row.large) {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - em(0.4F));
        edit.dragged = slider(value, row.slider, row.scale, control_width());
    } else {
        ImGui::EndGroup();
    }
    return edit;
}

std::optional<std::string> Form::text_box(const char* name, std::string shown, float width,
                                          const char* hint) {
    if (text_input(name, shown, width, ImGuiInputTextFlags_AutoSelectAll, hint)) typed_ = shown;
    if (!ImGui::IsItemDeactivatedAfterEdit()) return std::nullopt;
    return typed_;
}

std::optional<std::size_t> Form::choice(std::span<const std::string_view> names, std::size_t chosen,
                                        float width) {
    std::optional<std::size_t> picked;
    ImGui::SetNextItemWidth(width);
    want_letters(names[chosen]);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    name_control("choice", corner, {corner.x + width, corner.y + ImGui::GetFrameHeight()});
    if (!ImGui::BeginCombo("##choice", std::string(names[chosen]).c_str())) return picked;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (list_entry(names[index], index == chosen)) picked = index;
    }
    ImGui::EndCombo();
    return picked;
}

std::optional<double> Form::setting(const Label& label, const NumberRow& row,
                                    std::optional<double> initial) {
    begin_row(label);
    const NumberEdit edit = number(row);
    tooltip(label.help, label.detail);
    const bool changed = initial && row.value != initial;
    if (end_row(changed ? "Reset to " + short_text(*initial) : "")) return initial;
    if (!edit.typed) return edit.dragged;
    const std::optional<double> typed = parse_number(*edit.typed);
    if (typed && row.slider.contains(*typed)) return typed;
    notices_.complain(fmt::format("{} must be a number from {} to {}, not {}", label.name,
                                  row.slider.min, row.slider.max, excerpt(*edit.typed)));
    return std::nullopt;
}

std::optional<Size> Form::size_row(std::string_view name, std::string_view help, Size size) {
    begin_row({name, help, "such as 1920x1080 or 720p"});
    std::optional<std::string> typed =
        text_box("text", fmt::format("{}x{}", size.width, size.height),
                 control_width() - ImGui::GetFrameHeight() - em(0.2F));
    ImGui::SameLine(0, em(0.2F));
    if (ImGui::BeginCombo("##usual", "", ImGuiComboFlags_NoPreview)) {
        for (const char* const usual :
             {"128x128", "256x256", "512x512", "640x360", "1280x720", "1920x1080", "3840x2160"}) {
            if (ImGui::Selectable(usual)) typed = usual;
        }
        ImGui::EndCombo();
    }
    end_row();
    if (typed && notices_.attempt([&] { size = parse_size(*typed, "The size"); })) return size;
    return std::nullopt;
}

std::string grouped(std::size_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

}  // namespace springwater::ui
