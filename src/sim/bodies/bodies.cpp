#include "sim/bodies/bodies.h"

#include <box2d/b2_body.h>
#include <box2d/b2_mouse_joint.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "core/limits.h"
#include "scene/table/schema.h"
#include "sim/bodies/region.h"

namespace springwater {
namespace {

/// Box2D wants steps no longer than this, and moves a body at most 2 units in one.
constexpr double longest_step = 0.02;

/// Whether any of a body's last tick could have been in or over a pool.
bool is_near(const Body& body, const Pool& pool) {
    const Vec2 from = body.previous().position;
    const Vec2 to = body.pose().position;
    const double reach = body.reach();
    return pool.def().liquid_density > 0 && std::max(from.y, to.y) + reach > pool.def().bottom &&
           pool.def().x_range().overlaps(
               {std::min(from.x, to.x) - reach, std::max(from.x, to.x) + reach});
}

bool starts_alike(const BodyDef& a, const BodyDef& b) {
    return a.time == b.time && a.position == b.position && a.angle == b.angle &&
           a.velocity == b.velocity && a.spin == b.spin && a.fixed == b.fixed;
}

/// Where each of the old list's bodies is in the new one. A list of the same length was edited in
/// place; otherwise bodies were added or deleted, and the rest kept their order.
std::vector<std::optional<std::size_t>> match_up(std::span<const BodyDef> before,
                                                 std::span<const BodyDef> after) {
    std::vector<std::optional<std::size_t>> places(before.size());
    std::size_t next = 0;
    for (std::size_t old = 0; old < before.size() && next < after.size(); ++old) {
        if (before.size() == after.size() || before[old] == after[next]) places[old] = next++;
    }
    return places;
}

}  // namespace

Bodies::Bodies() = default;
Bodies::~Bodies() = default;
Bodies::Bodies(Bodies&& other) noexcept = default;

Bodies& Bodies::operator=(Bodies&& other) noexcept {
    // Swapped, so that the old bodies and their regions are destroyed together and in order.
    std::swap(regions_, other.regions_);
    std::swap(bodies_, other.bodies_);
    std::swap(arrivals_, other.arrivals_);
    std::swap(admitted_, other.admitted_);
    std::swap(holds_, other.holds_);
    return *this;
}

void Bodies::remove_if(auto condition) {
    bodies_.remove_if([&](const Body& body) {
        if (!condition(body)) return false;
        // Box2D destroys its joints with it.
        std::erase_if(holds_, [&](const Hold& hold) { return hold.body == &body; });
        return true;
    });
}

void Bodies::retune(std::span<const BodyDef> before, const Surroundings& around) {
    const Scene& scene = around.scene;
    const std::vector<std::optional<std::size_t>> places = match_up(before, scene.bodies);
    std::vector<bool> settled(scene.bodies.size());
    for (std::size_t old = 0; old < before.size(); ++old) {
        // One that is unchanged stays away if it was deleted with the mouse.
        if (places[old]) settled[*places[old]] = before[old] == scene.bodies[*places[old]];
    }
    remove_if([&](const Body& body) {
        if (!body.index) return false;
        const std::optional<std::size_t> place = places[*body.index];
        if (!place) return true;
        settled[*place] = starts_alike(body.def(), scene.bodies[*place]) &&
                          body.driven() == around.animation.drives(*place);
        return !settled[*place];
    });
    for (Body& body : bodies_) {
        if (!body.index) continue;
        body.index = places[*body.index];
        body.retune(scene.bodies[*body.index]);
        body.life = scene.life_of(body.def());
    }
    arrivals_ = Schedule(scene, scene.bodies);
    for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
        const TickSpan life = scene.life_of(scene.bodies[index]);
        if (!settled[index] && life.first <= admitted_ && life.contains(around.clock.now))
            add(scene.bodies[index], index, around);
    }
    come_and_go(around);
}

void Bodies::animate(const Scene& scene) {
    for (Body& body : bodies_) {
        if (body.index) body.retune(scene.bodies[*body.index]);
    }
}

void Bodies::enclose(std::span<const Pool> pools) {
    for (const std::unique_ptr<Region>& region : regions_) region->enclose(pools);
}

std::vector<BodySnapshot> Bodies::snapshot() const {
    std::vector<BodySnapshot> snapshots;
    snapshots.reserve(bodies_.size());
    for (const Body& body : bodies_) snapshots.push_back(body.snapshot());
    return snapshots;
}

