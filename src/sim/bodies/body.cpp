#include "sim/bodies/body.h"

#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>

#include <algorithm>
#include <utility>

#include "core/limits.h"
#include "sim/bodies/region.h"
#include "sim/water/between_ticks.h"

namespace springwater {
namespace {

/// Radians per second that Box2D can follow in a step.
constexpr Range spins{-75, 75};

/// Box2D's own Set() asserts on a sliver, so the shape is filled in here and slivers left out.
std::optional<b2PolygonShape> polygon_shape(const Contour& convex) {
    const Contour corners = simplified(convex, 1e-4);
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

Body::Body(const BodyDesc& desc, Region& region) : desc_(desc), region_(&region) {
    b2BodyDef solid;
    solid.type = moves() ? b2_dynamicBody : b2_staticBody;
    if (driven()) solid.type = b2_kinematicBody;
    solid.position = to_box2d(desc.pose.position - region.origin);
    solid.angle = static_cast<float>(desc.pose.angle);
    solid_.reset(region.world.CreateBody(&solid));
    take_shape();
    kick(desc.motion);
    history.fill(pose());
}

Body::Body(const BodySnapshot& snapshot, Region& region) : Body(snapshot.desc, region) {
    static_cast<BodyRecord&>(*this) = snapshot.record;
    place(snapshot.pose);
    set_motion(snapshot.motion);
    solid_->SetAwake(!snapshot.asleep);
}

BodySnapshot Body::snapshot() const {
    return {
        static_cast<const BodyRecord&>(*this), desc_, region_->origin, pose(), motion(), asleep()};
}

void Body::retune(const Matter& matter) {
    if (matter == std::exchange(desc_.matter, matter)) return;
    const Motion before = motion();
    take_shape();
    set_motion({before.velocity, matter.lock_rotation ? 0 : before.spin});
    solid_->SetAwake(true);
}

void Body::take_shape() {
    while (b2Fixture* const old = solid_->GetFixtureList()) solid_->DestroyFixture(old);
    solid_->SetFixedRotation(matter().lock_rotation);
    add_fixtures();
    // Mass comes from the outline, as buoyancy does, so the two agree to the last digit. Box2D
    // takes the inertia about the origin and subtracts its way back, hence the margin.
    const double offset = dot(outline().moments().centroid, outline().moments().centroid);
    const b2MassData mass_data{static_cast<float>(mass()), to_box2d(outline().moments().centroid),
                               static_cast<float>(mass() * (gyration() + offset * (1 + 1e-5)))};
    solid_->SetMassData(&mass_data);
}

void Body::add_fixtures() {
    b2FixtureDef fixture;
    fixture.friction = static_cast<float>(matter().friction);
    fixture.restitution = static_cast<float>(matter().bounce);
    if (outline().radius()) {
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(*outline().radius());
        fixture.shape = &circle;
        solid_->CreateFixture(&fixture);
        return;
    }
    for (const Contour& piece : outline().pieces()) {
        const std::optional<b2PolygonShape> shape = polygon_shape(piece);
        if (!shape) continue;
        fixture.shape = &*shape;
        solid_->CreateFixture(&fixture);
    }
}

bool Body::contains(Vec2 point) const {
    const Pose now = pose();
    return encloses(outline().contours(), rotated(point - now.position, direction(-now.angle)));
}

Pose Body::pose() const {
    return {region_->origin + from_box2d(solid_->GetPosition()), solid_->GetAngle()};
}

Motion Body::motion() const {
    return {from_box2d(solid_->GetLinearVelocity()), solid_->GetAngularVelocity()};
}

Pose Body::pose_between_ticks(double phase) const {
    const std::array<double, 4> weights = between_ticks(phase);
    const Pose last = pose();
    Pose between = last;
    for (std::size_t age = 0; age < history.size(); ++age) {
        between.position += (history[age].position - last.position) * weights[age + 1];
        between.angle += (history[age].angle - last.angle) * weights[age + 1];
    }
    return between;
}

void Body::remember_pose() {
    history = {pose(), history[0], history[1]};
}

void Body::place(Pose pose) {
    solid_->SetTransform(to_box2d(pose.position - region_->origin), static_cast<float>(pose.angle));
}

void Body::set_motion(Motion motion) {
    solid_->SetLinearVelocity(to_box2d(motion.velocity));
    solid_->SetAngularVelocity(static_cast<float>(motion.spin));
}

void Body::drive_to(Pose target, double seconds) {
    const Pose from = pose();
    const Motion needed{(target.position - from.position) / seconds,
                        (target.angle - from.angle) / seconds};
    if (length(needed.velocity) <= limits::body_speed && spins.contains(needed.spin)) {
        set_motion(needed);
        return;
    }
    jump_to(target);
}

void Body::jump_to(Pose target) {
    place(target);
    set_motion({});
    history.fill(pose());
}

void Body::kick(Motion change) {
    // No faster than Box2D can follow, however violent the water.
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
