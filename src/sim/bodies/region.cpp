#include "sim/bodies/region.h"

#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_contact.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_mouse_joint.h>
#include <box2d/b2_polygon_shape.h>

#include <utility>

namespace springwater {
namespace {

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;

b2Vec2 to_box2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

Vec2 from_box2d(b2Vec2 v) {
    return {v.x, v.y};
}

/// The point of a body that is its twin's origin, from its position and before it is turned.
Vec2 pivot_of(const Body& body) {
    return body.is_loose() ? body.outline().moments().centroid : Vec2(0);
}

/// Box2D's own Set() asserts on thin pieces, so the shape is filled in here.
b2PolygonShape polygon_shape(const Contour& piece, Vec2 pivot) {
    b2PolygonShape shape;
    shape.m_centroid = to_box2d(moments_of({&piece, 1}).centroid - pivot);
    for_sides(piece, [&](Vec2 from, Vec2 to) {
        shape.m_vertices[shape.m_count] = to_box2d(from - pivot);
        shape.m_normals[shape.m_count++] =
            to_box2d(Vec2(to.y - from.y, from.x - to.x) / length(to - from));
    });
    return shape;
}

/// A pool's floors and walls have this category of Box2D's, as well as the one that bodies have.
constexpr std::uint16_t edge_category = 2;

void keep_from_other_bodies(b2Body& solid) {
    b2Filter filter;
    filter.maskBits = edge_category;
    for (b2Fixture* piece = solid.GetFixtureList(); piece != nullptr; piece = piece->GetNext())
        piece->SetFilterData(filter);
}

void add_fixture(b2Body& solid, const b2Shape& shape, std::size_t piece, double friction,
                 double bounce = 0) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.userData.pointer = piece;
    fixture.friction = static_cast<float>(friction);
    fixture.restitution = static_cast<float>(bounce);
    if (shape.GetType() == b2Shape::e_edge) fixture.filter.categoryBits |= edge_category;
    solid.CreateFixture(&fixture);
}

/// Mass comes from the outline, as buoyancy does, so the two agree.
void weigh(const Body& body, b2Body& solid) {
    const b2MassData mass{
        static_cast<float>(body.mass()), {0, 0}, static_cast<float>(body.mass() * body.gyration())};
    solid.SetMassData(&mass);
}

BodyId id_of(b2Body& solid) {
    return BodyId{solid.GetUserData().pointer};
}

std::pair<PieceId, PieceId> pieces_of(b2Contact& contact) {
    const auto piece = [](b2Fixture* fixture) {
        return PieceId{id_of(*fixture->GetBody()), fixture->GetUserData().pointer};
    };
    return std::minmax({piece(contact.GetFixtureA()), piece(contact.GetFixtureB())});
}

/// Calls `visit(Box2D's point, the same as a Contact)` for each point of contact.
void for_contact_points(b2World& world, Vec2 origin, auto visit) {
    for (b2Contact* contact = world.GetContactList(); contact != nullptr;
         contact = contact->GetNext()) {
        b2WorldManifold places{};
        contact->GetWorldManifold(&places);
        const auto pieces = pieces_of(*contact);
        const double way = id_of(*contact->GetFixtureA()->GetBody()) == pieces.first.body ? 1 : -1;
        for (int index = 0; index < contact->GetManifold()->pointCount; ++index) {
            const b2ManifoldPoint& point = contact->GetManifold()->points[index];
            Contact found{pieces, origin + from_box2d(places.points[index]), point.normalImpulse,
                          point.tangentImpulse};
            if (places.separations[index] < -3 * b2_linearSlop)
                found.deep_normal = way * from_box2d(places.normal);
            visit(contact->GetManifold()->points[index], found);
        }
    }
}

/// Visits pieces for as long as `visit` returns true.
template <typename Visit>
struct Query : b2QueryCallback {
    explicit Query(Visit visitor) : visit(visitor) {}
    bool ReportFixture(b2Fixture* piece) override { return visit(*piece); }
    Visit visit;
};

}  // namespace