void Bodies::restore(std::span<const BodySnapshot> snapshots, const Surroundings& around) {
    holds_.clear();
    // The bodies are remade where they are, so that whoever is looking at one can go on looking.
    const std::vector<std::unique_ptr<Region>> old_regions = std::exchange(regions_, {});
    auto place = bodies_.begin();
    admitted_ = around.clock.now - 1;
    for (const BodySnapshot& saved : snapshots) {
        auto region = std::ranges::find(regions_, saved.region, &Region::origin);
        if (region == regions_.end()) {
            region = regions_.insert(region, std::make_unique<Region>(saved.region));
            (*region)->enclose(around.pools);
        }
        if (place == bodies_.end()) {
            bodies_.emplace_back(saved, **region);
        } else {
            *place++ = Body(saved, **region);
        }
    }
    bodies_.erase(place, bodies_.end());
}

void Bodies::come_and_go(const Surroundings& around) {
    const Clock clock = around.clock;
    const auto expired = [&](const Body& body) { return body.life.end <= clock.now; };
    if (std::exchange(admitted_, clock.now) < clock.now) {
        remove_if(expired);  // They make room for those that arrive.
        for (const Schedule::Entry arrival : arrivals_.at(clock.in_scene())) {
            // In a loop, a body that never leaves comes only once.
            const BodyDef& def = around.scene.bodies[arrival.index];
            if (clock.lap_start() == 0 || (def.lifetime && bodies_.size() < limits::bodies))
                add(def, arrival.index, around);
        }
    }
    remove_if(expired);
}

void Bodies::add(const BodyDef& def, std::optional<std::size_t> index, const Surroundings& around) {
    const Scene& scene = around.scene;
    const std::span<const Pool> pools = around.pools;
    const RandomKey key =
        scene.key().for_thing(def.name, {def.time, def.position.x, def.position.y});
    Body& body = bodies_.emplace_back(def, key, index && around.animation.drives(*index),
                                      region_for(def.position, pools));
    body.index = index;
    body.life = scene.life_of(def);
    if (def.lifetime) body.life.end += around.clock.lap_start();
    // The triggers that it starts in, it has not entered.
    for (std::size_t pool = 0; pool < pools.size() && body.moves(); ++pool) {
        if (is_near(body, pools[pool])) scan_.follow(body, pools[pool], pool);
    }
}

Region& Bodies::region_for(Vec2 position, std::span<const Pool> pools) {
    Vec2 anchor = position;
    double nearest = Region::radius;
    for (const Pool& pool : pools) {
        const Vec2 shore(pool.def().x_range().clamp(position.x), pool.def().top);
        if (length(shore - position) >= nearest) continue;
        nearest = length(shore - position);
        anchor = {pool.def().x_range().middle(), pool.def().top};
        if (length(anchor - shore) > Region::radius) anchor = shore;
    }
    for (const std::unique_ptr<Region>& region : regions_) {
        if (length(region->origin - anchor) < Region::radius) return *region;
    }
    regions_.push_back(std::make_unique<Region>(anchor));
    regions_.back()->enclose(pools);
    return *regions_.back();
}

void Bodies::drive(const Surroundings& around) {
    static const Section& list = section("body");
    const auto next = static_cast<double>(around.clock.in_scene() + 1);
    for (Body& body : bodies_) {
        if (!body.driven()) continue;
        const auto value = [&](std::string_view key, auto own) {
            const Track* const track = around.animation.find({&list, *body.index}, list.at(key));
            return track == nullptr ? own : std::get<decltype(own)>(track->at(next));
        };
        // After a lap's last tick, its keyframes start again.
        const Pose last = body.pose();
        const Pose start{body.def().position, radians(body.def().angle)};
        if (length(start.position - last.position) + std::abs(start.angle - last.angle) > 0.01)
            body.jump_to(start);
        body.drive_to(
            {value("position", body.def().position), radians(value("angle", body.def().angle))},
            1 / around.scene.tick_rate);
    }
}

