#pragma once

#include <string_view>

#include "scene/table/parameter.h"

namespace springwater::ui {

/// Whether `word`, in lower case, is one that people use for what a parameter does, though neither
/// its key nor its help may have it: "thick" for damping. It may be half typed, or have an ending.
bool is_everyday_word_for(const Parameter& parameter, std::string_view word);

}  // namespace springwater::ui
