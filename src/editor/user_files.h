#pragma once

#include <string>
#include <vector>

#include "scene/scene.h"

namespace springwater::ui {

/// What the user has kept in the settings folder.

/// The scenes last opened or saved that are still there, the latest first.
std::vector<Path> recent_files();
/// It is no loss if this fails, so it never throws.
void note_recent_file(const Path& file);

/// A look of the user's own. Its file is a scene with one pool.
struct UserMaterial {
    std::string name;
    Path file;
    PoolDef model;
};

/// By name. Files that cannot be read are left out.
std::vector<UserMaterial> user_materials();
/// Never replaces another. Returns its file. Throws InputError or SystemError.
Path save_material(const PoolDef& pool, std::string_view name);

}  // namespace springwater::ui
