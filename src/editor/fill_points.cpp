#include "editor/fill_points.h"

#include <algorithm>

#include "editor/placement.h"
#include "editor/wet_space.h"
#include "scene/edit/checks.h"
#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

/// Takes the points of a body from where it was to where it is.
class Carriage {
public:
    Carriage(const BodyDef& before, const BodyDef& after)
        : from_{before.position, radians(before.angle)}, to_{after.position, radians(after.angle)} {
        if (before.shape != Shape::sprite || after.shape != Shape::sprite) return;
        stretch_ = after.extent() / before.extent();
        if (after.mirror != before.mirror) stretch_.x *= -1;
    }

    bool moves() const { return from_ != to_ || stretch_ != Vec2(1); }
    bool turns() const { return from_.angle != to_.angle; }
    Vec2 operator()(Vec2 point) const {
        const Vec2 carried = to_.to_world(from_.to_own(point) * stretch_);
        const Range world = parameter_of<&PoolDef::fill_from>().range;
        return {world.clamp(rounded_to(carried.x, 1e-6)), world.clamp(rounded_to(carried.y, 1e-6))};
    }

private:
    Pose from_;
    Pose to_;
    Vec2 stretch_{1};
};

/// Whether a pool was filled in a hollow of this ground alone, as against lying around it.
bool lies_in(const PoolDef& pool, const BodyDef& ground) {
    if (!pool.fill_from || !pool.container.empty() || !ground.blocks_water) return false;
    std::vector<Contour> outline = ground.outline();
    const Pose pose{ground.position, radians(ground.angle)};
    for (Contour& contour : outline) {
        for (Vec2& corner : contour) corner = pose.to_world(corner);
    }
    const Bounds bounds = bounds_of(outline);
    return bounds.nearest(*pool.fill_from) == *pool.fill_from &&
           bounds.x.within(pool.shape().extent()).size() > 0.8 * pool.width;
}

void carry_whole(PoolDef& pool, const Carriage& carried) {
    const Vec2 low = carried({pool.left, pool.bottom});
    const Vec2 high = carried({pool.left + pool.width, pool.top});
    pool.left = std::min(low.x, high.x);
    pool.width =
        parameter_of<&PoolDef::width>().range.clamp(rounded_to(std::abs(high.x - low.x), 1e-6));
    pool.bottom = low.y;
    pool.top = high.y;
}

/// The place under a pool's level, and free of ground, that is nearest to `point`. Nothing if the
/// ground leaves it no room.
std::optional<Vec2> open_place_in(const StartingGround& ground, PoolDef pool, Vec2 point) {
    pool.fill_from.reset();
    const WetSpace liquid(ground, pool);
    std::optional<Vec2> nearest;
    for (const Bounds& strip : liquid.strips()) {
        const Vec2 place(rounded_to(strip.x.middle(), 1e-4), rounded_to(strip.y.middle(), 1e-4));
        if ((!nearest || length(place - point) < length(*nearest - point)) && !ground.covers(place))
            nearest = place;
    }
    return nearest;
}

}  // namespace

void carry_pools(Scene& scene, std::size_t body, const BodyDef& before) {
    const Carriage carried(before, scene.bodies[body]);
    if (!carried.moves()) return;
    for (PoolDef& pool : scene.pools) {
        const bool contained = container_of(scene, pool) == &scene.bodies[body];
        if (!contained && !lies_in(pool, before)) continue;
        if (pool.fill_from) pool.fill_from = carried(*pool.fill_from);
        if (carried.turns()) continue;
        if (!contained) carry_whole(pool, carried);
        // Beside a volume, the top only says where splashes are marked and rain falls from.
        if (contained && pool.volume) pool.top = carried({before.position.x, pool.top}).y;
    }
}

Scene with_fill_points_in_the_open(Scene scene) {
    const auto has_point = [](const PoolDef& pool) { return pool.fill_from.has_value(); };
    if (std::ranges::none_of(scene.pools, has_point)) return scene;
    // The checks blame a fill_from, or a lack of room, only once all the ground is sound.
    std::optional<Item> mended;
    while (const std::optional<Conflict> conflict = find_conflict(scene)) {
        if (conflict->item.kind() != ItemKind::pool || conflict->keys.size() != 1 ||
            !conflict->keys[0]->is<&PoolDef::fill_from, &PoolDef::top>() ||
            conflict->item == mended)
            break;
        mended = conflict->item;
        PoolDef& pool = scene.pools[mended->index];
        if (!pool.fill_from) break;
        pool.fill_from = open_place_in(StartingGround(scene), pool, *pool.fill_from);
    }
    return scene;
}

}  // namespace springwater::ui
