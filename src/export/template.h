#pragma once

#include <span>
#include <string>
#include <string_view>

#include "export/recipe.h"
#include "io/embedded.h"

namespace springwater {

/// The engines' scripts, each named by its folder and file: "unity/SpringSurface.cs".
std::span<const EmbeddedFile> template_files();

/// Replaces each `${look/color}` with that value of the recipe, as JSON writes it. A line with a
/// star in a path, as in `${waves/*/speed}`, is repeated for each item of the list.
std::string filled(std::string_view text, const Recipe& recipe);

}  // namespace springwater
