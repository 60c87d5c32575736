#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "scene/file/load.h"

namespace springwater {

/// The preset that the window shows when it is given no scene.
inline constexpr std::string_view opening_preset = "lake";

/// The names of the scenes that are built into the program.
std::vector<std::string_view> preset_names();

std::optional<SceneText> find_preset(std::string_view name);

}  // namespace springwater
