#include "world/body.h"

#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>

#include <algorithm>

#include "core/limits.h"
#include "world/region.h"

namespace springwater {
namespace {

/// Box2D's own Set() asserts on a sliver, so the shape is filled in here and slivers left out.
std::optional<b2PolygonShape> polygon_shape(const Loop& convex) {
    const Loop corners = simplified(convex, 1e-4);
    if (corners.size() < 3 || signed_area(corners) < 1e-6) return std::nullopt;
    b2PolygonShape shape;
    shape.m_centroid = to_box2d(moments_of({&corners, 1}).centroid);
    for_sides(corners, [&](Vec2 from, Vec2 to) {
        if (length(to - from) < 1e-3) return;
        shape.m_vertices[shape.m_count] = to_box2d(from);
        shape.m_normals[shape.m_count] =
            to_box2d(Vec2(to.y - from.y, from.x - to.x) / length(to - from));
        ++shape.m_count;
    });
    if (shape.m_count < 3) return std::nullopt;
    return shape;
}

}  // namespace

void Body::Destroy::operator()(b2Body* body) const {
    body->GetWorld()->DestroyBody(body);
}

Body::Body(const BodyDef& def, std::optional<std::size_t> scene_index, RandomKey key,
           Region& region)
    : index(scene_index),
      def_(def),
      key_(key),
      outline_(def.outline()),
      moments_(moments_of(outline_)),
      bounds_(bounds_of(outline_)),
      region_(&region) {
    for (const Loop& loop : outline_) {
        for (const Vec2 corner : loop) reach_ = std::max(reach_, length(corner));
    }
    b2BodyDef solid;
    solid.type = def.fixed ? b2_staticBody : b2_dynamicBody;
    solid.position = to_box2d(def.position - region.origin);
    solid.angle = static_cast<float>(radians(def.angle));
    solid.fixedRotation = def.lock_rotation;
    solid_.reset(region.world.CreateBody(&solid));
    add_fixtures();

    // Mass comes from the outline, as buoyancy does, so the two agree to the last digit. Box2D
    // takes the inertia about the origin and subtracts its way back, hence the margin.
    const double offset = dot(moments_.centroid, moments_.centroid);
    const b2MassData mass_data{static_cast<float>(mass()), to_box2d(moments_.centroid),
                               static_cast<float>(mass() * (gyration() + offset * (1 + 1e-5)))};
    solid_->SetMassData(&mass_data);
    kick({def.velocity, radians(def.spin)});
    previous = pose();
}

void Body::add_fixtures() {
    b2FixtureDef fixture;
    fixture.friction = static_cast<float>(def_.friction);
    fixture.restitution = static_cast<float>(def_.bounce);
    if (def_.shape == Shape::circle) {
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(def_.radius);
        fixture.shape = &circle;
        solid_->CreateFixture(&fixture);
        return;
    }
    for (const Loop& loop : outline_) {
        if (signed_area(loop) < 0) continue;  // Nothing can get into a hole.
        for (const Loop& piece : convex_pieces(loop, b2_maxPolygonVertices)) {
            const std::optional<b2PolygonShape> shape = polygon_shape(piece);
            if (!shape) continue;
            fixture.shape = &*shape;
            solid_->CreateFixture(&fixture);
        }
    }
}

void Body::turn_outline(double angle, std::vector<Loop>& loops) const {
    // A circle's polygon stays upright, or its corners would rock it.
    const Vec2 by = direction(def_.shape == Shape::circle ? 0 : angle);
    loops.resize(outline_.size());
    for (std::size_t i = 0; i < loops.size(); ++i) {
        loops[i].resize(outline_[i].size());
        std::ranges::transform(outline_[i], loops[i].begin(),
                               [&](Vec2 corner) { return rotated(corner, by); });
    }
}

bool Body::contains(Vec2 point) const {
    const Pose now = pose();
    return encloses(outline_, rotated(point - now.position, direction(-now.angle)));
}

Pose Body::pose() const {
    return {region_->origin + from_box2d(solid_->GetPosition()), solid_->GetAngle()};
}

Motion Body::motion() const {
    return {from_box2d(solid_->GetLinearVelocity()), solid_->GetAngularVelocity()};
}

void Body::continue_from(const Body& other) {
    const Pose now = other.pose();
    solid_->SetTransform(to_box2d(now.position - region_->origin), static_cast<float>(now.angle));
    kick({other.motion().velocity - motion().velocity, other.motion().spin - motion().spin});
    previous = other.previous;
    triggers = other.triggers;
    has_been_wet = other.has_been_wet;
}

void Body::kick(Motion change) {
    // No faster than Box2D can follow in a step, however violent the water.
    constexpr Range spins{-75, 75};
    const Motion now = motion();
    Vec2 velocity = now.velocity + change.velocity;
    velocity *= limits::body_speed / std::max(length(velocity), limits::body_speed);
    solid_->ApplyLinearImpulseToCenter(to_box2d((velocity - now.velocity) * mass()), false);
    if (inverse_inertia() == 0) return;
    const double spin = spins.clamp(now.spin + change.spin);
    solid_->ApplyAngularImpulse(static_cast<float>((spin - now.spin) / inverse_inertia()), false);
}

bool Body::asleep() const {
    return !solid_->IsAwake();
}

void Body::allow_sleep(bool allowed) {
    solid_->SetSleepingAllowed(allowed);
}

}  // namespace springwater
