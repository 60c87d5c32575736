#pragma once

#include <string>
#include <vector>

#include "playback/simulation.h"
#include "scene/table/parameter.h"
#include "support/numbers.h"

namespace springwater::test {

Path source_folder();

Scene scene_from(const std::string& toml, const std::vector<std::string>& overrides = {});

/// The message that refuses the scene, or "accepted".
std::string refusal_of(const std::string& toml, const std::vector<std::string>& overrides = {});

void run_for(Simulation& simulation, Tick ticks);

/// Every height, patch of foam and pose.
std::vector<double> state_of(const Simulation& simulation);

/// The rows of a CSV of numbers, without its header.
std::vector<std::vector<double>> csv_rows(std::string_view text);

}  // namespace springwater::test
