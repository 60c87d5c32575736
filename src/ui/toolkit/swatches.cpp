#include "ui/toolkit/swatches.h"

#include <fmt/format.h>

#include <bit>

#include "core/limits.h"
#include "ui/toolkit/widgets.h"

namespace springwater::ui {
namespace {

/// Puts square buttons side by side, and starts a new line when one is full.
class SwatchRow {
public:
    explicit SwatchRow(float width)
        : across_(
              std::max<std::size_t>(1, static_cast<std::size_t>((width + gap_) / (side_ + gap_)))) {
        ImGui::BeginGroup();
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(gap_, gap_));
    }
    ~SwatchRow() {
        ImGui::PopStyleVar();
        ImGui::EndGroup();
    }
    SwatchRow(const SwatchRow&) = delete;
    SwatchRow& operator=(const SwatchRow&) = delete;

    /// Returns whether it was clicked.
    bool add(const char* name, Color color) {
        if (count_++ % across_ != 0) ImGui::SameLine();
        const bool clicked = invisible_button(name, {side_, side_});
        const ImVec2 from = ImGui::GetItemRectMin();
        const ImVec2 to = ImGui::GetItemRectMax();
        fill(from, to, packed(color), em(0.15F));
        draw_list().AddRect(
            from, to, packed(ImGui::IsItemHovered() ? palette::text : palette::track), em(0.15F));
        return clicked;
    }

private:
    float side_ = ImGui::GetFrameHeight();
    float gap_ = std::round(em(0.15F));
    std::size_t across_;
    std::size_t count_ = 0;
};

std::string swatch_name(std::size_t index) {
    return fmt::format("swatch {}", index);
}

/// The popup of the swatch that was last clicked. It changes `colors`.
void pick_swatch(std::vector<Color>& colors, std::size_t index) {
    if (!ImGui::BeginPopup("picker")) return;
    bool gone = index >= colors.size();
    if (!gone) {
        ImVec4 shown = unpacked(colors[index]);
        ImGui::SetNextItemWidth(em(14));
        if (ImGui::ColorPicker3("##color", &shown.x,
                                ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex))
            colors[index] = std::bit_cast<Color>(ImGui::ColorConvertFloat4ToU32(shown));
        gone = button("Remove");
        if (gone) colors.erase(colors.begin() + static_cast<std::ptrdiff_t>(index));
    }
    if (gone) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace

std::optional<std::vector<Color>> edit_swatches(std::span<const Color> colors, float width) {
    std::vector<Color> edited(colors.begin(), colors.end());
    std::optional<std::size_t> clicked;
    {
        SwatchRow row(width);
        for (std::size_t index = 0; index < colors.size(); ++index) {
            if (row.add(swatch_name(index).c_str(), colors[index])) clicked = index;
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right))
                edited.erase(edited.begin() + static_cast<std::ptrdiff_t>(index));
            tooltip(to_string(colors[index]), "Click to change it, or right-click to remove it.");
        }
        if (colors.size() < limits::palette_colors) {
            if (row.add("add swatch", palette::field)) {
                clicked = edited.size();
                edited.push_back(colors.empty() ? palette::accent : colors.back());
            }
            const ImVec2 middle = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2;
            draw_text(rounded(middle - ImGui::CalcTextSize(icon::add) / 2), packed(palette::muted),
                      icon::add);
            tooltip("Add a colour");
        }
    }
    // ImGui keeps which one the picker is of.
    const ImGuiID picked = ImGui::GetID("picked");
    if (clicked) {
        ImGui::GetStateStorage()->SetInt(picked, static_cast<int>(*clicked));
        ImGui::OpenPopup("picker");
    }
    pick_swatch(edited, ImGui::GetStateStorage()->GetInt(picked));
    return std::ranges::equal(edited, colors) ? std::nullopt : std::optional(edited);
}

void show_swatches(std::span<const Color> colors, float width) {
    SwatchRow row(width);
    for (std::size_t index = 0; index < colors.size(); ++index) {
        row.add(swatch_name(index).c_str(), colors[index]);
        tooltip(to_string(colors[index]));
    }
}

}  // namespace springwater::ui
