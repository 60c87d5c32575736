#include "ui/toolkit/theme.h"

#include <array>
#include <cmath>
#include <cstring>

#include "io/embedded.h"

namespace springwater::ui {
namespace {

/// Latin with its accents, Greek, Cyrillic and punctuation, for names and paths.
constexpr std::array<ImWchar, 9> letters{0x20,   0x24f,  0x370,  0x4ff, 0x1e00,
                                         0x1eff, 0x2010, 0x203a, 0};
constexpr std::array<ImWchar, 3> icons{0xf000, 0xf2ff, 0};

void add_font(std::string_view name, float pixels, const ImWchar* ranges,
              ImFontConfig config = {}) {
    const std::string_view bytes = *find_embedded(font_files(), name);
    // The atlas takes the copy, and frees it.
    auto* const copy = std::memcpy(IM_ALLOC(bytes.size()), bytes.data(), bytes.size());
    config.OversampleH = 2;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(copy, static_cast<int>(bytes.size()),
                                               std::round(pixels), &config, ranges);
}

void load_fonts(float scale, BorrowedLetters& borrowed) {
    ImGui::GetIO().Fonts->Clear();
    add_font("Inter-Regular.otf", 16 * scale, letters.data());
    ImFontConfig merged;
    merged.MergeMode = true;
    merged.GlyphMinAdvanceX = 14 * scale;
    add_font("forkawesome-webfont.ttf", 13 * scale, icons.data(), merged);
    borrowed.merge_into_font(16 * scale);
    add_font("Inter-SemiBold.otf", 16 * scale, letters.data());
    borrowed.merge_into_font(16 * scale);
}

void set_colors(ImGuiStyle& style) {
    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = unpacked(color);
    };
    paint(palette::text, {ImGuiCol_Text});
    paint(palette::muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(palette::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    paint(palette::bar, {ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    paint(palette::field, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header});
    paint(palette::hover, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                           ImGuiCol_HeaderHovered, ImGuiCol_Border, ImGuiCol_Separator,
                           ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    paint(palette::selected,
          {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    paint(palette::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                            ImGuiCol_NavHighlight});
    paint({0, 0, 0, 0}, {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg});
    paint({0, 0, 0, 140}, {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

void apply_theme(float layout_scale, float sharpness, BorrowedLetters& borrowed) {
    load_fonts(layout_scale * sharpness, borrowed);
    ImGui::GetIO().FontGlobalScale = 1 / sharpness;

    ImGuiStyle style;
    style.WindowPadding = {14, 12};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.ScrollbarSize = 10;
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.ChildRounding = 4;
    style.PopupRounding = 6;
    style.ScaleAllSizes(layout_scale);
    set_colors(style);
    ImGui::GetStyle() = style;
}

ImFont* heading_font() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

}  // namespace springwater::ui
