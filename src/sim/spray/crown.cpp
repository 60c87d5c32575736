#include "sim/spray/crown.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "sim/spray/lifetime.h"

namespace springwater {
namespace {

/// The splash that a hit asks for, before the pool's own keys direct it.
struct Form {
    PoolIndex pool = 0;
    double x = 0;
    double width = 0;   ///< Of what struck.
    double height = 0;  ///< That its fingers reach.
    double flare = 0.52;
    double lean = 0;
    double peak = 0;
    double froth = 0;
    double jet = 0;       ///< Its speed, as a share of the walls'.
    double carry = 0;     ///< Units per second at which it all moves along.
    double drops = 1;     ///< Multiplies their number.
    bool single = false;  ///< It has no far wall.
    bool rings = false;   ///< Some of its beads are followed to where they land.
    double ripple = 0;
    std::optional<int> droplets;
    std::optional<Striker> striker;
    RandomKey key;
};

/// height = 0.43 u^0.8 width^0.4, where u = speed / (1 + speed / 40) levels off for a bullet.
double height_for(double speed, double width) {
    return 0.43 * std::pow(speed / (1 + speed / 40), 0.8) * std::pow(width, 0.4);
}

/// A column of liquid that is lifted from below: narrow, and tallest in the middle.
Form as_plume(Form form) {
    form.height *= 1.9;
    form.flare = 0.27;
    form.peak = 0.5;
    form.froth = 0.9;
    form.drops *= 1.3;
    return form;
}

std::optional<Form> form_of_blow(Form form, const Hit& hit, double tick_rate) {
    // The limits are for each tick, as a splash's velocity is, so they hold at any tick rate.
    if (std::abs(hit.velocity) < 0.04 || hit.width < 0.08) return std::nullopt;
    form.height = height_for(std::max(std::abs(hit.velocity) * tick_rate, 2.0), form.width);
    if (hit.velocity > 0) return as_plume(form);
    form.jet = 1;
    form.lean = 0.4 * (hit.key.uniform(7) - 0.5);
    form.peak = -0.45 * ramp(1.2, 3, form.width);
    return form;
}

// A light body is stopped at the surface, so it throws less, and leaves no hollow to make a jet.
std::optional<Form> form_of_body(Form form, const Hit& hit, const Pool& pool) {
    const Striker& body = hit.striker.value();
    // One that lies mostly over a bank strikes only where it is wet.
    if (body.across.size() > 0 && is_open_at(pool, body.across.middle(), 0)) {
        form.x = body.across.middle();
        form.width = body.across.size();
    }
    form.lean = std::clamp(1.6 * hit.sideways / body.speed, -1.0, 1.0);
    form.striker = body;
    if (hit.cause == Cause::exit) {
        form.width *= 0.55;
        form.height = 0.55 * height_for(body.speed, form.width);
        form = as_plume(form);
        form.froth = 0.2;
        return form;
    }
    form.height = height_for(body.speed * (0.55 + 0.9 * body.heft), std::min(form.width, 3.0));
    form.jet = ramp(0.35, 0.6, body.heft) * ramp(2, 5, body.speed);
    // A wide body sends the liquid out at its sides, and none passes through one that blocks it.
    const double breadth = ramp(0.35, 1.1, form.width / form.height);
    form.peak = body.blocks_water ? -0.85 : -0.6 * breadth;
    form.flare += 0.3 * breadth;
    return form;
}

/// What goes on for many ticks makes a small sheet every so often, and they overlap.
std::optional<Form> form_of_run(Form form, const Hit& hit, double room, Clock clock,
                                double tick_rate) {
    constexpr double seconds_apart = 0.08;
    if (clock.in_lap() % std::max<Tick>(1, std::llround(seconds_apart * tick_rate)) != 0)
        return std::nullopt;
    const double speed = std::abs(hit.velocity) * tick_rate;
    const double strength = std::min(hit.share * tick_rate / 15, 1.0);
    const double dice = hit.key.uniform(7);
    form.single = true;
    form.rings = false;
    form.drops = 0.5;
    form.peak = 0.35;
    form.froth = hit.cause == Cause::skim ? 0.3 : 0.8;
    form.width = std::max(form.width, 0.1);
    form.height = (0.6 + 0.5 * dice) * std::sqrt(strength) * height_for(speed, 0.04);
    if (hit.cause == Cause::skim) {
        form.carry = 0.65 * hit.sideways;
        form.lean = std::clamp(hit.sideways / 6, -0.5, 0.5);
        form.height *= 2.1;
        form.drops = 0.3;
    } else if (hit.cause == Cause::pour) {
        // It boils up on one side of the stream and then on the other.
        const double side = 2 * hit.key.uniform(8) - 1;
        form.x += 0.6 * side * form.width;
        form.lean = side;
        form.flare = 0.7;
    } else {
        form.lean = std::clamp(hit.sideways, -1.0, 1.0);
        form.height *= 2.5;
    }
    // A trickle churns little, and a glass has room for less than a lake.
    if (hit.cause == Cause::pour) form.height = std::min(form.height, 0.1 + 3.5 * hit.width);
    form.height = std::min(form.height, 0.1 * room);
    return form;
}

/// A running foot kicks up a sheet, which leans and travels the way that it is going.
std::optional<Form> form_of_step(Form form, const Hit& hit, double tick_rate) {
    form.height = hit.share * (0.33 + 0.25 * hit.key.uniform(7)) *
                  height_for(std::abs(hit.velocity) * tick_rate, form.width);
    form.lean = std::clamp(hit.sideways / 4, -0.6, 0.6);
    form.carry = 0.3 * hit.sideways;
    form.flare = 0.6;
    form.froth = 0.5;
    return form;
}

/// A ring is drawn for as long as its burst lasts, so it is given one of a single small drop.
void add_ring(Hit step, std::span<const Pool> pools, double tick_rate, std::vector<Burst>& bursts) {
    constexpr double seconds_to_spread = 0.5;
    step.droplets = 1;
    step.velocity = -1 / tick_rate;
    step.sideways = step.ripple = 0;
    std::optional<Burst> burst = burst_for(step, pools, tick_rate);
    if (!burst) return;
    burst->record.radius /= 2;
    burst->span = std::max(burst->span, seconds_to_spread);
    burst->ring = 0.33 * step.width;
    bursts.push_back(*burst);
}

std::optional<Form> form_of(const Hit& hit, const Pool& pool, Clock clock, double tick_rate) {
    const Form form{.pool = hit.pool,
                    .x = hit.x,
                    .width = std::min(hit.width, pool.shape().width()),
                    .rings = true,
                    .ripple = hit.ripple,
                    .droplets = hit.droplets,
                    .key = hit.key};
    switch (hit.cause) {
        case Cause::splash: return form_of_blow(form, hit, tick_rate);
        case Cause::entry:
        case Cause::exit: return form_of_body(form, hit, pool);
        case Cause::skim:
        case Cause::pour:
        case Cause::surf: return form_of_run(form, hit, pool.shape().width(), clock, tick_rate);
        case Cause::step: return form_of_step(form, hit, tick_rate);
        case Cause::graze: break;
    }
    return std::nullopt;
}

/// What its fingers reach, once the pool's keys have directed it.
double directed_height(const Form& form, const PoolDesc& pool) {
    return form.height * pool.crown.height * pool.spray.speed * pool.spray.speed;
}

/// A sticky liquid is slowed by weakening its gravity, so it reaches the same height.
double gravity_on_sheet(const PoolDesc& pool) {
    constexpr double least = 0.5;  // With none, a sheet would never come down.
    return std::max(pool.spray.gravity, least) / (1 + 1.3 * pool.crown.stickiness);
}

/// The air slows a sheet at this rate for each rise, so that it bursts up and then hangs. It leaves
/// that much faster to make up for it.
constexpr double sheet_drag = 0.9;
constexpr double burst_speed = 1.3;

// The fingers reach about two thirds of v² / 2g. A larger splash has more of them, which are finer
// for its size, and it is whiter and tears sooner. A small one is a low, open flick.
glsl::Crown near_wall_of(const Form& form, const PoolDesc& pool) {
    const CrownDesc& keys = pool.crown;
    const double height = directed_height(form, pool);
    const double radius = 0.58 * form.width + (form.peak > 0 ? 0.05 : 0.1) * height;
    const double size = (height + form.width) / 2.6;
    const double gravity = gravity_on_sheet(pool);
    const double speed = std::sqrt(3 * gravity * height);
    const double webs = std::clamp(std::round(keys.fingers / 2 * std::pow(size, 0.4)), 2.0, 32.0);
    const double girth = 0.04 * keys.thickness * std::pow(height / 2, 0.55);
    const double tearing = keys.tearing * std::pow(size, 0.2);
    const auto single = [](double value) { return static_cast<float>(value); };
    return {.key = form.key.with("crown").bits(),
            .webs = static_cast<glsl::uint>(webs),
            .facing = -1,
            .radius = single(radius),
            .speed = single(burst_speed * speed),
            .rise = single(speed / gravity),
            .flare = single(form.flare * keys.flare * (1 + 0.45 * ramp(0.8, 0.2, size))),
            .lean = single(std::clamp(form.lean + pool.spray.aim / 45, -1.0, 1.0)),
            .peak = single(form.peak),
            .tilt = single(std::min(std::sin(radians(keys.tilt)) * (0.35 + radius / height), 0.5)),
            .retreat = single((0.3 + 0.25 * std::min(tearing, 3.0)) / (1 + 1.1 * keys.stickiness)),
            .tearing = single(tearing),
            .strings = single(1 + 0.9 * keys.stickiness),
            .girth = single(girth),
            .drop = single(1.25 * girth * std::sqrt(pool.spray.size / SprayDesc().size)),
            .froth =
                single(std::max(form.froth, 0.85 * ramp(0.8, 2, size)) / (1 + 2 * keys.stickiness)),
            .stature = single(height)};
}

/// It rises as the walls begin to fall. A small splash's is the taller and fatter for its size.
glsl::Crown jet_of(const glsl::Crown& wall, double share) {
    const double smallness = std::clamp(std::pow(wall.stature / 2, -0.1), 0.98, 1.15);
    const auto pace = static_cast<float>(share * smallness * 0.95);
    glsl::Crown jet = wall;
    jet.webs = 0;
    jet.begins = 0.72F * wall.rise;
    jet.speed *= pace;
    jet.rise *= pace;
    jet.flare = jet.peak = jet.tilt = 0;
    jet.stature *= pace * pace;
    // The hollow closes unevenly, and from behind what leaned the walls.
    jet.lean = 0.5F * (glsl::random(wall.key, 0) - 0.5F) - 0.4F * wall.lean;
    jet.retreat = 0.36F / wall.strings;
    jet.girth =
        0.7F * wall.girth + (0.09F + 0.1F * wall.froth) * std::min(wall.radius, wall.stature / 2);
    jet.drop = std::min(jet.girth, 2.5F * wall.drop);
    return jet;
}

Burst burst_of(const glsl::Crown& part, const Form& form, int count, std::span<const Pool> pools,
               double tick_rate) {
    const Pool& pool = pools[form.pool];
    const SprayDesc& spray = pool.desc().spray;
    const Vec2 origin(form.x, pool.surface_at(form.x));
    const float slant = glsl::most_slant(part);
    const float last_born = part.begins + 2 * part.rise;
    const double carry =
        form.carry + (pool.waterway() != nullptr ? pool.waterway()->velocity().x : 0);
    const glsl::BurstRecord record{
        .origin = glsl::place_of(origin),
        .carry = {carry, 0},
        .catchers = catchers_for(pool, pools),
        .pool = static_cast<glsl::uint>(form.pool),
        .key = form.key.with("shed").with(part.webs).with(part.facing > 0).bits(),
        .count = static_cast<glsl::uint>(count),
        .shape = glsl::shape_shed,
        .width = 2 * (glsl::widest_foot * part.radius + glsl::most_droop * part.stature),
        .duration = last_born / glsl::column_ends,
        .angle_spread = std::min(std::atan(slant) + 0.35F, 1.571F),
        .fastest =
            part.speed * (glsl::most_vigour(part) * std::hypot(1.0F, slant) + glsl::most_stray),
        .radius = part.drop,
        .gravity = static_cast<float>(gravity_on_sheet(pool.desc())),
        .drag = static_cast<float>(std::min(spray.drag + sheet_drag / part.rise, 4 * tick_rate)),
        .lifetime = static_cast<float>(usual_droplet_life),
        .crown = part};

    constexpr int most_followed = 10;
    const double mass = std::min<double>(4 * part.drop * part.drop, form.width / (3 * count));
    return {.record = record,
            .owner = {Owner::Kind::pool, form.pool},
            .span = last_born + longest_flight(record, origin, pool.shape()),
            .landing = {.weight = form.ripple * spray.ripple * mass,
                        .spray = form.rings ? 1.0 : 0.0,
                        .samples = most_followed},
            .striker = form.striker ? std::optional(form.striker->id) : std::nullopt};
}

/// What is left of a cavity when it has closed. The body is taken to have kept 0.6 of its speed.
Burst bubbles_of(const Form& form, const Pool& pool, double cavity, double gravity) {
    const double closes = pinch_time(cavity, gravity);
    const double surface = pool.surface_at(form.x);
    const double depth = std::min(0.35 * form.striker.value().speed * closes,
                                  0.6 * std::max(surface - pool.floor_at(form.x), 0.0));
    constexpr Range rise{0.5, 1.7};  // Units per second.
    const glsl::BurstRecord record{
        .origin = glsl::place_of({form.x, surface - depth}),
        .carry = {pool.desc().current, 0},
        .pool = static_cast<glsl::uint>(form.pool),
        .key = form.key.with("cavity").bits(),
        .count = static_cast<glsl::uint>(std::min(6 + 30 * cavity, 60.0)),
        .shape = glsl::shape_bubble,
        .width = static_cast<float>(cavity),
        .delay = static_cast<float>(0.9 * closes),
        .duration = static_cast<float>(0.7 * closes),
        .angle_spread = static_cast<float>(radians(35)),
        .slowest = static_cast<float>(rise.min),
        .fastest = static_cast<float>(rise.max),
        .radius = static_cast<float>(0.11 * std::sqrt(cavity)),
        .lifetime = static_cast<float>(std::min(2 * (depth + 1) / rise.min, longest_droplet_life))};
    return {record, {Owner::Kind::trail, form.pool}, record.lifetime + 2 * closes};
}

/// False if the crown would be too small to see as one.
bool add_crown(const Form& form, std::span<const Pool> pools, double tick_rate,
               std::vector<Burst>& bursts) {
    const Pool& pool = pools[form.pool];
    const PoolDesc& desc = pool.desc();
    constexpr double least_height = 0.03;
    if (directed_height(form, desc) < least_height) return false;
    const glsl::Crown near = near_wall_of(form, desc);
    glsl::Crown far = near;
    far.facing = 1;

    // Each finger ends in its beads, and a tall one in fine drops as well.
    const double each = std::min<double>(1.5 + form.height, glsl::beads_each) +
                        0.9 * form.height * desc.crown.tearing / (1 + 6 * desc.crown.stickiness);
    const double wanted = each * form.drops * desc.spray.amount;
    const auto count_for = [&](double ribs) {
        return static_cast<int>(std::clamp<double>(wanted * ribs, 1, limits::burst_droplets / 2.0));
    };
    int near_count = count_for(glsl::shedding_ribs(near));
    int far_count = form.single ? 0 : count_for(glsl::shedding_ribs(far));
    int jet_count = form.jet * desc.crown.jet > 0.2 ? 2 + static_cast<int>(16 * near.froth) : 0;
    if (form.droplets) {
        jet_count = std::min(jet_count, *form.droplets / 3);
        far_count = (*form.droplets - jet_count) / 2;
        near_count = *form.droplets - jet_count - far_count;
    }

    if (far_count > 0) bursts.push_back(burst_of(far, form, far_count, pools, tick_rate));
    if (jet_count > 0) {
        const glsl::Crown jet = jet_of(near, std::sqrt(form.jet * desc.crown.jet));
        bursts.push_back(burst_of(jet, form, jet_count, pools, tick_rate));
    }
    bursts.push_back(burst_of(near, form, near_count, pools, tick_rate));

    if (!form.striker || form.peak > 0) return true;
    const double cavity = bursts.back().cavity = form.width / 2;
    if (form.jet > 0.5)
        bursts.push_back(bubbles_of(form, pool, cavity, bursts.back().record.gravity));
    return true;
}

}  // namespace

double pinch_time(double radius, double gravity) {
    return 1.7 * std::sqrt(radius / gravity);
}

void add_splash(const Hit& hit, std::span<const Pool> pools, Clock clock, double tick_rate,
                std::vector<Burst>& bursts) {
    const Pool& pool = pools[hit.pool];
    if (hit.droplets.value_or(pool.desc().spray.amount > 0 ? 1 : 0) == 0 ||
        !is_open_at(pool, hit.x, hit.width))
        return;
    const std::optional<Form> form = form_of(hit, pool, clock, tick_rate);
    const bool crowned = form && add_crown(*form, pools, tick_rate, bursts);

    if (crowned && hit.cause == Cause::pour) bursts.back().mist = form->height + form->width / 2;

    if (hit.cause == Cause::step) add_ring(hit, pools, tick_rate, bursts);

    // Beside the sheets of a stream, a bow or surf there is a little loose spray.
    Hit loose = hit;
    const bool runs =
        hit.cause == Cause::skim || hit.cause == Cause::pour || hit.cause == Cause::surf;
    if (runs) loose.share *= 0.25;
    if (hit.cause == Cause::graze) loose.share *= 0.1;
    if (crowned && !runs) return;
    if (const std::optional<Burst> burst = burst_for(loose, pools, tick_rate))
        bursts.push_back(*burst);
}

void add_splash(const DropImpact& impact, std::span<const Pool> pools, double tick_rate,
                std::vector<Burst>& bursts) {
    const Pool& pool = pools[impact.pool];
    if (pool.desc().spray.amount == 0 || !is_open_at(pool, impact.x, impact.size)) return;
    // Drops that come down in a crowd get in each other's way.
    const bool alone = impact.drops <= 2;
    if (alone && impact.size >= 0.09 * std::max(pool.desc().crown.thickness, 1.0) &&
        impact.velocity.y < -2) {
        const Form form{.pool = impact.pool,
                        .x = impact.x,
                        .width = impact.size,
                        .height = 0.5 * height_for(-impact.velocity.y, impact.size),
                        .flare = 0.4,
                        .lean = std::clamp(-impact.velocity.x / impact.velocity.y, -1.0, 1.0),
                        .drops = 0.34,
                        .single = true,
                        .key = impact.key};
        if (add_crown(form, pools, tick_rate, bursts)) {
            bursts.back().ring = impact.size / 2;
            return;
        }
    }
    if (const std::optional<Burst> burst = burst_for(impact, pools, tick_rate)) {
        bursts.push_back(*burst);
        if (alone) bursts.back().ring = impact.size / 2;
    }
}

}  // namespace springwater
