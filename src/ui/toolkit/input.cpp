#include "ui/toolkit/input.h"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>

#include <algorithm>
#include <optional>

namespace springwater::ui {
namespace {

/// The newer backends ask which modifiers are down now, ahead of the queue. This puts that right.
void restate_modifiers([[maybe_unused]] int modifiers) {
#if IMGUI_VERSION_NUM >= 18900
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, (modifiers & GLFW_MOD_CONTROL) != 0);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, (modifiers & GLFW_MOD_SHIFT) != 0);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Alt, (modifiers & GLFW_MOD_ALT) != 0);
#endif
}

/// 0 for a key that is not a modifier.
int modifier_of(int key) {
    if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) return GLFW_MOD_CONTROL;
    if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) return GLFW_MOD_SHIFT;
    return key == GLFW_KEY_LEFT_ALT || key == GLFW_KEY_RIGHT_ALT ? GLFW_MOD_ALT : 0;
}

// GLFW's code for each of these keys is its ASCII code, in capitals.

bool is_symbol(char32_t code) {
    return (code >= '0' && code <= '9') || code == '[' || code == ']';
}

std::optional<int> legend_of(int key, int scancode) {
    const char* const name = glfwGetKeyName(key, scancode);
    if (name == nullptr || std::string_view(name).size() != 1) return std::nullopt;
    if (*name >= 'a' && *name <= 'z') return *name - 'a' + GLFW_KEY_A;
    if ((*name >= 'A' && *name <= 'Z') || is_symbol(*name)) return *name;
    return std::nullopt;
}

bool layout_has(int legend) {
    for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_WORLD_2; ++key) {
        if (glfwGetKeyScancode(key) > 0 && legend_of(key, 0) == legend) return true;
    }
    return false;
}

/// GLFW names a key by where it is on a US keyboard. This gives the code of what is printed on it
/// in the user's layout, or GLFW_KEY_UNKNOWN. What the layout lacks stays where the US one has it:
/// the Latin letters on a Russian keyboard, and the digits on a French one.
int key_by_legend(int key, int scancode) {
    if (key == GLFW_KEY_SPACE || key >= GLFW_KEY_ESCAPE) return key;
    if (const std::optional<int> legend = legend_of(key, scancode)) return *legend;
    return layout_has(key) ? GLFW_KEY_UNKNOWN : key;
}

/// Null once it has been destroyed.
Input* input_of(GLFWwindow* window) {
    return static_cast<Input*>(glfwGetWindowUserPointer(window));
}

}  // namespace

template <auto Send, typename... Arguments>
void Input::queue(GLFWwindow* window, Arguments... arguments) {
    if (Input* const input = input_of(window))
        input->events_.emplace_back([=] { return (input->*Send)(arguments...); });
}

Input::Input(GLFWwindow* window) : window_(window) {
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, queue<&Input::send_key>);
    glfwSetCharCallback(window, queue<&Input::send_letter>);
    glfwSetMouseButtonCallback(window, queue<&Input::send_button>);
    glfwSetCursorPosCallback(window, queue<&Input::send_move>);
    glfwSetScrollCallback(window, queue<&Input::send_scroll>);
    glfwSetCursorEnterCallback(window, [](GLFWwindow* from, int entered) {
        // Where it has entered comes as a move. Asking would give where it is now, ahead of the
        // queue.
        const bool dragging = glfwGetMouseButton(from, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS ||
                              glfwGetMouseButton(from, GLFW_MOUSE_BUTTON_MIDDLE) == GLFW_PRESS;
        if (entered == GLFW_FALSE && !dragging) queue<&Input::send_move>(from, -FLT_MAX, -FLT_MAX);
    });
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
        if (input_of(from) == nullptr) return;
        for (const char* const path : std::span(paths, count))
            input_of(from)->dropped_.push_back(path_from_utf8(path));
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) {
        if (input_of(from) != nullptr) input_of(from)->exposed_ = true;
    });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* from, int, int) {
        if (input_of(from) != nullptr) input_of(from)->exposed_ = true;
    });
}

Input::~Input() {
    glfwSetWindowUserPointer(window_, nullptr);
}

void Input::deliver() {
    presses_.clear();
    exposed_ = false;
    moved_ = false;
    held_frames_ = ImGui::GetIO().WantTextInput ? 0 : std::max(held_frames_ - 1, 0);
    while (held_frames_ == 0 && !events_.empty()) {
        const Delivery delivery = events_.front()();
        if (delivery != Delivery::deferred) events_.pop_front();
        if (delivery != Delivery::shared) break;
    }
#if IMGUI_VERSION_NUM < 18700
    // This backend has just polled the mouse as it is now, ahead of the queue.
    ImGui::GetIO().MousePos = cursor_;
    std::ranges::copy(buttons_, ImGui::GetIO().MouseDown);
#endif
}

Input::Delivery Input::send_key(int key, int scancode, int action, int modifiers) {
    const int legend = key_by_legend(key, scancode);
    // For Ctrl+Z and the like in a text box. The newer backends look the legend up themselves.
    ImGui_ImplGlfw_KeyCallback(window_, IMGUI_VERSION_NUM < 18700 ? legend : key, scancode, action,
                               modifiers);
    // X11 gives a modifier's own event the modifiers as they were before it.
    const int own = modifier_of(key);
    restate_modifiers(action == GLFW_RELEASE ? modifiers & ~own : modifiers | own);
    if (action != GLFW_RELEASE) presses_.push_back({legend, modifiers, action == GLFW_REPEAT});
    // Typing arrives as letters, so only keys that do something else need a frame of their own.
    const bool types = key < GLFW_KEY_ESCAPE && (modifiers & GLFW_MOD_CONTROL) == 0;
    return types || action == GLFW_REPEAT ? Delivery::shared : Delivery::last;
}

Input::Delivery Input::send_letter(unsigned code) {
    ImGui_ImplGlfw_CharCallback(window_, code);
    // A letter comes just after the key that typed it, whose own legend may be another shortcut.
    // Many layouts need Shift or AltGr for a digit or a bracket.
    if (is_symbol(code)) {
        if (!presses_.empty()) presses_.pop_back();
        presses_.push_back({static_cast<int>(code)});
    }
    return Delivery::shared;
}

Input::Delivery Input::send_button(int button, int action, int modifiers) {
    // A drag must be seen where it ended before it is let go.
    if (moved_) return Delivery::deferred;
    ImGui_ImplGlfw_MouseButtonCallback(window_, button, action, modifiers);
    restate_modifiers(modifiers);
    if (button < std::ssize(buttons_)) buttons_[button] = action == GLFW_PRESS;
    return Delivery::last;
}

Input::Delivery Input::send_move(double x, double y) {
    moved_ = true;
    cursor_ = {static_cast<float>(x), static_cast<float>(y)};
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddMousePosEvent(cursor_.x, cursor_.y);
#endif
    return Delivery::shared;
}

Input::Delivery Input::send_scroll(double x, double y) {
    ImGui_ImplGlfw_ScrollCallback(window_, x, y);
    return Delivery::shared;
}

}  // namespace springwater::ui
