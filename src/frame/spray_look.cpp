#include "frame/spray_look.h"

namespace springwater {
namespace {

/// The pool whose liquid a source is made of: the nearest of those that it meets.
std::optional<std::size_t> pool_of(const SourceDef& source, const Scene& scene) {
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < scene.pools.size(); ++index) {
        const PoolDef& pool = scene.pools[index];
        if (pool.answers_to(source.pool) && (!nearest || pool.z < scene.pools[*nearest].z))
            nearest = index;
    }
    return nearest;
}

SprayLook look_of(const SourceDef& source, Owner owner, const Scene& scene) {
    const std::optional<std::size_t> index = pool_of(source, scene);
    static const PoolDef no_pool;
    const PoolDef& pool = index ? scene.pools[*index] : no_pool;
    Color liquid = pool.droplets.color;
    const bool rain = owner.kind == Owner::Kind::rain;
    if (rain) liquid.a /= 2;
    SprayLook look{owner, source.color.value_or(liquid), source.stretch, source.z.value_or(pool.z)};
    look.pool = index;
    look.ribbon_color = source.color;
    look.ribbon_z = look.z;
    if (rain || owner.bubbly() || !source.merge) return look;
    if (owner.kind != Owner::Kind::drip) look.mist = pool.look.mist;
    // With no pool to draw them as its liquid, they are drawn one by one.
    look.merge = index ? pool.look.merge : 0;
    if (look.merge > 0) look.merges_with = index;
    return look;
}

}  // namespace

void list_spray_looks(const Scene& scene, std::vector<SprayLook>& looks) {
    looks.clear();
    for (std::size_t index = 0; index < scene.pools.size(); ++index) {
        const PoolDef& pool = scene.pools[index];
        const DropletSettings& droplets = pool.droplets;
        SprayLook& look = looks.emplace_back(
            SprayLook{{Owner::Kind::pool, index},
                      droplets.color,
                      droplets.stretch,
                      droplets.z.value_or(droplets.rule == DropletRule::article ? 5 : pool.z)});
        look.pool = index;
        look.ribbon_z = pool.z;
        if (droplets.sprite) {
            look.sprite = &droplets.sprite;
        } else if (pool.makes_crowns()) {
            look.mist = pool.look.mist;
            look.beads = true;
        } else {
            look.mist = pool.look.mist;
            look.merge = pool.look.merge;
            if (look.merge > 0) look.merges_with = index;
        }
        looks.push_back({{Owner::Kind::trail, index}, droplets.color, 0, pool.z});
    }
    for_sources(scene, [&](const auto& def, Owner owner) {
        looks.push_back(look_of(def.source, owner, scene));
    });
}

}  // namespace springwater
