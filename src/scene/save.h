#pragma once

#include <optional>
#include <string>

#include "scene/scene.h"

namespace springwater {

/// The scene as a file kept in `folder`: its main keys, and any others that are not at their
/// defaults. parse_scene() gives back an equal scene.
std::string to_toml(const Scene& scene, const Path& folder = {});

/// Replaces the file whole or not at all. Saving cannot keep comments or layout, so a file that
/// was not written by this function is first copied aside; the copy's path is returned.
/// Throws SystemError.
std::optional<Path> save_scene(const Scene& scene, const Path& file);

}  // namespace springwater
