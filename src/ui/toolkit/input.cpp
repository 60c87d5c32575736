#include "ui/toolkit/input.h"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>

#include <algorithm>

#include "ui/toolkit/keyboard.h"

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

}  // namespace

Input::Input(GLFWwindow* window) : window_(window) {
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int scancode, int action, int mods) {
        queue(from, Key{key, scancode, action, mods});
    });
    glfwSetCharCallback(window, [](GLFWwindow* from, unsigned code) { queue(from, Letter{code}); });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int mods) {
        queue(from, Button{button, action, mods});
    });
    glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) {
        queue(from, Move{{static_cast<float>(x), static_cast<float>(y)}});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* from, int entered) {
        // Where it has entered comes as a move. Asking would give where it is now, ahead of the
        // queue.
        const bool dragging = glfwGetMouseButton(from, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS ||
                              glfwGetMouseButton(from, GLFW_MOUSE_BUTTON_MIDDLE) == GLFW_PRESS;
        if (entered == GLFW_FALSE && !dragging) queue(from, Move{{-FLT_MAX, -FLT_MAX}});
    });
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
        if (of(from) == nullptr) return;
        for (const char* const path : std::span(paths, count))
            of(from)->dropped_.push_back(path_from_utf8(path));
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) {
        if (of(from) != nullptr) of(from)->exposed_ = true;
    });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* from, int, int) {
        if (of(from) != nullptr) of(from)->exposed_ = true;
    });
    glfwSetScrollCallback(window,
                          [](GLFWwindow* from, double x, double y) { queue(from, Scroll{x, y}); });
}

Input::~Input() {
    glfwSetWindowUserPointer(window_, nullptr);
}

Input* Input::of(GLFWwindow* window) {
    return static_cast<Input*>(glfwGetWindowUserPointer(window));
}

void Input::queue(GLFWwindow* window, Event event) {
    if (Input* const input = of(window)) input->events_.push_back(event);
}

void Input::deliver() {
    presses_.clear();

    exposed_ = false;
    bool moved = false;
    held_frames_ = ImGui::GetIO().WantTextInput ? 0 : std::max(held_frames_ - 1, 0);
    for (bool more = held_frames_ == 0; more && !events_.empty(); events_.pop_front()) {
        // A drag must be seen where it ended before it is let go.
        if (moved && std::holds_alternative<Button>(events_.front())) break;
        moved = moved || std::holds_alternative<Move>(events_.front());
        more = std::visit([this](const auto& event) { return send(event); }, events_.front());
    }
#if IMGUI_VERSION_NUM < 18700
    // This backend has just polled the mouse as it is now, ahead of the queue.
    ImGui::GetIO().MousePos = cursor_;
    std::ranges::copy(buttons_, ImGui::GetIO().MouseDown);
#endif
}

bool Input::send(const Key& key) {
    const int legend = key_by_legend(key.key, key.scancode);
    // For Ctrl+Z and the like in a text box. The newer backends look the legend up themselves.
    ImGui_ImplGlfw_KeyCallback(window_, IMGUI_VERSION_NUM < 18700 ? legend : key.key, key.scancode,
                               key.action, key.modifiers);
    // X11 gives a modifier's own event the modifiers as they were before it.
    const int own = modifier_of(key.key);
    restate_modifiers(key.action == GLFW_RELEASE ? key.modifiers & ~own : key.modifiers | own);
    if (key.action != GLFW_RELEASE) {
        presses_.push_back({legend, key.modifiers, key.action == GLFW_REPEAT});
    }
    // Typing arrives as letters, so only keys that do something else need a frame of their own.
    const bool types = key.key < GLFW_KEY_ESCAPE && (key.modifiers & GLFW_MOD_CONTROL) == 0;
    return types || key.action == GLFW_REPEAT;
}

bool Input::send(const Letter& letter) {
    ImGui_ImplGlfw_CharCallback(window_, letter.code);
    // A letter comes just after the key that typed it, whose own legend may be another shortcut.
    if (const std::optional<int> symbol = key_for_symbol(letter.code)) {
        if (!presses_.empty()) presses_.pop_back();
        presses_.push_back({*symbol});
    }
    return true;
}

bool Input::send(const Button& button) {
    ImGui_ImplGlfw_MouseButtonCallback(window_, button.button, button.action, button.modifiers);
    restate_modifiers(button.modifiers);
    if (button.button < std::ssize(buttons_)) buttons_[button.button] = button.action == GLFW_PRESS;
    return false;
}

bool Input::send(const Move& move) {
    cursor_ = move.to;
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddMousePosEvent(cursor_.x, cursor_.y);
#endif
    return true;
}

bool Input::send(const Scroll& scroll) {
    ImGui_ImplGlfw_ScrollCallback(window_, scroll.x, scroll.y);
    return true;
}

}  // namespace springwater::ui
