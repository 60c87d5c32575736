#include "editor/valley.h"

#include <algorithm>

namespace springwater::ui {
namespace {

/// Where to look for a valley. A picture counts with its clear parts, so that the sea beside a
/// painted cliff reaches the picture's edge.
std::optional<Bounds> area_to_search(const Scene& scene, const StartingGround& ground, Vec2 point,
                                     Camera view) {
    std::optional<Bounds> area = ground.bounds();
    bool only_containers = true;
    for (const BodyDef& body : scene.bodies) {
        if (!area || !body.blocks_water || pool_in(scene, body) != nullptr) continue;
        only_containers = false;
        if (body.shape == Shape::sprite && body.fixed && body.angle == 0)
            area->x = area->x.joined(Bounds::around(body.position, body.extent() / 2.0).x);
    }
    if (only_containers) return std::nullopt;
    area->y.min = bottom_within(*area);
    if (point.y <= area->y.min) return std::nullopt;

    const Range seen = Bounds::around(view.center, Vec2(view.width / 2)).x;
    if (point.x < area->x.min) area->x.min = std::min(seen.min, point.x);
    if (point.x > area->x.max) area->x.max = std::max(seen.max, point.x);
    // It is searched for each frame, so a vast level is not searched to its ends.
    const double reach = std::max(view.width, 200.0);
    area->x = area->x.within({point.x - reach, point.x + reach});
    return area;
}

/// Climbs the bank from the last wet column, and returns the column of its crest: the highest
/// before the ground falls under the liquid's level again. That level is the bed's 0.
std::size_t crest_beyond(const Bed& bed, std::size_t shore, Side side) {
    std::size_t crest = shore;
    double highest = 0;
    // Past the left end this wraps round, so one comparison finds either end.
    const auto next = [&](std::size_t from) { return side == Side::left ? from - 1 : from + 1; };
    for (std::size_t column = next(shore); column < bed.grid().count; column = next(column)) {
        const double floor =
            std::ranges::find_if(bed.openings(column), [&](const Opening& opening) {
                return opening.roof > highest;
            })->floor;
        if (floor < -bed.grid().spacing) break;
        if (floor < highest - 1e-6) continue;
        highest = floor;
        crest = column;
    }
    return crest;
}

}  // namespace

std::optional<Valley> valley_at(const Scene& scene, const StartingGround& ground, Vec2 point,
                                Camera view) {
    const std::optional<Bounds> area = area_to_search(scene, ground, point, view);
    if (!area) return std::nullopt;
    const Channel channel = ground.channel_of({.left = area->x.min,
                                               .width = area->x.size(),
                                               .top = point.y,
                                               .bottom = area->y.min,
                                               .fill_from = point});
    Valley valley{WetSpace(channel, {area->x.min, point.y})};
    if (valley.liquid.empty()) return std::nullopt;

    const Grid grid = channel.grid();
    const std::size_t first = grid.at(valley.liquid.strips().front().x.middle() - area->x.min);
    const std::size_t last = grid.at(valley.liquid.strips().back().x.middle() - area->x.min);
    valley.open_left = first == 0;
    valley.open_right = last == grid.count - 1;
    if (valley.open_left && valley.open_right) return std::nullopt;

    // A column's floor is that of its centre, and the ground beside that may be lower.
    const double spare = 2 * grid.spacing;
    const Range crests{grid.face(crest_beyond(channel.bed(), first, Side::left)),
                       grid.face(crest_beyond(channel.bed(), last, Side::right) + 1)};
    valley.room = {
        area->x.within({area->x.min + crests.min - spare, area->x.min + crests.max + spare}),
        {std::max(valley.liquid.bounds().y.min - 2 * spare, area->y.min), point.y}};
    return valley;
}

}  // namespace springwater::ui
