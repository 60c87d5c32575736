#pragma once

#include "scene/scene.h"
#include "sim/flow/channel.h"

// What a scene's pools lie in: its ground and its containers.
namespace springwater {

/// Null if the pool has none, or names one that is not there.
const BodyDef* container_of(const Scene& scene, const PoolDef& pool);
/// The pool that a body holds, or null.
const PoolDef* pool_in(const Scene& scene, const BodyDef& body);
/// A container does, whatever its own key says.
bool blocks_water(const Scene& scene, const BodyDef& body);

/// A body's shape about its position, as the water meets it.
struct BodyShape {
    std::vector<Contour> contours;
    std::optional<Hollow> hollow;  ///< If it is a container, and has one.

    bool operator==(const BodyShape&) const = default;
};
/// `body` may be as its keyframes have it later. Its hollow is picked as it stands in `scene`.
BodyShape shape_of(const Scene& scene, const BodyDef& body);

/// Sets the `left`, `width` and `bottom` of each contained pool to its container's, at the start.
void place_contained_pools(Scene& scene);

/// The scene's ground at time 0, with its keyframes applied.
class StartingGround {
public:
    explicit StartingGround(const Scene& scene);

    bool empty() const { return solids_.empty(); }
    /// Whether a point is in one of its solids.
    bool covers(Vec2 point) const;
    /// The rectangle that holds it all.
    std::optional<Bounds> bounds() const;
    /// The liquid that a pool with no container starts with. Its places are from the left end of
    /// the pool's shape, at that shape's level.
    Channel channel_of(const PoolDef& pool) const;

private:
    std::vector<std::pair<std::vector<Contour>, Pose>> solids_;
};

}  // namespace springwater
