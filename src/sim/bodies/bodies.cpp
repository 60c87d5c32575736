#include "sim/bodies/bodies.h"

#include <box2d/b2_body.h>
#include <box2d/b2_mouse_joint.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "core/limits.h"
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
    return pool.desc().liquid_density > 0 &&
           std::max(from.y, to.y) + reach > pool.shape().lowest() &&
           pool.shape().extent().overlaps(
               {std::min(from.x, to.x) - reach, std::max(from.x, to.x) + reach});
}

}  // namespace

Bodies::Bodies() = default;
Bodies::~Bodies() = default;
Bodies::Bodies(Bodies&& other) noexcept = default;

Bodies& Bodies::operator=(Bodies&& other) noexcept {
    // Swapped, so that the old bodies and their regions are destroyed together and in order.
    std::swap(regions_, other.regions_);
    std::swap(bodies_, other.bodies_);
    std::swap(added_, other.added_);
    std::swap(holds_, other.holds_);
    return *this;
}

void Bodies::remove(BodyId id) {
    // Box2D destroys its joints with it.
    std::erase_if(holds_, [&](const Hold& hold) { return hold.body->id == id; });
    bodies_.remove_if([&](const Body& body) { return body.id == id; });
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

void Bodies::restore(std::span<const BodySnapshot> snapshots, std::span<const Pool> pools) {
    holds_.clear();
    // The bodies are remade where they are, so that whoever is looking at one can go on looking.
    const std::vector<std::unique_ptr<Region>> old_regions = std::exchange(regions_, {});
    auto place = bodies_.begin();
    for (const BodySnapshot& saved : snapshots) {
        auto region = std::ranges::find(regions_, saved.region, &Region::origin);
        if (region == regions_.end()) {
            region = regions_.insert(region, std::make_unique<Region>(saved.region));
            (*region)->enclose(pools);
        }
        if (place == bodies_.end()) {
            bodies_.emplace_back(saved, **region);
        } else {
            *place++ = Body(saved, **region);
        }
    }
    bodies_.erase(place, bodies_.end());
}

BodyId Bodies::add(const BodyDesc& desc, std::span<const Pool> pools) {
    Body& body = bodies_.emplace_back(desc, region_for(desc.pose.position, pools));
    body.id = BodyId{std::max(
        added_,
        bodies_.size() > 1 ? static_cast<std::uint64_t>(std::prev(bodies_.end(), 2)->id) + 1 : 0)};
    added_ = static_cast<std::uint64_t>(body.id) + 1;
    // The triggers that it starts in, it has not entered.
    for (std::size_t pool = 0; pool < pools.size() && body.moves(); ++pool) {
        if (is_near(body, pools[pool])) scan_.follow(body, pools[pool], pool);
    }
    return body.id;
}

Region& Bodies::region_for(Vec2 position, std::span<const Pool> pools) {
    Vec2 anchor = position;
    double nearest = Region::radius;
    for (const Pool& pool : pools) {
        const Vec2 shore(pool.shape().extent().clamp(position.x), pool.shape().level());
        if (length(shore - position) >= nearest) continue;
        nearest = length(shore - position);
        anchor = {pool.shape().extent().middle(), pool.shape().level()};
        if (length(anchor - shore) > Region::radius) anchor = shore;
    }
    for (const std::unique_ptr<Region>& region : regions_) {
        if (length(region->origin - anchor) < Region::radius) return *region;
    }
    regions_.push_back(std::make_unique<Region>(anchor));
    regions_.back()->enclose(pools);
    return *regions_.back();
}

void Bodies::step(std::span<const Pool> pools, double gravity, double tick_rate) {
    for (Body& body : bodies_) body.remember_pose();
    const int steps = static_cast<int>(std::ceil(1 / (tick_rate * longest_step) - 1e-9));
    const FloatStep step{1 / (tick_rate * steps), gravity, tick_rate};
    for (int i = 0; i < steps; ++i) {
        float_all(pools, step);
        for (Body& body : bodies_)
            body.support = step.gravity * step.seconds - body.motion().velocity.y;
        for (const std::unique_ptr<Region>& region : regions_) {
            region->world.SetGravity(to_box2d({0, -gravity}));
            region->world.Step(static_cast<float>(step.seconds), 8, 3);
        }
        for (Body& body : bodies_) body.support += body.motion().velocity.y;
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
        body.outline().turn(pose.angle, contours_);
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

bool Bodies::pull(HandId hand, Vec2 point) {
    const auto hold = std::ranges::find(holds_, hand, &Hold::hand);
    if (hold == holds_.end()) return false;
    hold->joint->SetTarget(to_box2d(point - hold->body->region().origin));
    return true;
}

void Bodies::grab(HandId hand, BodyId id, Vec2 point) {
    const Body* const held = &(*this)[id];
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

void Bodies::let_go(HandId hand) {
    const auto hold = std::ranges::find(holds_, hand, &Hold::hand);
    if (hold == holds_.end()) return;
    hold->body->solid().SetAwake(true);
    hold->body->region().world.DestroyJoint(hold->joint);
    holds_.erase(hold);
}

}  // namespace springwater
