#include "playback/descriptors.h"

#include <algorithm>
#include <numbers>

#include "frame/spray_look.h"
#include "scene/ground.h"

namespace springwater {
namespace {

std::bitset<limits::pools> pools_called(std::string_view name, const Scene& scene) {
    std::bitset<limits::pools> pools;
    for (PoolIndex pool = 0; pool < scene.pools.size(); ++pool)
        pools[pool] = scene.pools[pool].answers_to(name);
    return pools;
}

/// Adds the streams of drops that each kind of source comes down to.
class SourceLister {
public:
    SourceLister(const Scene& scene, std::vector<SourceDesc>& descs)
        : scene_(scene), descs_(descs) {}

    void operator()(const RainDef& rain, Owner owner) {
        const std::vector<Range> areas = areas_under(rain);
        double total = 0;
        for (const Range area : areas) total += area.size();
        for (const Range area : areas) {
            const double slant = radians(rain.slant);
            const Vec2 ground(area.middle(), level_under(area, rain.source));
            add(rain.source, owner,
                {.origin = ground + Vec2(-std::tan(slant), 1) * rain.height,
                 .width = area.size(),
                 .rate = total > 0 ? rain.rate * area.size() / total : rain.rate,
                 .speed = {0.85 * rain.speed, 1.15 * rain.speed},
                 .aim = std::numbers::pi - slant,
                 .samples = 32});
        }
    }

    void operator()(const DripDef& drip, Owner owner) {
        add(drip.source, owner,
            {.emission = Emission::drip,
             .origin = drip.position,
             .rate = 1 / drip.period,
             .gravity = scene_.gravity});
    }

    void operator()(const WaterfallDef& fall, Owner owner) {
        add(fall.source, owner,
            {.origin = fall.position,
             .width = fall.width,
             .rate = fall.rate,
             .carry = fall.velocity,
             .speed = {0, 0.15 + 0.08 * length(fall.velocity)},
             .angle_spread = std::numbers::pi,
             .gravity = scene_.gravity,
             .discharge = fall.width * length(fall.velocity)});
    }

    void operator()(const FountainDef& fountain, Owner owner) {
        add(fountain.source, owner,
            {.emission = Emission::jet,
             .origin = fountain.position,
             .width = fountain.source.size,
             .rate = fountain.rate,
             .speed = {0.8 * fountain.speed, 1.05 * fountain.speed},
             .aim = radians(fountain.aim),
             .angle_spread = radians(fountain.angle_spread),
             .gravity = scene_.gravity});
    }

    void operator()(const BubblesDef& bubbles, Owner owner) {
        add(bubbles.source, owner,
            {.emission = Emission::bubbles,
             .origin = bubbles.position,
             .width = bubbles.width,
             .rate = bubbles.rate,
             .speed = {0.75 * bubbles.speed, 1.25 * bubbles.speed},
             .angle_spread = radians(6)});
    }

private:
    void add(const SourceDef& source, Owner owner, SourceDesc desc) {
        desc.running = {source.time, source.time + source.duration.value_or(HUGE_VAL)};
        desc.size = source.size;
        desc.ripple = source.ripple;
        desc.spray = source.spray;
        if (source.discharge) desc.discharge = source.discharge;
        desc.ribbon = source.form == Form::ribbon;
        desc.pools = pools_called(source.pool, scene_);
        desc.owner = owner;
        desc.key = scene_.key()
                       .with(static_cast<int>(owner.kind))
                       .for_thing(source.name, {source.time, desc.origin.x, desc.origin.y});
        descs_.push_back(desc);
    }

    /// Where rain falls: on its own span, or on those that the pools cover.
    std::vector<Range> areas_under(const RainDef& rain) const {
        std::vector<Range> spans;
        for (const PoolDef& pool : scene_.pools) {
            if (pool.answers_to(rain.source.pool)) spans.push_back(pool.shape().extent());
        }
        if (spans.empty()) spans.push_back(PoolShape().extent());
        std::ranges::sort(spans, {}, &Range::min);
        std::vector<Range> areas{spans.front()};
        for (const Range span : spans) {
            if (span.min > areas.back().max) areas.push_back(span);
            areas.back() = areas.back().joined(span);
        }
        if (!rain.left && !rain.width) return areas;
        const double left = rain.left.value_or(areas.front().min);
        return {{left, rain.width ? left + *rain.width : std::max(left, areas.back().max)}};
    }

