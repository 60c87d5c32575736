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
                       static_cast<float>(pool.shape().level() + pool.heights()[node]),
                       pool.node_velocity(node));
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

}  // namespace

void run_simulate(const SimulateCommand& command) {
    constexpr double most_ticks = 1e9;
    const Tick ticks = *command.ticks.whole({0, most_ticks});
    const Tick every =
        command.every.whole({1, std::max(1.0, static_cast<double>(ticks))}).value_or(ticks);
    Simulation simulation(command.scene.load());

    const auto print = command.bodies ? print_bodies : print_nodes;
    fmt::print("{}\n", command.bodies ? "tick,body,x,y,angle" : "tick,pool,node,x,height,velocity");
    if (ticks == 0) print(simulation);
    while (simulation.now() < ticks) {
        simulation.tick();
        if (simulation.now() % every == 0) print(simulation);
    }
}

}  // namespace springwater::cli
