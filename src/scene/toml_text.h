#pragma once

#include "scene/load.h"
#include "scene/toml.h"

namespace springwater {

/// Parses a scene's text as TOML. Throws an InputError that quotes the line at fault.
toml::table parse_toml(const SceneText& source);

}  // namespace springwater
