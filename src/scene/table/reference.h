#pragma once

#include <string>

namespace springwater {

/// The parameter table as a Markdown page: docs/scene-keys.md.
std::string keys_reference();

}  // namespace springwater
