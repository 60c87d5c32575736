#pragma once

#include <box2d/b2_world.h>
#include <box2d/b2_world_callbacks.h>

#include <map>

#include "sim/bodies/solver.h"

namespace springwater {

/// A square that a body stays in however it turns.
inline Bounds room_for(const Body& body) {
    return Bounds::around(body.pose().position, Vec2(body.reach()));
}

/// A Box2D world for the loose bodies in one cell of space. Box2D works in floats, which are too
/// coarse for contacts far from its origin, so distant bodies get a region of their own. Every
/// region has its own copy of the edges and the other bodies that reach into its cell.
class Region : b2ContactListener {
public:
    /// Its steps will be `seconds` long.
    Region(Bounds cell, Vec2 origin, double seconds);

    bool holds(const Body& body) const { return cell_.joined(room_for(body)) == cell_; }
    bool holds_its_own(const std::vector<Body>& bodies) const;
    void adopt(BodyId loose) { twins_[loose].loose = true; }

    /// See Solver. The `scenery` is the bodies that are not loose.
    void prepare(Solids& solids, std::span<const Body* const> scenery);
    void step(Solids& solids, double seconds);

private:
    /// A body, as Box2D has it.
    struct Twin {
        bool loose = false;
        b2Body* solid = nullptr;  ///< Owned by the world. None while it is queued.
        std::optional<Matter> matter;
        Motion gained;  ///< See Body.
    };

    bool lets_through(b2Body& a, b2Body& b, b2Vec2 normal) const;
    void PreSolve(b2Contact* contact, const b2Manifold* before) override;
    b2Vec2 local(Vec2 point) const;
    void make_twin(const Body& body, Twin& twin);
    void place(const Body& body, b2Body& solid) const;
    void make_edges(const std::vector<Edge>& edges);
    bool is_crowded(const Body& body, const std::vector<Body>& bodies) const;
    void warm_start(std::vector<Contact>& contacts);
    void add_joint(const Hold& hold, const Body& body, b2Body& solid);

    Bounds cell_;
    Vec2 origin_;
    b2World world_{{0, 0}};
    b2Body* ground_;  ///< What hands pull against.
    std::map<BodyId, Twin> twins_;
    Tangles tangles_;
    std::vector<Edge> edges_;
    std::vector<b2Body*> edge_solids_;
};

}  // namespace springwater
