#include <fmt/format.h>

#include "cli/commands.h"
#include "scene/table/schema.h"
#include "sim/water/feel.h"

namespace springwater::cli {

void run_check(const SceneArgument& argument) {
    const auto seconds_or = [](std::optional<double> seconds, const char* otherwise) {
        return seconds ? fmt::format("{:.2f} s", *seconds) : otherwise;
    };
    const Scene scene = argument.load();
    fmt::print("{} is valid\n", argument.name);
    for (const Item item : section(ItemKind::pool).items(scene)) {
        const PoolDef& pool = scene.pools[item.index];
        const Feel feel = feel_of(pool.springs, scene.tick_rate);
        fmt::print("{}: {} nodes\n", item.label(scene), pool.node_count());
        fmt::print("  top wave speed  {:.2f} units/s\n", feel.wave_speed);
        fmt::print("  bob period      {}\n", seconds_or(feel.bob_period, "none (overdamped)"));
        fmt::print("  half-life       {}\n", seconds_or(feel.half_life, "none (it never settles)"));
    }
}

}  // namespace springwater::cli
