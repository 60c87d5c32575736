#pragma once

#include <map>
#include <memory>

#include "sim/bodies/enclosure.h"

namespace springwater {

/// One convex piece of a body, or with no_body, one Edge.
struct PieceId {
    BodyId body{};
    std::size_t piece = 0;

    auto operator<=>(const PieceId&) const = default;
};

inline constexpr BodyId no_body{0};

/// A point where two pieces touch, and the impulses that the last step gave them there.
struct Contact {
    std::pair<PieceId, PieceId> pieces;  ///< The lesser is first.
    Vec2 point{0};
    float normal_impulse = 0;
    float tangent_impulse = 0;
    /// Out of the first piece, if they overlap by more than a step should leave.
    std::optional<Vec2> deep_normal;
};

/// Concave bodies that appear on top of each other can be pushed both ways at once, and would
/// writhe for ever. This has the seconds for which each such pair has been caught. The lesser id is
/// first.
using Tangles = std::map<std::pair<BodyId, BodyId>, double>;

/// A hand on a body.
struct Hold {
    HandId hand{};
    BodyId body{};
    Vec2 grip{0};  ///< From its position, before it is turned.
    Vec2 target{0};
};

/// All that a step of the solver depends on.
struct Solids {
    std::vector<Body> bodies;
    std::vector<Edge> edges;
    std::vector<Hold> holds;
    std::vector<Contact> contacts;
    Tangles tangles;
};

class Region;

/// Moves loose bodies under contacts and hands, with Box2D. What it keeps is only a cache of
/// the Solids that it is given, and a new one carries on from those with no jolt. The two may meet
/// contacts in another order, so they do not agree to the last digit.
class Solver {
public:
    Solver();
    ~Solver();
    Solver(Solver&& other) noexcept;
    Solver& operator=(Solver&& other) noexcept;
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;

    /// Follows what has changed in them, and wakes the queued bodies that there is room for.
    void prepare(Solids& solids, double seconds);
    /// Call prepare() first. Only their motion may change between the two.
    void step(Solids& solids, double seconds);

private:
    bool find_homes(const std::vector<Body>& bodies);
    void divide(std::span<const Body*> loose, Bounds cell, double seconds);

    std::vector<std::unique_ptr<Region>> regions_;
    BodyId newest_ = no_body;  ///< Of those that it has seen.
    std::vector<const Body*> scenery_;
};

}  // namespace springwater