Region::Region(Bounds cell, Vec2 origin, double seconds) : cell_(cell), origin_(origin) {
    // Box2D's timers for sleep cannot be set, so Bodies keeps its own.
    world_.SetAllowSleeping(false);
    world_.SetContactListener(this);
    const b2BodyDef fixed;
    ground_ = world_.CreateBody(&fixed);
    // Box2D scales the impulses that it starts from by the last step's length, so it needs one.
    world_.Step(static_cast<float>(seconds), 0, 0);
}

b2Vec2 Region::local(Vec2 point) const {
    return to_box2d(point - origin_);
}

bool Region::holds_its_own(const std::vector<Body>& bodies) const {
    return std::ranges::all_of(twins_, [&](const auto& entry) {
        const Body* const body = entry.second.loose ? find_body(bodies, entry.first) : nullptr;
        return body == nullptr || holds(*body);
    });
}

void Region::prepare(Solids& solids, std::span<const Body* const> scenery) {
    for (const Body* body : scenery) {
        const Bounds room = room_for(*body);
        if (room.x.overlaps(cell_.x) && room.y.overlaps(cell_.y)) twins_.try_emplace(body->id());
    }
    bool lost_contacts = solids.edges != edges_;
    if (lost_contacts) make_edges(solids.edges);
    for (auto entry = twins_.begin(); entry != twins_.end();) {
        Twin& twin = entry->second;
        const Body* const body = find_body(solids.bodies, entry->first);
        if (twin.solid != nullptr && (body == nullptr || body->matter() != twin.matter))
            world_.DestroyBody(std::exchange(twin.solid, nullptr));
        if (body == nullptr) {
            entry = twins_.erase(entry);
            continue;
        }
        ++entry;
        if (body->activity != Activity::queued) {
            lost_contacts = lost_contacts || twin.solid == nullptr;
            if (twin.solid == nullptr) make_twin(*body, twin);
            place(*body, *twin.solid);
        }
    }
    if (lost_contacts) warm_start(solids.contacts);

    for (auto& [id, twin] : twins_) {
        if (twin.solid != nullptr) continue;
        Body& body = *find_body(solids.bodies, id);
        body.has_waited = is_crowded(body, solids.bodies);
        if (body.has_waited) continue;
        body.activity = Activity::awake;
        make_twin(body, twin);
    }
}

void Region::make_twin(const Body& body, Twin& twin) {
    const Matter& matter = twin.matter.emplace(body.matter());
    b2BodyDef def;
    def.type = body.is_loose() ? b2_dynamicBody : b2_staticBody;
    if (body.driven()) def.type = b2_kinematicBody;
    def.fixedRotation = body.is_loose() && matter.lock_rotation;
    def.userData.pointer = static_cast<std::uintptr_t>(body.id());
    b2Body& solid = *(twin.solid = world_.CreateBody(&def));
    place(body, solid);

    if (const std::optional<double> radius = body.outline().radius()) {
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(*radius);
        add_fixture(solid, circle, 0, matter.friction, matter.bounce);
    }
    std::size_t index = 0;
    for (const Contour& piece :
         body.is_loose() ? body.outline().coarse_pieces() : body.outline().pieces())
        add_fixture(solid, polygon_shape(piece, pivot_of(body)), index++, matter.friction,
                    matter.bounce);
    if (!matter.collides) keep_from_other_bodies(solid);
    weigh(body, solid);
}

void Region::place(const Body& body, b2Body& solid) const {
    const Pose pose = body.pose();
    const b2Vec2 position = local(body.is_loose() ? body.centre() : pose.position);
    const auto angle = static_cast<float>(pose.angle);
    if (position != solid.GetPosition() || angle != solid.GetAngle())
        solid.SetTransform(position, angle);
    // A container gains and loses liquid.
    if (body.is_loose() && solid.GetMass() != static_cast<float>(body.mass())) weigh(body, solid);
}