    double level_under(Range area, const SourceDef& source) const {
        std::optional<double> highest;
        for (const PoolDef& pool : scene_.pools) {
            const PoolShape shape = pool.shape();
            if (!pool.answers_to(source.pool) || !shape.extent().overlaps(area)) continue;
            highest = std::max(shape.level(), highest.value_or(shape.level()));
        }
        return highest.value_or(0);
    }

    const Scene& scene_;
    std::vector<SourceDesc>& descs_;
};

}  // namespace

WorldDesc world_desc(const Scene& scene, const Playback& playback) {
    return {scene.tick_rate, scene.gravity, playback.loops ? lap_ticks(scene) : 0, scene.key()};
}

PoolDesc pool_desc(const Scene& scene, PoolIndex index, double level, const Playback& playback) {
    const PoolDef& pool = scene.pools[index];
    return {.shape = pool.shape(),
            .springs = pool.springs,
            .waves = waves_on(scene, pool, level, scene.time_of(world_desc(scene, playback).lap)),
            .foam_life = pool.look.foam > 0 ? std::optional(pool.look.foam_life) : std::nullopt,
            .wind = pool.wind,
            .spray = static_cast<const SprayDesc&>(pool.droplets),
            .crown = pool.makes_crowns() ? pool.crown : CrownDesc(),
            .body_rule = pool.body_rule,
            .liquid_density = pool.liquid_density,
            .drag = pool.drag,
            .current = pool.current,
            .floor = pool.floor && pool.container.empty(),
            .walls = pool.walls && pool.container.empty(),
            .flow = pool.flows(),
            .contained = !pool.container.empty(),
            .fill_from = pool.fill_from,
            .volume = pool.volume,
            .viscosity = pool.viscosity,
            .endless = playback.tiles,
            .z = pool.z};
}

std::vector<SourceDesc> source_descs(const Scene& scene) {
    std::vector<SourceDesc> descs;
    for_sources(scene, SourceLister(scene, descs));
    return descs;
}

std::vector<DrainDesc> drain_descs(const Scene& scene) {
    std::vector<DrainDesc> descs;
    descs.reserve(scene.drains.size());
    for (const DrainDef& drain : scene.drains) {
        descs.push_back({drain.position,
                         drain.width,
                         drain.discharge,
                         {drain.time, drain.time + drain.duration.value_or(HUGE_VAL)},
                         pools_called(drain.pool, scene)});
    }
    return descs;
}

std::shared_ptr<const Outline> outline_of(const Scene& scene, const BodyDef& body) {
    if (body.shape == Shape::circle) return Outline::circle(body.radius, body.blocks_water);
    BodyShape shape = shape_of(scene, body);
    return Outline::polygon(std::move(shape.contours), std::move(shape.hollow));
}

Matter matter_of(const Scene& scene, const BodyDef& body, std::shared_ptr<const Outline> outline) {
    return {std::move(outline),
            body.density,
            body.friction,
            body.bounce,
            body.lock_rotation,
            blocks_water(scene, body),
            body.steps_in_cycle() > 0,
            body.collides};
}

Pose pose_of(const BodyDef& body) {
    return {body.position, radians(body.angle)};
}

BodyDesc body_desc(const Scene& scene, const BodyDef& body, bool driven) {
    const BodyType undriven = body.fixed ? BodyType::fixed : BodyType::loose;
    return {matter_of(scene, body, outline_of(scene, body)),
            driven ? BodyType::driven : undriven,
            pose_of(body),
            {body.velocity, radians(body.spin)},
            scene.key().for_thing(body.name, {body.time, body.position.x, body.position.y})};
}

}  // namespace springwater
