#include "sim/ground/blocker.h"

namespace springwater {
namespace {

bool touch(const Bounds& a, const Bounds& b) {
    return a.x.within(b.x).size() >= 0 && a.y.within(b.y).size() >= 0;
}

/// Keeps in `first` the sooner of what it holds and what this blocker stops.
void collide(const Blocker& blocker, Pose start, Vec2 from, Vec2 to,
             std::optional<Collision>& first) {
    const double reach = blocker.outline->reach() + length(to - from) +
                         length(blocker.pose.position - start.position);
    if (length(from - start.position) > reach) return;
    const Vec2 a = start.to_own(from);
    const Vec2 way = blocker.pose.to_own(to) - a;
    const Bounds path = Bounds::around(a + way / 2.0, glm::abs(way) / 2.0 + 1e-9);
    for (const Outline::Strip& strip : blocker.outline->strips()) {
        if (!touch(strip.bounds, path)) continue;
        for (std::size_t i = 0; i + 1 < strip.corners.size(); ++i) {
            const Vec2 side = strip.corners[i + 1] - strip.corners[i];
            if (cross(side, way) <= 0) continue;  // The solid is on a side's left.
            const Vec2 shares = solve(way, -side, strip.corners[i] - a);
            constexpr Range whole{-1e-9, 1 + 1e-9};
            if (!whole.contains(shares.x) || !whole.contains(shares.y) ||
                (first && first->share <= shares.x))
                continue;
            const Vec2 own = a + way * shares.x;
            const Vec2 point = blocker.pose.to_world(own);
            first = {shares.x, point,
                     rotated(Vec2(side.y, -side.x) / length(side), direction(blocker.pose.angle)),
                     point - blocker.before.to_world(own)};
        }
    }
}

}  // namespace

void add_copies(std::vector<Blocker>& blockers, double tile_width) {
    const std::size_t count = blockers.size();
    for (std::size_t index = 0; index < count; ++index) {
        if (blockers[index].outline->hollow()) continue;
        for (const int copy : {-1, 1}) {
            Blocker blocker = blockers[index];
            blocker.copy = copy;
            blocker.pose.position.x += copy * tile_width;
            blocker.before.position.x += copy * tile_width;
            blockers.push_back(std::move(blocker));
        }
    }
}

std::optional<Collision> first_collision(std::span<const Blocker> blockers, Vec2 from, Vec2 to) {
    std::optional<Collision> first;
    for (const Blocker& blocker : blockers) collide(blocker, blocker.before, from, to, first);
    return first;
}

std::optional<Collision> first_obstacle(std::span<const Blocker> blockers, Vec2 from, Vec2 to) {
    std::optional<Collision> first;
    for (const Blocker& blocker : blockers) collide(blocker, blocker.pose, from, to, first);
    return first;
}

}  // namespace springwater
