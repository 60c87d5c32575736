#include "ui/dialogs/dialogs.h"

#include <algorithm>

#include "ui/toolkit/widgets.h"

namespace springwater::ui {

namespace {

bool key_pressed(auto key) {
#if IMGUI_VERSION_NUM < 18700
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
#else
    return ImGui::IsKeyPressed(key, false);
#endif
}

}  // namespace

bool begin_dialog(const char* id, std::string_view title, float width) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(width, screen.x - em(2)), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.5F));
    const bool open = ImGui::BeginPopupModal(
        id, nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (open) {
        heading(title);
        ImGui::Spacing();
    }
    return open;
}

bool dialog_button(const char* label, bool main) {
    ImGui::PushStyleColor(ImGuiCol_Button, packed(main ? palette::selected : palette::field));
    const bool pressed = ImGui::Button(label, {em(6.5F), em(1.75F)});
    ImGui::PopStyleColor();
    return pressed;
}

bool cancel_button(const char* label) {
    return dialog_button(label) || key_pressed(ImGuiKey_Escape);
}

bool return_pressed() {
    return key_pressed(ImGuiKey_Enter);
}

}  // namespace springwater::ui
