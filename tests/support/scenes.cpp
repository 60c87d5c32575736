#include "support/scenes.h"

#include <cmath>
#include <sstream>

#include "core/error.h"
#include "io/text.h"
#include "scene/file/load.h"

namespace springwater::test {

Path source_folder() {
    return SPRINGWATER_SOURCE;
}

Scene scene_from(const std::string& toml, const std::vector<std::string>& overrides) {
    return parse_scene({toml, "test.toml"}, overrides);
}

std::string refusal_of(const std::string& toml, const std::vector<std::string>& overrides) {
    try {
        scene_from(toml, overrides);
        return "accepted";
    } catch (const InputError& error) {
        return error.what();
    }
}

void run_for(Simulation& simulation, Tick ticks) {
    for (Tick tick = 0; tick < ticks; ++tick) simulation.tick();
}

double amplitude(std::span<const float> heights) {
    return largest_difference(heights, std::vector<float>(heights.size()));
}

double largest_difference(std::span<const float> a, std::span<const float> b) {
    expect(a.size() == b.size(), "rows of the same length");
    double largest = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const double difference = std::abs(static_cast<double>(a[i]) - b[i]);
        if (std::isnan(difference)) return difference;
        largest = std::max(largest, difference);
    }
    return largest;
}

std::vector<std::vector<double>> csv_rows(std::string_view text) {
    std::istringstream lines{std::string(text.substr(text.find('\n') + 1))};
    std::vector<std::vector<double>> rows;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells(line);
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, ',');) {
            rows.back().push_back(parse_number(cell).value());
        }
    }
    return rows;
}

double random_in(Range range, std::mt19937& random) {
    const double share = static_cast<double>(random()) / std::mt19937::max();
    switch (random() % 8) {
        case 0: return range.min;
        case 1: return range.max;
        case 2:
        case 3:
        case 4: return range.min + range.size() * share * share * share;
        default: return range.min + range.size() * share;
    }
}

}  // namespace springwater::test
