#include "editor/new_pool.h"

#include <algorithm>

#include "core/error.h"
#include "scene/edit/edit.h"
#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

constexpr double open_water_density = 20;  // Nodes per unit.

/// How large the details of liquid in a container of this width are, beside those of open water.
double detail_for_width(double width) {
    return std::clamp(std::sqrt(width / 8), 0.15, 1.0);
}

template <auto Member>
double allowed_for(double value) {
    return parameter_of<Member>().range.clamp(rounded_to(value, 0.001));
}

/// The model's liquid, without its place or its weather, and with details of this size.
PoolDef same_liquid(const PoolDef* model, double detail) {
    const PoolDef plain;
    const PoolDef& from = model != nullptr ? *model : plain;
    PoolDef pool{.viscosity = from.viscosity,
                 .springs = {.node_density = open_water_density, .integrator = Integrator::verlet},
                 .liquid_density = from.liquid_density,
                 .drag = from.drag,
                 .material = from.material,
                 .look = from.look,
                 .droplets = from.droplets,
                 .crown = from.crown};
    pool.droplets.rule = DropletRule::crown;
    const double ratio = detail / (from.container.empty() ? 1 : detail_for_width(from.width));
    if (ratio == 1) return pool;
    pool.look.scale = allowed_for<&Look::scale>(ratio * from.look.scale);
    pool.look.line_width = allowed_for<&Look::line_width>(ratio * from.look.line_width);
    pool.look.glow_reach = allowed_for<&Look::glow_reach>(ratio * from.look.glow_reach);
    pool.droplets.size = allowed_for<&DropletSettings::size>(ratio * from.droplets.size);
    pool.droplets.speed =
        allowed_for<&DropletSettings::speed>(std::sqrt(ratio) * from.droplets.speed);
    return pool;
}

}  // namespace

PoolDef pool_for_ground(const PoolDef* model) {
    PoolDef pool = same_liquid(model, 1);
    if (model != nullptr && model->container.empty()) {
        pool.springs = model->springs;
        pool.z = model->z;
    }
    pool.flow = true;
    return pool;
}

PoolDef pool_for_vessel(const PoolDef* model, const BodyDef& body, const Vessel& vessel,
                        double level) {
    const double detail = detail_for_width(bounds_of(body.outline(true)).x.size());
    PoolDef pool = same_liquid(model, detail);
    pool.container = body.name;
    pool.volume = tidy_volume(vessel.filled_to(level).volume());
    pool.top = allowed_for<&PoolDef::top>(vessel.levels().clamp(level));
    pool.z = allowed_for<&PoolDef::z>(std::max(pool.z, body.z + 0.5));

    // The flow does the sloshing, so the springs carry only quick, small ripples.
    pool.viscosity = std::max(pool.viscosity, 1.0);
    pool.springs.springconstant = 0.06;
    pool.springs.damping = 0.08;
    pool.springs.spread = 0.012;
    pool.springs.node_density = std::round(open_water_density / detail);
    pool.springs.reference_density = std::round(pool.springs.node_density / 4);
    // These belong to open water under a sky.
    pool.look.band = pool.look.reflection = pool.look.refraction = pool.look.shafts = 0;
    return pool;
}

void add_pool(Scene& scene, PoolDef pool) {
    if (scene.pools.size() >= limits::pools)
        throw InputError("the limit is {} pools; delete one to make another", limits::pools);
    scene.pools.push_back(std::move(pool));
}

std::string free_name(const Scene& scene, ItemKind kind, const std::string& wanted) {
    const bool taken = std::ranges::any_of(section(kind).items(scene),
                                           [&](Item item) { return item.name(scene) == wanted; });
    return taken ? unused_name(scene, section(kind), wanted) : wanted;
}

}  // namespace springwater::ui
