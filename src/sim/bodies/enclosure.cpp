#include "sim/bodies/enclosure.h"

namespace springwater {
namespace {

/// How far a wall goes on above the level, to keep in what floats or is heaped there.
constexpr double fence_height = 3;
/// Bodies this close are touching, and those that overlap by less only lie side by side.
constexpr double skin = 0.05;

/// A rectangle, as seen by something that goes along one axis.
struct Profile {
    Range along;  ///< From its back to its front.
    Range across;

    Profile(const Bounds& bounds, Vec2 heading)
        : along(heading.x != 0 ? bounds.x : bounds.y),
          across(heading.x != 0 ? bounds.y : bounds.x) {
        if (heading.x + heading.y < 0) along = {-along.max, -along.min};
    }
};

/// Moves a rectangle by `offset`, which is along one axis. It pushes the bodies ahead of it, and
/// they push others, each by that distance less the gap between their bounds. So a heap moves as it
/// lies. None is pushed to beyond `stop`, which is counted along the way that it goes.
void push_ahead(std::span<Body> bodies, const Bounds& pusher, Vec2 offset, bool passes,
                double stop = HUGE_VAL) {
    const double distance = length(offset);
    if (distance == 0) return;
    std::vector<std::pair<Profile, Body*>> loose;
    for (Body& body : bodies) {
        if (body.is_loose()) loose.emplace_back(Profile(body.bounds(), offset), &body);
    }
    std::ranges::stable_sort(loose, {}, [](const auto& entry) { return entry.first.along.min; });

    std::vector<std::pair<Profile, double>> moved{{{pusher, offset}, distance}};
    for (const auto& [own, body] : loose) {
        double push = 0;
        for (const auto& [other, shift] : moved) {
            const double gap = std::max(0.0, own.along.min - other.along.max);
            const double overlap =
                std::min(own.across.max - other.across.min, other.across.max - own.across.min);
            const bool passed = passes && gap > skin && own.along.max < other.along.min + shift;
            if (overlap > std::min(skin, own.across.size() / 2) && !passed &&
                own.along.middle() > other.along.min)
                push = std::max(push, shift - gap);
        }
        if (push == 0) continue;
        // One that is too wide for the room that is left ends up in the middle of it.
        const double room = stop - (moved.front().first.along.max + distance);
        push = std::min(push, stop - own.along.max + std::max(0.0, own.along.size() - room) / 2);
        moved.emplace_back(own, push);
        body->jump_to({body->pose().position + offset * (push / distance), body->pose().angle});
    }
}

}  // namespace

void list_edges(const PoolDesc& pool, const PoolShape& next, double seconds,
                std::vector<Edge>& edges) {
    const PoolShape& now = pool.shape;
    const auto [left, right] = now.extent();
    if (pool.floor) {
        const Range span = now.extent().joined(next.extent());
        edges.push_back({.from = {span.min, now.lowest()},
                         .to = {span.max, now.lowest()},
                         .velocity = {0, (next.lowest() - now.lowest()) / seconds},
                         .friction = 0.6});
    }
    if (!pool.walls) return;
    // Walls have no friction, so that none holds a floating body off its proper draught. Above the
    // level they face inward only, so that a body can be thrown in.
    const double foot = std::min(now.lowest(), next.lowest());
    const double top = now.level();
    const Vec2 left_goes((next.extent().min - left) / seconds, 0);
    const Vec2 right_goes((next.extent().max - right) / seconds, 0);
    edges.insert(edges.end(), {{{left, foot}, {left, top}, left_goes},
                               {{right, foot}, {right, top}, right_goes},
                               {{left, top}, {left, top + fence_height}, left_goes, 0, true},
                               {{right, top + fence_height}, {right, top}, right_goes, 0, true}});
}

void push_aside(std::span<Body> bodies, const PoolDesc& pool, const PoolShape& before) {
    const PoolShape& now = pool.shape;
    if (pool.floor) {
        push_ahead(bodies, {before.extent(), {before.lowest(), before.lowest()}},
                   {0, now.lowest() - before.lowest()}, false);
    }
    if (!pool.walls) return;
    const Range wall = before.bounds().y.joined(now.bounds().y);
    const auto move_wall = [&](double from, double to, double opposite) {
        const double inward = opposite > to ? 1 : -1;
        if ((to - from) * inward > 0) {
            push_ahead(bodies, {{from, from}, {wall.min, wall.max + fence_height}}, {to - from, 0},
                       false, inward * opposite);
        } else {
            push_ahead(bodies, {{from, from}, wall}, {to - from, 0}, false);
        }
    };
    // The wall that leads goes first, so that it does not meet what the other has pushed.
    const auto [left, right] = now.extent();
    if (right > before.extent().max) move_wall(before.extent().max, right, left);
    move_wall(before.extent().min, left, right);
    if (right < before.extent().max) move_wall(before.extent().max, right, left);
}

void push_aside(std::span<Body> bodies, const Body& jumper, Vec2 offset) {
    const Bounds bounds = jumper.bounds();
    push_ahead(bodies, bounds, {0, offset.y}, true);
    push_ahead(bodies, Bounds::around(bounds.centre() + Vec2(0, offset.y), bounds.size() / 2.0),
               {offset.x, 0}, true);
}

}  // namespace springwater
