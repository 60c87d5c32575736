#include "support/scenes.h"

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

std::vector<double> state_of(const Simulation& simulation) {
    std::vector<double> state;
    for (const Pool& pool : simulation.pools()) {
        state.insert(state.end(), pool.heights().begin(), pool.heights().end());
        state.insert(state.end(), pool.foam().cells().begin(), pool.foam().cells().end());
    }
    for (const Body& body : simulation.bodies())
        state.insert(state.end(),
                     {body.pose().position.x, body.pose().position.y, body.pose().angle});
    return state;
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

}  // namespace springwater::test
