#pragma once

#include <string_view>

/// What the modal dialogs have in common.
namespace springwater::ui {

/// Begins the centred modal popup `id`, if it is open. If so, end it with ImGui::EndPopup().
bool begin_dialog(const char* id, std::string_view title, float width);

bool dialog_button(const char* label, bool main = false);

/// Also answers to Escape.
bool cancel_button(const char* label = "Cancel");

bool return_pressed();

}  // namespace springwater::ui
