#pragma once

#include <imgui.h>

#include <string_view>

/// Lets another program work the window by its controls' names, as the tests do. If the variable
/// SPRINGWATER_CONTROL_LOG names a file, these lines are written to it, in ImGui's units:
///
///     LEFT TOP RIGHT BOTTOM SCOPE/NAME    a control or a text that the coming frame shows
///     frame X Y                           that frame is on the screen, and had the cursor there
///     idle                                there was nothing to draw, so the window waited
namespace springwater::ui {

/// Names the ID that has just been pushed.
void name_scope(std::string_view name);
/// Names a rectangle, which unless it is given is the last widget's.
void name_control(std::string_view name, ImVec2 from = ImGui::GetItemRectMin(),
                  ImVec2 to = ImGui::GetItemRectMax());
void log_frame();
void log_idle();

}  // namespace springwater::ui
