#pragma once

#include "scene/file/load.h"
#include "scene/file/toml.h"

namespace springwater {

/// Parses a scene's text as TOML. Throws an InputError that quotes the line at fault.
toml::table parse_toml(const SceneText& source);

}  // namespace springwater