void Region::make_edges(const std::vector<Edge>& edges) {
    edges_ = edges;
    for (b2Body* const solid : edge_solids_) world_.DestroyBody(solid);
    edge_solids_.clear();
    // Only the part in reach is made, so that its ends are exact however wide the pool is.
    const Bounds reach =
        Bounds::around(cell_.centre(), cell_.size() / 2.0 + 2.0 * b2_maxTranslation);
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const Edge& edge = edges[index];
        const Vec2 from = reach.nearest(edge.from);
        const Vec2 to = reach.nearest(edge.to);
        const bool beside =
            edge.from.x == edge.to.x ? from.x != edge.from.x : from.y != edge.from.y;
        if (beside || length(to - from) < 2 * b2_linearSlop) continue;
        b2EdgeShape shape;
        if (edge.one_sided) {
            shape.SetOneSided(local(2.0 * from - to), local(from), local(to),
                              local(2.0 * to - from));
        } else {
            shape.SetTwoSided(local(from), local(to));
        }
        b2BodyDef def;
        def.type = edge.velocity == Vec2(0) ? b2_staticBody : b2_kinematicBody;
        def.linearVelocity = to_box2d(edge.velocity);
        add_fixture(*edge_solids_.emplace_back(world_.CreateBody(&def)), shape, index,
                    edge.friction);
    }
}

// Bodies that overlap cost the square of their number. So one that appears under a dozen of a like
// size waits. It then comes in only as the place thins out, or the heap around would grow as dense.
bool Region::is_crowded(const Body& body, const std::vector<Body>& bodies) const {
    const b2Vec2 centre = local(body.centre());
    const double size = std::sqrt(body.gyration());
    const double range = body.has_waited ? 2 * size + b2_aabbExtension : size / 20;
    int room = body.has_waited ? 8 : 12;  // In convex pieces.
    const b2Body* first = nullptr;
    bool several = false;  // One body alone might never move off.
    Query query([&](b2Fixture& piece) {
        b2Body& other = *piece.GetBody();
        if (other.GetType() != b2_dynamicBody ||
            (b2Distance(other.GetPosition(), centre) > range && !piece.TestPoint(centre)) ||
            !Range{size / 2, size * 2}.contains(
                std::sqrt(find_body(bodies, id_of(other))->gyration())))
            return true;
        if (first == nullptr) first = &other;
        several = several || first != &other;
        return --room > 0 || !several;
    });
    world_.QueryAABB(&query, {centre - to_box2d(Vec2(size)), centre + to_box2d(Vec2(size))});
    return several && room <= 0;
}

// Box2D's solver starts from the last step's impulses, and without them a stack would sag. A step
// of no length finds the contacts, and each takes those of the nearest that was kept.
void Region::warm_start(std::vector<Contact>& contacts) {
    if (contacts.empty()) return;
    for (b2Body* solid = world_.GetBodyList(); solid != nullptr; solid = solid->GetNext())
        solid->SetAwake(true);
    world_.Step(0, 0, 0);
    if (!std::ranges::is_sorted(contacts, {}, &Contact::pieces))
        std::ranges::stable_sort(contacts, {}, &Contact::pieces);
    const Contact* taken = nullptr;
    for_contact_points(world_, origin_, [&](b2ManifoldPoint& point, const Contact& found) {
        const auto kept = std::ranges::equal_range(contacts, found.pieces, {}, &Contact::pieces);
        const auto nearest = std::ranges::min_element(
            kept, {}, [&](const Contact& old) { return length(old.point - found.point); });
        if (nearest == kept.end() || std::exchange(taken, &*nearest) == &*nearest) return;
        point.normalImpulse = nearest->normal_impulse;
        point.tangentImpulse = nearest->tangent_impulse;
    });
}

void Region::add_joint(const Hold& hold, const Body& body, b2Body& solid) {
    constexpr float hertz = 5;
    constexpr float damping_ratio = 0.8F;
    b2MouseJointDef joint;
    joint.bodyA = ground_;
    joint.bodyB = &solid;
    joint.target = local(body.pose().position + rotated(hold.grip, direction(body.pose().angle)));
    // Enough to throw it, and to hold a light one under water.
    joint.maxForce = static_cast<float>(400 * body.mass() + 100 * body.area());
    b2LinearStiffness(joint.stiffness, joint.damping, hertz, damping_ratio, ground_, &solid);
    dynamic_cast<b2MouseJoint&>(*world_.CreateJoint(&joint)).SetTarget(local(hold.target));
}

