#pragma once

#include "scene/table/parameter.h"

namespace springwater::ui {

/// Whether a parameter's key, heading or help has every word of `search`.
bool matches(const Section& section, const Parameter& parameter, std::string_view search);

}  // namespace springwater::ui
