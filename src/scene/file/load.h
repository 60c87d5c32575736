#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "scene/scene.h"

namespace springwater {

/// The text of a scene, and where it came from.
struct SceneText {
    std::string text;
    std::string name = "scene";  ///< What messages call it.
    std::optional<Path> file;    ///< None for a preset.
};

/// Finds the file `name` or, if there is no such file, the preset. Throws InputError.
SceneText find_scene(std::string_view name);

SceneText read_scene_file(const Path& file);

/// Reads a scene and applies `overrides`, each KEY=VALUE, as if the file had said them. Only
/// the pictures that are not in `pictures` are read, and they are added to it.
/// Throws an InputError that names the file, the line, the key and what is allowed.
Scene parse_scene(const SceneText& source, std::span<const std::string> overrides = {},
                  const std::shared_ptr<PictureStore>& pictures = std::make_shared<PictureStore>());

/// The preset that the window shows when it is given no scene.
inline constexpr std::string_view opening_preset = "lake";

/// The names of the scenes that are built into the program.
std::vector<std::string_view> preset_names();

std::optional<SceneText> find_preset(std::string_view name);

}  // namespace springwater
