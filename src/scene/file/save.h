#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "scene/scene.h"

namespace springwater {

/// The scene as a file kept in `folder`: its main keys, and any others that are not at their
/// defaults. parse_scene() gives back an equal scene.
std::string to_toml(const Scene& scene, const Path& folder = {});

/// When a save first copies aside the file that it replaces.
enum class Backup : std::uint8_t { if_handwritten, always };

/// Replaces the file whole or not at all. Saving cannot keep comments or layout, so a file that
/// was not written by this function is first copied aside; the copy's path is returned.
/// Throws SystemError, or InputError if the file is one of the scene's pictures.
std::optional<Path> save_scene(const Scene& scene, const Path& file,
                               Backup when = Backup::if_handwritten);

}  // namespace springwater
