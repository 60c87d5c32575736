#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.h"
#include "sim/world.h"

namespace springwater::cli {
namespace {

void print_nodes(const World& world) {
    for (std::size_t index = 0; index < world.pools().size(); ++index) {
        const Pool& pool = world.pools()[index];
        for (std::size_t node = 0; node < pool.node_count(); ++node) {
            fmt::print("{},{},{},{:.12g},{},{}\n", world.now(), index, node, pool.node_x(node),
                       static_cast<float>(pool.def().top + pool.heights()[node]),
                       pool.node_velocity(node));
        }
    }
}

void print_bodies(const World& world) {
    std::vector<const Body*> bodies;
    for (const Body& body : world.bodies()) bodies.push_back(&body);
    std::ranges::sort(bodies, {}, &Body::index);
    for (const Body* body : bodies) {
        const Pose pose = body->pose();
        fmt::print("{},{},{:.9g},{:.9g},{}\n", world.now(), *body->index, pose.position.x,
                   pose.position.y, static_cast<float>(pose.angle));
    }
}

}  // namespace

void run(const SimulateCommand& command) {
    constexpr double most_ticks = 1e9;
    const Tick ticks = *command.ticks.whole({0, most_ticks});
    const Tick every =
        command.every.whole({1, std::max(1.0, static_cast<double>(ticks))}).value_or(ticks);
    World world(command.scene.load());

    const auto print = command.bodies ? print_bodies : print_nodes;
    fmt::print("{}\n", command.bodies ? "tick,body,x,y,angle" : "tick,pool,node,x,height,velocity");
    if (ticks == 0) print(world);
    while (world.now() < ticks) {
        world.tick();
        if (world.now() % every == 0) print(world);
    }
}

}  // namespace springwater::cli
