#pragma once

#include <optional>

namespace springwater::ui {

/// GLFW names a key by where it is on a US keyboard. This gives the code of what is printed on it
/// in the user's layout, or GLFW_KEY_UNKNOWN. What the layout lacks stays where the US one has it:
/// the Latin letters on a Russian keyboard, and the digits on a French one.
int key_by_legend(int key, int scancode);

/// The code of a digit or a bracket that has been typed. Many layouts need Shift or AltGr for
/// those.
std::optional<int> key_for_symbol(char32_t typed);

}  // namespace springwater::ui