void Bodies::step(const Surroundings& around) {
    const Scene& scene = around.scene;
    const std::span<const Pool> pools = around.pools;
    for (Body& body : bodies_) body.remember_pose();
    drive(around);
    const int steps = static_cast<int>(std::ceil(1 / (scene.tick_rate * longest_step) - 1e-9));
    const FloatStep step{1 / (scene.tick_rate * steps), scene.gravity, scene.tick_rate};
    for (int i = 0; i < steps; ++i) {
        float_all(pools, step);
        for (Body& body : bodies_)
            body.support = step.gravity * step.seconds - body.motion().velocity.y;
        for (const std::unique_ptr<Region>& region : regions_) {
            region->world.SetGravity(to_box2d({0, -scene.gravity}));
            region->world.Step(static_cast<float>(step.seconds), 8, 3);
        }
        for (Body& body : bodies_) body.support += body.motion().velocity.y;
    }
}

void Bodies::moor() {
    for (Body& body : bodies_) {
        if (body.is_loose() && !body.def().lifetime) body.mooring = body.pose();
    }
}

void Bodies::float_all(std::span<const Pool> pools, FloatStep step) {
    for (Body& body : bodies_) {
        if (!body.is_loose()) continue;
        const Pose pose = body.pose();
        if (body.mooring) {
            // Per second squared: far slower than any wave, so that the body still sways with them.
            constexpr double stiffness = 1;
            const double pull = stiffness * step.seconds;
            body.kick({{pull * (body.mooring->position.x - pose.position.x), 0},
                       pull * (body.mooring->angle - pose.angle)});
        }
        body.turn_outline(pose.angle, contours_);
        bool at_surface = false;
        for (const Pool& pool : pools) {
            if (!is_near(body, pool)) continue;
            const Submersion wet = submersion_of(contours_, pose.position, pool);
            if (wet.area == 0) continue;
            if (wet.waterline > 1e-6) {
                at_surface = true;
                body.allow_sleep(false);
            }
            if (!body.asleep()) float_body(body, wet, pool, step);
        }
        body.allow_sleep(!at_surface);
    }
}

std::span<const Hit> Bodies::disturb(std::span<Pool> pools, double tick_rate) {
    hits_.clear();
    for (Body& body : bodies_) {
        if (!body.moves() || body.asleep()) continue;
        for (std::size_t pool = 0; pool < pools.size(); ++pool) {
            if (is_near(body, pools[pool])) {
                wake_.make(body, scan_.follow(body, pools[pool], pool), pools[pool], pool,
                           tick_rate, hits_);
            } else {
                std::erase_if(body.triggers, [&](TriggerId id) { return id.pool == pool; });
            }
        }
    }
    return hits_;
}

bool Bodies::drop(const BodyDef& def, const Surroundings& around) {
    if (bodies_.size() >= limits::bodies) return false;
    BodyDef stamped = def;
    stamped.time = around.scene.time_of(around.clock.now);
    add(stamped, std::nullopt, around);
    return true;
}

const Body* Bodies::nearest_at(Vec2 point, bool loose_only) const {
    const Body* nearest = nullptr;
    for (const Body& body : bodies_) {
        if ((loose_only && !body.is_loose()) || !body.contains(point)) continue;
        if (nearest == nullptr || body.def().z <= nearest->def().z) nearest = &body;
    }
    return nearest;
}

void Bodies::grab(Hand hand, Vec2 point) {
    if (const auto hold = std::ranges::find(holds_, hand, &Hold::hand); hold != holds_.end()) {
        hold->joint->SetTarget(to_box2d(point - hold->body->region().origin));
        return;
    }
    const Body* const held = nearest_at(point, true);
    if (held == nullptr) return;
    b2MouseJointDef joint;
    joint.bodyA = held->region().basins;
    joint.bodyB = &held->solid();
    joint.collideConnected = true;
    joint.target = to_box2d(point - held->region().origin);
    // Enough to throw it, and to hold a light one under water.
    joint.maxForce = static_cast<float>(400 * held->mass() + 100 * held->area());
    b2LinearStiffness(joint.stiffness, joint.damping, 5, 0.8F, joint.bodyA, joint.bodyB);
    holds_.push_back(
        {hand, held, static_cast<b2MouseJoint*>(held->region().world.CreateJoint(&joint))});
    held->solid().SetAwake(true);
}

void Bodies::let_go(Hand hand) {
    const auto hold = std::ranges::find(holds_, hand, &Hold::hand);
    if (hold == holds_.end()) return;
    hold->body->solid().SetAwake(true);
    hold->body->region().world.DestroyJoint(hold->joint);
    holds_.erase(hold);
}

bool Bodies::remove_at(Vec2 point) {
    const Body* const doomed = nearest_at(point, false);
    remove_if([&](const Body& body) { return &body == doomed; });
    return doomed != nullptr;
}

}  // namespace springwater