// Two loose bodies that stay tangled keep only the contacts that push their centres apart.
bool Region::lets_through(b2Body& a, b2Body& b, b2Vec2 normal) const {
    constexpr double patience = 0.25;  // Seconds. A hard blow's overlap is gone sooner.
    const auto tangle = tangles_.find(std::minmax({id_of(a), id_of(b)}));
    return tangle != tangles_.end() && tangle->second > patience && a.GetType() == b2_dynamicBody &&
           b.GetType() == b2_dynamicBody && b2Dot(normal, b.GetPosition() - a.GetPosition()) < 0;
}

// Box2D gives back `bounce` of the closing speed v, and that includes the g dt that gravity or lift
// has only just added. It also lifts the body out of any overlap, which is worth up to half as much
// again. A lively body would gain on each bounce, so this gives back bounce × (v - 1.5 g dt).
void Region::PreSolve(b2Contact* contact, const b2Manifold* /*before*/) {
    contact->ResetRestitution();
    b2WorldManifold places{};
    contact->GetWorldManifold(&places);
    b2Body& a = *contact->GetFixtureA()->GetBody();
    b2Body& b = *contact->GetFixtureB()->GetBody();
    contact->SetEnabled(!lets_through(a, b, places.normal));
    double kept = 1;
    for (const b2Vec2 point : std::span(places.points, contact->GetManifold()->pointCount)) {
        const double closing = b2Dot(
            a.GetLinearVelocityFromWorldPoint(point) - b.GetLinearVelocityFromWorldPoint(point),
            places.normal);
        if (closing <= contact->GetRestitutionThreshold()) continue;
        for (b2Body* const solid : {&a, &b}) {
            if (solid->GetType() != b2_dynamicBody) continue;
            const Motion gained = twins_.at(id_of(*solid)).gained;
            const double added =
                dot(gained.at(from_box2d(point - solid->GetPosition())), from_box2d(places.normal));
            kept = std::min(kept, 1 - 1.5 * std::abs(added) / closing);
        }
    }
    contact->SetRestitution(contact->GetRestitution() * static_cast<float>(std::max(kept, 0.0)));
}

void Region::step(Solids& solids, double seconds) {
    tangles_ = solids.tangles;
    for (auto& [id, twin] : twins_) {
        if (twin.solid == nullptr) continue;
        const Body& body = *find_body(solids.bodies, id);
        twin.gained = body.gained;
        twin.solid->SetAwake(twin.loose && body.awake());
        // These wake it, unless they are zero.
        twin.solid->SetLinearVelocity(to_box2d(body.motion().velocity));
        twin.solid->SetAngularVelocity(static_cast<float>(body.motion().spin));
    }
    for (const Hold& hold : solids.holds) {
        if (const auto held = twins_.find(hold.body);
            held != twins_.end() && held->second.solid != nullptr)
            add_joint(hold, *find_body(solids.bodies, hold.body), *held->second.solid);
    }
    world_.Step(static_cast<float>(seconds), velocity_iterations, position_iterations);
    while (b2Joint* const joint = world_.GetJointList()) world_.DestroyJoint(joint);

    for (const auto& [id, twin] : twins_) {
        if (!twin.loose || twin.solid == nullptr || !twin.solid->IsAwake()) continue;
        Body& body = *find_body(solids.bodies, id);
        const double angle = twin.solid->GetAngle();
        body.activity = Activity::awake;
        body.move(
            {origin_ + from_box2d(twin.solid->GetPosition()) - body.centre_offset(angle), angle},
            {from_box2d(twin.solid->GetLinearVelocity()), twin.solid->GetAngularVelocity()});
    }
    for_contact_points(world_, origin_, [&](const b2ManifoldPoint&, const Contact& contact) {
        solids.contacts.push_back(contact);
    });
}

}  // namespace springwater
