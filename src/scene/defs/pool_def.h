#pragma once

#include <optional>
#include <string>

#include "image/color.h"
#include "scene/defs/look.h"
#include "sim/water/pool_desc.h"
#include "sim/water/springs.h"

namespace springwater {

// What each member means is in its row of the parameter table, pool_parameters.cpp.

struct DropletSettings : SprayDesc {
    Color color = droplet_color_of(Material::water);
    Picture sprite;
    double stretch = 0.02;
    std::optional<double> z;

    bool operator==(const DropletSettings&) const = default;
};

struct PoolDef {
    std::string name;
    double left = -10;
    double width = 20;
    double top = 0;
    double bottom = -3;
    double z = -1;
    bool flow = false;
    std::string container;
    std::optional<Vec2> fill_from;
    std::optional<double> volume;
    double viscosity = PoolDesc().viscosity;
    SpringSettings springs;
    double wind = 0;
    BodyRule body_rule = BodyRule::momentum;
    double liquid_density = 1;
    double drag = 2;
    double current = 0;
    bool floor = true;
    bool walls = true;
    Material material = Material::water;
    Look look = look_of(Material::water);
    DropletSettings droplets;
    CrownDesc crown;

    /// Gives it the material's look and its kind of crown. Its place and its waves stay as they
    /// are.
    void apply_material(Material chosen) {
        material = chosen;
        look = look_of(chosen);
        droplets.color = droplet_color_of(chosen);
        crown = crown_of(chosen);
    }

    bool makes_crowns() const { return droplets.rule == DropletRule::crown; }
    bool flows() const { return flow || !container.empty(); }
    /// One that flows may start dry, with its top at or under its bottom.
    PoolShape shape() const {
        return {left, width, bottom,
                flows() ? std::max(top, std::nextafter(bottom, HUGE_VAL)) : top};
    }
    std::size_t node_count() const { return edge_count(width, springs.node_density) + 1; }
    /// Whether something whose `pool` key is `wanted` acts on it.
    bool answers_to(std::string_view wanted) const { return wanted.empty() || wanted == name; }
    bool operator==(const PoolDef&) const = default;
};

}  // namespace springwater
