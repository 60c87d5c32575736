#pragma once

#include "scene/edit/checks.h"

// The checks of ground, containers and flow. They need a scene that has passed the others.
namespace springwater {

/// A container that is not there, has no hollow, or is given two pools.
std::optional<Conflict> container_conflict(const Scene& scene);
/// A pool that the ground leaves no room for, or that is filled from where there is none.
std::optional<Conflict> ground_conflict(const Scene& scene);
/// Keys of flow that do nothing as the scene stands, and volumes that do not fit.
void warn_of_flow(const Scene& scene, std::vector<std::string>& warnings);

}  // namespace springwater
