#include "ui/toolkit/widgets.h"

#include <fmt/format.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <bit>
#include <cmath>

#include "io/text.h"

namespace springwater::ui {
namespace {

constexpr Range unit{0, 1};

/// How far along its slider a value lies, from 0 to 1.
double position_of(double value, Range range, Scale scale) {
    value = range.clamp(value);
    if (scale == Scale::logarithmic) {
        return std::log(value / range.min) / std::log(range.max / range.min);
    }
    const double share = (value - range.min) / range.size();
    return scale == Scale::cubic ? std::cbrt(share) : share;
}

double value_at(double position, Range range, Scale scale) {
    double value = range.min + range.size() * position * position * position;
    if (scale == Scale::logarithmic) value = range.min * std::pow(range.max / range.min, position);
    if (scale == Scale::linear) {
        const double step = std::pow(10, std::floor(std::log10(range.size() / 100)));
        value = std::round((range.min + range.size() * position) / step) * step;
    }
    // Through text, so that the number is the decimal that the panel and the file will show.
    const int digits = scale == Scale::linear ? 12 : 3;
    return range.clamp(*parse_number(fmt::format("{:.{}g}", value + 0.0, digits)));
}

}  // namespace

void begin_area(const char* id, Area area, Color ground, ImVec2 padding, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(area.corner);
    ImGui::SetNextWindowSize(area.size);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(ground));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::Begin(id, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
}

void focus_next_control() {
    ImGui::SetWindowFocus();  // ImGui 1.90 looks only in the window that has the focus.
    ImGui::SetKeyboardFocusHere();
}

void push_id(std::string_view name) {
    ImGui::PushID(name.data(), name.data() + name.size());
}

void text(std::string_view words, Color color) {
    want_letters(words);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    if (words.empty()) words = "";  // ImGui does not take a null pointer.
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopStyleColor();
}

void wrapped_text(std::string_view words, Color color) {
    ImGui::PushTextWrapPos(0);
    text(words, color);
    ImGui::PopTextWrapPos();
}

void heading(std::string_view words) {
    ImGui::PushFont(heading_font());
    text(words);
    ImGui::PopFont();
}

void draw_text(ImVec2 at, ImU32 color, const std::string& words) {
    want_letters(words);
    ImGui::GetWindowDrawList()->AddText(at, color, words.c_str());
}

bool text_input(const char* id, std::string& words, ImGuiInputTextFlags flags, const char* hint) {
    const bool result = ImGui::InputTextWithHint(id, hint, &words, flags);
    want_letters(words);
    return result;
}

bool list_entry(std::string_view words, bool selected, ImGuiSelectableFlags flags) {
    const float left = ImGui::GetCursorPosX();
    push_id(words);
    ImGui::PushStyleColor(ImGuiCol_Header, packed(palette::selected));
    const bool chosen = ImGui::Selectable("##entry", selected, flags);
    ImGui::PopStyleColor();
    ImGui::PopID();
    ImGui::SameLine(left);
    text(words);
    return chosen;
}

void draw_texture(const gl::Texture& texture, Area area) {
    ImGui::GetWindowDrawList()->AddImage(std::bit_cast<ImTextureID>(std::uintptr_t{texture.name()}),
                                         area.corner, area.far_corner());
}

bool dialog_is_up() {
    return ImGui::GetTopMostPopupModal() != nullptr;
}

void close_menus() {
    if (ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup) && !dialog_is_up()) {
        ImGui::ClosePopupToLevel(0, true);
    }
}

bool wants_tooltip() {
    // Plain text has no ID and so no timer, and gets its tooltip at once.
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    return ImGui::IsItemHovered() && !ImGui::IsAnyItemActive() &&
           (context.HoveredId == 0 || context.HoveredIdTimer > 0.5F);
}

void tooltip(std::string_view words, std::string_view detail) {
    if (!wants_tooltip()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(20));
    text(words);
    if (!detail.empty()) text(detail, palette::muted);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool icon_button(const char* glyph, std::string_view tip, bool lit) {
    const float side = ImGui::GetFrameHeight();
    ImGui::PushStyleColor(ImGuiCol_Button, lit ? packed(palette::selected) : 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool pressed = ImGui::Button(glyph, {side, side});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    tooltip(tip);
    return pressed;
}

std::optional<double> slider(double value, Range range, Scale scale, float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFrameHeight();
    ImGui::InvisibleButton("slider", {std::max(width, em(2)), height});
    const float knob = em(0.4F);
    const float left = corner.x + knob;
    const float travel = ImGui::GetItemRectSize().x - 2 * knob;
    const auto knob_x = [&] {
        return left + travel * static_cast<float>(position_of(value, range, scale));
    };

    // Taking hold of the knob changes nothing until it moves; a press elsewhere jumps there.
    const ImGuiIO& io = ImGui::GetIO();
    const bool jumped = ImGui::IsItemActivated() && std::abs(io.MousePos.x - knob_x()) > knob;
    const bool dragged = ImGui::IsItemActive() && !ImGui::IsItemActivated() && io.MouseDelta.x != 0;
    std::optional<double> changed;
    if (jumped || dragged) {
        value = value_at(unit.clamp((io.MousePos.x - left) / travel), range, scale);
        changed = value;
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float y = std::round(corner.y + height / 2);
    const float half = std::round(em(0.125F));
    const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
    list.AddRectFilled({corner.x, y - half}, {left + travel + knob, y + half},
                       packed(palette::track), half);
    list.AddRectFilled({corner.x, y - half}, {knob_x(), y + half}, packed(palette::accent), half);
    list.AddCircleFilled({knob_x(), y}, hot ? knob * 1.15F : knob, packed(palette::text), 20);
    return changed;
}

std::string plain_label(std::string words) {
    want_letters(words);
    for (std::size_t at = words.find("##"); at != std::string::npos; at = words.find("##"))
        words.insert(at + 1, 1, '\r');  // ImGui draws nothing for it.
    return words;
}

void draw_diamond(ImVec2 centre, float radius, ImU32 color, bool filled) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (filled) {
        list.AddNgonFilled(centre, radius, color, 4);
    } else {
        list.AddNgon(centre, radius, color, 4, em(0.07F));
    }
}

bool fold(std::string_view title, bool open_at_first) {
    return ImGui::CollapsingHeader(std::string(title).c_str(),
                                   open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0);
}

void subheading(std::string_view title) {
    ImGui::Dummy({0, em(0.2F)});
    heading(title);
}

}  // namespace springwater::ui
