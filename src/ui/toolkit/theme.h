#pragma once

#include <imgui.h>

#include "ui/toolkit/letters.h"
#include "ui/toolkit/palette.h"

namespace springwater::ui {

/// Glyphs of Fork Awesome, which is merged into the text font.
namespace icon {
inline constexpr const char* add = "\uf067";
inline constexpr const char* brush = "\uf1fc";
inline constexpr const char* camera = "\uf030";
inline constexpr const char* cube = "\uf1b2";
inline constexpr const char* drop = "\uf043";
inline constexpr const char* eraser = "\uf12d";
inline constexpr const char* file = "\uf15b";
inline constexpr const char* film = "\uf008";
inline constexpr const char* flask = "\uf0c3";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* frame = "\uf0b2";
inline constexpr const char* hand = "\uf256";
inline constexpr const char* help = "\uf128";
inline constexpr const char* overlay = "\uf00a";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* record = "\uf111";
inline constexpr const char* remove = "\uf1f8";
inline constexpr const char* reset = "\uf0e2";
inline constexpr const char* restart = "\uf049";
inline constexpr const char* step = "\uf051";
inline constexpr const char* stop = "\uf04d";
inline constexpr const char* up = "\uf062";
inline constexpr const char* back = "\uf048";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* compare = "\uf0db";
inline constexpr const char* copy = "\uf24d";
inline constexpr const char* exported = "\uf093";
inline constexpr const char* pointer = "\uf245";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* repeat = "\uf079";
inline constexpr const char* search = "\uf002";
inline constexpr const char* closed = "\uf0da";
inline constexpr const char* opened = "\uf0d7";
}  // namespace icon

/// Rebuilds the fonts and the style. `layout_scale` multiplies every size; `sharpness` is pixels
/// for each of ImGui's units, on systems that scale the window themselves.
void apply_theme(float layout_scale, float sharpness, BorrowedLetters& borrowed);

ImFont* heading_font();

/// A length in multiples of the font's size, so that the layout follows the screen's scale.
inline float em(float count) {
    return count * ImGui::GetFontSize();
}

inline ImVec2 em(float across, float down) {
    return {em(across), em(down)};
}

inline ImU32 packed(Color color, float opacity = 1) {
    return IM_COL32(color.r, color.g, color.b, static_cast<float>(color.a) * opacity);
}

inline ImVec4 unpacked(Color color) {
    return ImGui::ColorConvertU32ToFloat4(packed(color));
}

}  // namespace springwater::ui
