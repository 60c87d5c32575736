#include "world/bodies.h"

#include <box2d/b2_body.h>
#include <box2d/b2_mouse_joint.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "core/limits.h"
#include "world/region.h"

namespace springwater {
namespace {

/// Box2D wants steps no longer than this, and moves a body at most 2 units in one.
constexpr double longest_step = 0.02;

/// Whether any of a body's last tick could have been in or over a pool.
bool is_near(const Body& body, const Pool& pool) {
    const Vec2 from = body.previous.position;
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
    std::swap(upcoming_, other.upcoming_);
    std::swap(held_, other.held_);
    std::swap(hand_, other.hand_);
    return *this;
}

void Bodies::remove_if(auto condition) {
    bodies_.remove_if([&](const Body& body) {
        if (!condition(body)) return false;
        if (&body == held_) let_go();
        return true;
    });
}

void Bodies::retune(std::span<const BodyDef> before, const Scene& scene,
                    std::span<const Pool> pools, Tick now) {
    for (const std::unique_ptr<Region>& region : regions_) region->enclose(pools);
    const std::vector<std::optional<std::size_t>> places = match_up(before, scene.bodies);
    std::vector<bool> settled(scene.bodies.size());
    for (std::size_t old = 0; old < before.size(); ++old) {
        // One that is unchanged stays away if it was deleted with the mouse.
        if (places[old] && before[old] == scene.bodies[*places[old]]) {
            settled[*places[old]] = std::ranges::find(upcoming_, old) == upcoming_.end();
        }
    }
    remove_if([&](const Body& body) {
        return body.index && (!places[*body.index] ||
                              !starts_alike(body.def(), scene.bodies[*places[*body.index]]));
    });
    for (Body& body : bodies_) {
        if (!body.index) continue;
        body.index = places[*body.index];
        const BodyDef& def = scene.bodies[*body.index];
        settled[*body.index] = true;
        if (body.def() != def) {
            if (&body == held_) let_go();
            Body changed(def, body.index, body.key(), body.region());
            changed.continue_from(body);
            body = std::move(changed);
        }
        body.life = scene.life_of(def);
    }

    upcoming_.clear();
    for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
        if (!settled[index]) upcoming_.push_back(index);
    }
    std::ranges::sort(upcoming_, std::greater(), [&](std::size_t index) {
        return std::pair(scene.tick_at(scene.bodies[index].time), index);
    });
    come_and_go(scene, pools, now);
}

void Bodies::come_and_go(const Scene& scene, std::span<const Pool> pools, Tick now) {
    remove_if([&](const Body& body) { return body.life.end <= now; });
    for (; !upcoming_.empty(); upcoming_.pop_back()) {
        const BodyDef& def = scene.bodies[upcoming_.back()];
        if (scene.life_of(def).first > now) return;
        if (scene.life_of(def).contains(now)) add(def, upcoming_.back(), scene, pools);
    }
}

void Bodies::add(const BodyDef& def, std::optional<std::size_t> index, const Scene& scene,
                 std::span<const Pool> pools) {
    const RandomKey key = def.name.empty()
                              ? scene.key().with(def.time).with(def.position.x).with(def.position.y)
                              : scene.key().with(def.name);
    Body& body = bodies_.emplace_back(def, index, key, region_for(def.position, pools));
    body.life = scene.life_of(def);
    // The triggers that it starts in, it has not entered.
    for (std::size_t pool = 0; pool < pools.size() && !def.fixed; ++pool) {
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

void Bodies::step(const Scene& scene, std::span<const Pool> pools) {
    for (Body& body : bodies_) body.previous = body.pose();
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

void Bodies::float_all(std::span<const Pool> pools, FloatStep step) {
    for (Body& body : bodies_) {
        if (body.def().fixed) continue;
        const Pose pose = body.pose();
        body.turn_outline(pose.angle, loops_);
        bool at_surface = false;
        for (const Pool& pool : pools) {
            if (!is_near(body, pool)) continue;
            const Submersion wet = submersion_of(loops_, pose.position, pool);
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
        if (body.def().fixed || body.asleep()) continue;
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

bool Bodies::drop(const BodyDef& def, const Scene& scene, std::span<const Pool> pools, Tick now) {
    if (bodies_.size() >= limits::bodies) return false;
    BodyDef stamped = def;
    stamped.time = static_cast<double>(now) / scene.tick_rate;
    add(stamped, std::nullopt, scene, pools);
    return true;
}

const Body* Bodies::nearest_at(Vec2 point, bool loose_only) const {
    const Body* nearest = nullptr;
    for (const Body& body : bodies_) {
        if ((loose_only && body.def().fixed) || !body.contains(point)) continue;
        if (nearest == nullptr || body.def().z <= nearest->def().z) nearest = &body;
    }
    return nearest;
}

void Bodies::grab(Vec2 point) {
    if (held_ != nullptr) {
        hand_->SetTarget(to_box2d(point - held_->region().origin));
        return;
    }
    held_ = nearest_at(point, true);
    if (held_ == nullptr) return;
    b2MouseJointDef joint;
    joint.bodyA = held_->region().basins;
    joint.bodyB = &held_->solid();
    joint.collideConnected = true;
    joint.target = to_box2d(point - held_->region().origin);
    // Enough to throw it, and to hold a light one under water.
    joint.maxForce = static_cast<float>(400 * held_->mass() + 100 * held_->area());
    b2LinearStiffness(joint.stiffness, joint.damping, 5, 0.8F, joint.bodyA, joint.bodyB);
    hand_ = static_cast<b2MouseJoint*>(held_->region().world.CreateJoint(&joint));
    held_->solid().SetAwake(true);
}

void Bodies::let_go() {
    if (held_ == nullptr) return;
    held_->solid().SetAwake(true);
    std::exchange(held_, nullptr)->region().world.DestroyJoint(std::exchange(hand_, nullptr));
}

bool Bodies::remove_at(Vec2 point) {
    const Body* const doomed = nearest_at(point, false);
    remove_if([&](const Body& body) { return &body == doomed; });
    return doomed != nullptr;
}

}  // namespace springwater
