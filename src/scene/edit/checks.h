#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/table/parameter.h"

namespace springwater {

/// Values that are each allowed, but not together.
struct Conflict {
    Item item;
    std::vector<const Parameter*> keys;  ///< The item's parameters that are involved.
    std::string message;
};

/// The first reason why the scene cannot run, if there is one.
std::optional<Conflict> find_conflict(const Scene& scene);
/// Throws that as an InputError.
Scene checked(Scene scene);

/// What will run, but perhaps not as its author meant. One line each.
std::vector<std::string> warnings_for(const Scene& scene);

}  // namespace springwater
