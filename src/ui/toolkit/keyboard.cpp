#include "ui/toolkit/keyboard.h"

#include <GLFW/glfw3.h>

#include <string_view>

namespace springwater::ui {
namespace {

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

}  // namespace

int key_by_legend(int key, int scancode) {
    if (key == GLFW_KEY_SPACE || key >= GLFW_KEY_ESCAPE) return key;
    if (const std::optional<int> legend = legend_of(key, scancode)) return *legend;
    return layout_has(key) ? GLFW_KEY_UNKNOWN : key;
}

std::optional<int> key_for_symbol(char32_t typed) {
    return is_symbol(typed) ? std::optional(static_cast<int>(typed)) : std::nullopt;
}

}  // namespace springwater::ui
