#pragma once

#include <random>
#include <span>
#include <string>
#include <vector>

#include "playback/simulation.h"
#include "scene/table/parameter.h"

namespace springwater::test {

Path source_folder();

Scene scene_from(const std::string& toml, const std::vector<std::string>& overrides = {});

/// The message that refuses the scene, or "accepted".
std::string refusal_of(const std::string& toml, const std::vector<std::string>& overrides = {});

void run_for(Simulation& simulation, Tick ticks);

/// The furthest that any node is from its rest level. It is NaN if any height is.
double amplitude(std::span<const float> heights);

double largest_difference(std::span<const float> a, std::span<const float> b);

/// The rows of a CSV of numbers, without its header.
std::vector<std::vector<double>> csv_rows(std::string_view text);

/// Anywhere in `range`, with its two ends and its small numbers made likely.
double random_in(Range range, std::mt19937& random);

}  // namespace springwater::test
