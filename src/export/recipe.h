#pragma once

#include <nlohmann/json_fwd.hpp>

#include "scene/scene.h"

namespace springwater {

/// All that a game needs to know of one pool. It is the whole of the `json` export, and the values
/// that fill the other engines' templates.
using Recipe = nlohmann::ordered_json;

Recipe recipe_for(const Scene& scene, std::size_t pool);

}  // namespace springwater
