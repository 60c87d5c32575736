#include "playback/settling.h"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "scene/table/schema.h"
#include "sim/water/feel.h"

namespace springwater {
namespace {

/// A lap that differs from the last by less than this has settled.
constexpr double settled = 1e-5;
/// A seam smaller than this is a twentieth of a pixel, and not worth a word.
constexpr double visible = 1e-3;
/// Water that takes longer than this to halve its waves is not waited for.
constexpr double longest_half_life = 30;
/// Waves nudge whatever floats. A body that they move by less than this, in units per second, is
/// not going anywhere, and is moored so that the loop can close.
constexpr double slow_creep = 0.03;

double half_life_of(const PoolDef& pool, double tick_rate) {
    return feel_of(pool.springs, tick_rate).half_life.value_or(HUGE_VAL);
}

/// Each lap adds a copy of every body that has a lifetime, so the wait for those grows with the
/// square of it. This is the most that is spent on it, in ticks times copies.
constexpr double longest_pile_up = 500'000;

/// Long enough for whatever can settle to do so. Any longer would only let bodies drift away.
Tick settling_time(const Scene& scene) {
    double seconds = 0;
    for (const PoolDef& pool : scene.pools) {
        const double half_life = half_life_of(pool, scene.tick_rate);
        // A river has to find its course, and a slosh to die away.
        constexpr double seconds_to_flow = 90;
        if (pool.flows()) seconds = std::max(seconds, seconds_to_flow);
        if (half_life <= longest_half_life)
            seconds = std::max({seconds, 22 * half_life, 12 * pool.look.foam_life});
    }
    double pile_up = 0;
    for (const BodyDef& body : scene.bodies) {
        const double lifetime = body.lifetime.value_or(0);
        seconds = std::max(seconds, lifetime);
        pile_up += std::max(0.0, lifetime / scene.time_of(lap_ticks(scene)) - 1) * lifetime *
                   scene.tick_rate;
    }
    return (pile_up > longest_pile_up ? 0 : scene.tick_at(seconds)) + lap_ticks(scene);
}

std::string piling_up(const Scene& scene) {
    const auto longest = std::ranges::max_element(scene.bodies, {}, &BodyDef::lifetime);
    const Item item =
        item_of(ItemKind::body, static_cast<std::size_t>(longest - scene.bodies.begin()));
    return fmt::format(
        "bodies pile up from lap to lap; shorten the lifetime of {}, or take it away",
        item.label(scene));
}

std::string unbalanced(const Scene& scene, std::size_t index, double gained) {
    return fmt::format(
        "{} {} {:.2g} square units in each lap; {}", item_of(ItemKind::pool, index).label(scene),
        gained > 0 ? "gains" : "loses", std::abs(gained),
        gained > 0 ? "let it overflow, give it a drain, or set its sources' discharge to 0"
                   : "pour in as much as leaves it");
}

std::string restless_water(const Scene& scene, std::size_t index) {
    const std::string label = item_of(ItemKind::pool, index).label(scene);
    if (half_life_of(scene.pools[index], scene.tick_rate) > longest_half_life)
        return fmt::format("{} has too little damping to settle; raise its damping", label);
    if (scene.pools[index].flows())
        return fmt::format(
            "{} flows differently in each lap; raise its viscosity, or take away its bodies",
            label);
    return fmt::format("{} does not repeat; take away its bodies, or its waves' keyframes", label);
}

bool ends_facing_as_it_began(const Track& angle, Tick lap) {
    const double turned =
        std::get<double>(angle.at(static_cast<double>(lap))) - std::get<double>(angle.at(0));
    return std::abs(std::remainder(turned, 360)) < 1e-9;
}

}  // namespace

Settling::Settling(const Simulation& simulation)
    : longest_wait_(settling_time(simulation.scene())), last_(sample(simulation)) {}

Settling::Sample Settling::sample(const Simulation& simulation) {
    Sample now;
    for (const Pool& pool : simulation.pools()) {
        std::vector<float>& values =
            now.surfaces.emplace_back(pool.heights().begin(), pool.heights().end());
        values.insert(values.end(), pool.springs().velocities().begin(),
                      pool.springs().velocities().end());
        now.volumes.push_back(pool.volume());
        // Foam is a share, and all of it shows about as much as a tenth of a unit.
        for (const float foam : pool.foam().cells()) values.push_back(0.1F * foam);
    }
    for (const Body& body : simulation.bodies()) now.bodies.push_back(body.pose());
    return now;
}

Seam Settling::compare(const Simulation& simulation, const Sample& now) const {
    const Scene& scene = simulation.scene();
    Seam water;
    for (std::size_t pool = 0; pool < now.surfaces.size(); ++pool) {
        const std::vector<float>& before = last_.surfaces[pool];
        double size = before.size() == now.surfaces[pool].size() ? 0 : 1;
        for (std::size_t i = 0; i < std::min(before.size(), now.surfaces[pool].size()); ++i)
            size = std::max<double>(size, std::abs(before[i] - now.surfaces[pool][i]));
        const double gained = now.volumes[pool] - last_.volumes[pool];
        const bool fills =
            scene.pools[pool].flows() && std::abs(gained) > visible * scene.pools[pool].width / 2;
        if (size > water.size)
            water = {size, fills ? unbalanced(scene, pool, gained) : restless_water(scene, pool)};
    }
    if (now.bodies.size() != last_.bodies.size())
        return {std::max(water.size, 1.0), piling_up(scene)};
    Seam solid;
    std::size_t place = 0;
    for (const Body& body : simulation.bodies()) {
        const Pose before = last_.bodies[place];
        const EventId event = simulation.instances()[place].event;
        const Pose after = now.bodies[place++];
        const double turned = std::remainder(after.angle - before.angle, 2 * std::numbers::pi);
        const double size =
            length(after.position - before.position) + std::abs(turned) * body.reach();
        if (size <= solid.size) continue;
        const char* const trouble =
            scene.bodies[event.index].lifetime
                ? "falls differently in each lap; keep it clear of other bodies"
                : "drifts; fix it, give it a lifetime, or move it with keyframes";
        solid = {size,
                 fmt::format("{} {}", item_of(ItemKind::body, event.index).label(scene), trouble)};
    }
    // A drifting body also keeps the water from repeating, and is the thing to mend.
    return solid.size > visible || solid.size > water.size
               ? Seam{std::max(solid.size, water.size), solid.cause, true}
               : water;
}

void Settling::follow(Simulation& simulation) {
    if (first_lap_) return;
    longest_flight_ = std::max(longest_flight_, simulation.quiet_from() - simulation.now());
    const Clock clock = simulation.clock();
    if (clock.in_lap() != 0) return;
    Sample now = sample(simulation);
    seam_ = compare(simulation, now);
    last_ = std::move(now);
    if (!driven_from_) {
        // The landings to repeat are those on water that is already much as it will be.
        if (clock.now < clock.lap + longest_flight_ ||
            (seam_.size > visible && clock.now < longest_wait_ / 3))
            return;
        simulation.repeat_landings();
        driven_from_ = clock.now + clock.lap;
    } else if (clock.now > *driven_from_ &&
               (seam_.size < settled || clock.now >= *driven_from_ + longest_wait_)) {
        const bool creeps = seam_.of_body && seam_.size >= settled &&
                            seam_.size < slow_creep * simulation.scene().time_of(clock.lap);
        if (creeps && !std::exchange(moored_, true)) {
            simulation.moor_bodies();
            driven_from_ = clock.now + simulation.scene().tick_at(60);
            return;
        }
        if (seam_.size < settled) simulation.repeat_surface();
        first_lap_ = clock.now + (longest_flight_ / clock.lap + 1) * clock.lap;
    }
}

std::optional<Seam> Settling::seam() const {
    return seam_.size > visible ? std::optional(seam_) : std::nullopt;
}

std::vector<std::string> jumps_in_loop(const Scene& scene) {
    std::vector<std::string> lines;
    std::set<std::string> told;
    const Animation animation(scene);
    for (const Track& track : animation.tracks()) {
        if (track.parameter->is<&Scene::time_scale>() || !track.changes(0, lap_ticks(scene)))
            continue;
        if (track.parameter->is<&BodyDef::angle>() &&
            ends_facing_as_it_began(track, lap_ticks(scene)))
            continue;
        // A material is many tracks, and gets one line.
        const std::string& key = scene.keyframes[*track.keys.back().keyframe].key;
        if (!told.insert(key).second) continue;
        lines.push_back(fmt::format(
            "{} jumps at the seam; give it a keyframe at {:g} s with the value that it starts with",
            key, scene.duration));
    }
    return lines;
}

}  // namespace springwater
