#pragma once

#include <imgui_internal.h>

#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.h"
#include "gl/texture.h"
#include "scene/table/parameter.h"
#include "ui/toolkit/control_log.h"
#include "ui/toolkit/theme.h"

/// Small pieces of interface that keep no state.
namespace springwater::ui {

inline ImVec2 rounded(ImVec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

/// A rectangle of the window, in ImGui's units.
struct Area {
    ImVec2 corner;
    ImVec2 size;

    ImVec2 far_corner() const { return corner + size; }
    /// An area of another size, in the middle of this one and on whole units.
    Area centred(ImVec2 inner) const { return {rounded(corner + (size - inner) / 2), inner}; }
};

inline constexpr ImGuiWindowFlags fixed_window =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove;

/// Begins an ImGui window that fills `area` and never scrolls. End it with ImGui::End().
void begin_area(const char* id, Area area, Color ground, ImVec2 padding);

/// Scopes ImGui's IDs by a name. Undo it with ImGui::PopID().
void push_id(std::string_view name);

/// Sends the keyboard to the control that is drawn next.
void focus_next_control();

/// Text is never taken as a format or a label, so a name from a scene shows as it is.
void text(std::string_view words, Color color = palette::text);
void wrapped_text(std::string_view words, Color color = palette::text);
void heading(std::string_view words);
/// As ImGui::InputTextWithHint. The name is not shown.
bool text_input(const char* name, std::string& words, float width, ImGuiInputTextFlags flags,
                const char* hint = nullptr);
/// A row of a list or a menu.
bool list_entry(std::string_view words, bool selected, ImGuiSelectableFlags flags = 0);

// These draw at points of the window, outside its layout.
inline ImDrawList& draw_list() {
    return *ImGui::GetWindowDrawList();
}
void draw_text(ImVec2 at, ImU32 color, const std::string& words);
void fill(ImVec2 from, ImVec2 to, ImU32 color, float rounding = 0);
void draw_texture(const gl::Texture& texture, Area area);

bool dialog_is_up();
/// Closes any open menu or list. A dialog stays.
void close_menus();

/// Whether the cursor has rested on the last widget for long enough to want a tooltip.
bool wants_tooltip();
/// Shows a tooltip for the last widget, with a dimmer second paragraph.
void tooltip(std::string_view words, std::string_view detail = {});

bool button(const std::string& label, ImVec2 size = {}, Color color = palette::field);
/// Takes the mouse, and draws nothing.
bool invisible_button(const char* name, ImVec2 size, ImGuiButtonFlags flags = 0);
/// A button that opens a menu under it. If this returns true, end it with ImGui::EndPopup().
bool begin_menu(const std::string& label, Color color = {0, 0, 0, 0});
bool menu_item(const std::string& label, const std::string& aside = {}, bool checked = false,
               bool enabled = true);
/// A square button. `lit` shows it as switched on.
bool icon_button(const char* glyph, std::string_view tip, bool lit = false);

/// A bare slider. Returns the new value, to three significant digits, while it is dragged.
std::optional<double> slider(double value, Range range, Scale scale, float width);

/// For a widget that takes only a label: the words, with any ## in them kept from being an ID.
std::string plain_label(std::string words);

/// A keyframe's mark.
void draw_diamond(ImVec2 centre, float radius, ImU32 color, bool filled);

/// A heading that opens and closes. Returns whether it is open.
bool fold(std::string_view title, bool open_at_first = false);
void subheading(std::string_view title);

}  // namespace springwater::ui
