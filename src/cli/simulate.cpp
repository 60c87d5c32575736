#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cli/commands.h"
#include "playback/simulation.h"

namespace springwater::cli {
namespace {

void print_nodes(const Simulation& simulation) {
    for (std::size_t index = 0; index < simulation.pools().size(); ++index) {
        const Pool& pool = simulation.pools()[index];
        for (std::size_t node = 0; node < pool.node_count(); ++node) {
            fmt::print("{},{},{},{:.12g},{},{}\n", simulation.now(), index, node, pool.node_x(node),
                       static_cast<float>(pool.node_y(node)), pool.node_velocity(node));
        }
    }
}

void print_bodies(const Simulation& simulation) {
    std::map<std::size_t, Pose> poses;
    auto instance = simulation.instances().begin();
    for (const Body& body : simulation.bodies()) poses[(instance++)->event.index] = body.pose();
    for (const auto& [index, pose] : poses) {
        fmt::print("{},{},{:.9g},{:.9g},{}\n", simulation.now(), index, pose.position.x,
                   pose.position.y, static_cast<float>(pose.angle));
    }
}

void print_volumes(const Simulation& simulation) {
    for (std::size_t index = 0; index < simulation.pools().size(); ++index)
        fmt::print("{},{},{:.12g}\n", simulation.now(), index, simulation.pools()[index].volume());
}

struct Table {
    std::string_view header;
    void (*print)(const Simulation&);
};

Table table_for(const SimulateCommand& command) {
    if (command.bodies) return {"tick,body,x,y,angle", print_bodies};
    if (command.volumes) return {"tick,pool,volume", print_volumes};
    return {"tick,pool,node,x,height,velocity", print_nodes};
}

}  // namespace

void run_simulate(const SimulateCommand& command) {
    constexpr double most_ticks = 1e9;
    const Tick ticks = *command.ticks.whole({0, most_ticks});
    const Tick every =
        command.every.whole({1, std::max(1.0, static_cast<double>(ticks))}).value_or(ticks);
    Simulation simulation(command.scene.load());

    const auto [header, print] = table_for(command);
    fmt::print("{}\n", header);
    if (ticks == 0) print(simulation);
    while (simulation.now() < ticks) {
        simulation.tick();
        if (simulation.now() % every == 0) print(simulation);
    }
}

}  // namespace springwater::cli
