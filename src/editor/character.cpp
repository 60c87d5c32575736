#include "editor/character.h"

#include <algorithm>

#include "editor/placement.h"
#include "io/text.h"
#include "scene/edit/edit.h"
#include "scene/table/schema.h"
#include "scene/table/target.h"

namespace springwater::ui {
namespace {

// In a view 16 units wide a character is 2.4 tall, walks at 1.2 a second and runs at 4.5.
constexpr double height_in_view = 0.15;  // Of the view's width.
constexpr double wading_depth = 0.2;     // Of its height.
constexpr int route_steps = 96;          // A route's corners and its start are at such even steps.

double heights_a_second(Pace pace) {
    return pace == Pace::walk ? 0.5 : 1.875;
}

/// The size of a cel whose figure is about `height` tall. `figure` is its share of the cel.
Vec2 cel_size(Size pixels, double figure, double height, const Scene& scene, Camera view) {
    double pixel = height / (figure * pixels.height);
    if (scene.style.mode == StyleMode::pixel) {
        // Its own pixels are a whole number of the style's, or the other way round.
        const double block = view.width / scene.style.resolution;
        pixel =
            pixel >= block ? block * std::round(pixel / block) : block / std::round(block / pixel);
    }
    return {rounded_to(pixels.width * pixel, 1e-4), rounded_to(pixels.height * pixel, 1e-4)};
}

/// Where its middle can go and leave all of it in view.
Range room_in(Camera view) {
    return {view.center.x - 0.42 * view.width, view.center.x + 0.42 * view.width};
}

/// The open pool of which the view holds most, or null.
const Pool* pool_in_view(const Workspace& workspace, Camera view) {
    const Pool* widest = nullptr;
    double most = 0;
    for (const Pool& pool : workspace.transport.player().simulation().pools()) {
        const double seen = pool.shape().extent().within(room_in(view)).size();
        if (pool.desc().contained || pool.desc().liquid_density == 0 || seen <= most) continue;
        widest = &pool;
        most = seen;
    }
    return widest;
}

/// Where feet would go, at even steps from left to right: on the pool's floor wherever that is less
/// deep than they wade.
Contour footholds(Range across, const Pool& pool, double height) {
    Contour ground;
    for (int step = 0; step <= route_steps; ++step) {
        const double x = std::lerp(across.min, across.max, 1.0 * step / route_steps);
        const double wading = pool.level_at(x) - wading_depth * height;
        ground.emplace_back(x,
                            pool.is_wet(x) ? std::max(pool.floor_at(x), wading) : pool.floor_at(x));
    }
    return ground;
}

/// Of the stretches between cliffs, the one with most water in it.
Range walkable_part(Range across, const Pool& pool, double height) {
    constexpr double steepest = 1.5;
    const Contour ground = footholds(across, pool, height);
    Range best = across;
    double start = across.min;
    for (std::size_t wet = 0, most = 0, point = 1; point < ground.size(); ++point) {
        const Vec2 step = ground[point] - ground[point - 1];
        if (std::abs(step.y) > steepest * step.x) {
            start = ground[point].x;
            wet = 0;
            continue;
        }
        if (pool.is_wet(ground[point].x)) ++wet;
        if (wet == 0 || wet < most) continue;
        most = wet;
        best = {start, ground[point].x};
    }
    return best;
}

/// As few of the footholds as keep the feet near them all.
Contour footing_across(Range across, const Pool& pool, double height) {
    const Contour ground = footholds(across, pool, height);
    Contour footing{ground.front()};
    for (std::size_t from = 0, to = 2; to < ground.size(); ++to) {
        const auto strays = [&](Vec2 point) {
            return std::abs(point.y - y_on_side(ground[from], ground[to], point.x)) > 0.03 * height;
        };
        if (std::ranges::none_of(std::span(ground).subspan(from, to - from), strays)) continue;
        from = to - 1;
        footing.push_back(ground[from]);
    }
    footing.push_back(ground.back());
    return footing;
}

/// Crossings of the view that together take as long as the scene, where a few can.
struct Crossings {
    Range across;
    int count = 1;
};

Crossings crossings_within(Range room, double speed, double duration) {
    constexpr double most = 6;
    const double distance = speed * duration;
    if (distance < room.size() / 2) return {room};
    const double count = std::min(std::ceil(distance / room.size()), most);
    const double half = std::min(distance / count, room.size()) / 2;
    return {{room.middle() - half, room.middle() + half}, static_cast<int>(count)};
}

/// The point that many steps from the left of a route.
Vec2 point_on(const Contour& route, int step) {
    const double x = std::lerp(route.front().x, route.back().x, 1.0 * step / route_steps);
    const auto next = std::ranges::lower_bound(route.begin() + 1, route.end() - 1, x, {}, &Vec2::x);
    return {x, y_on_side(*std::prev(next), *next, x)};
}

/// The first step of a route at which a cel is clear of the scene's bodies, or else 0.
int first_clear_step(const Scene& scene, const Contour& route, Vec2 cel) {
    for (int step = 0; step < route_steps; ++step) {
        if (is_clear(scene, point_on(route, step), cel)) return step;
    }
    return 0;
}

/// The corners of a trip along a route and back, as long as `count` crossings. One that starts some
/// steps in makes them up after its last turn.
Contour to_and_fro(const Contour& route, int count, int start) {
    Contour trip{point_on(route, start)};
    const double half_step = (route.back().x - route.front().x) / route_steps / 2;
    const auto go_to = [&](int step) {
        const Vec2 from = trip.back();
        const Vec2 to = point_on(route, step);
        const Range between{std::min(from.x, to.x) + half_step, std::max(from.x, to.x) - half_step};
        Contour corners = route;
        std::erase_if(corners, [&](Vec2 corner) { return !between.contains(corner.x); });
        if (to.x < from.x) std::ranges::reverse(corners);
        trip.insert(trip.end(), corners.begin(), corners.end());
        trip.push_back(to);
    };
    for (int crossing = 0; crossing < count; ++crossing) go_to(crossing % 2 == 0 ? route_steps : 0);
    if (start > 0) go_to(count % 2 == 0 ? start : route_steps - start);
    return trip;
}

/// Sends the last body from corner to corner.
void add_path(Scene& scene, Contour trip, double speed) {
    const std::string key = key_for(scene, item_of(ItemKind::body, scene.bodies.size() - 1),
                                    parameter_of<&BodyDef::position>());
    for (Vec2& point : trip) point = {rounded_to(point.x, 1e-4), rounded_to(point.y, 1e-4)};
    scene.bodies.back().position = trip.front();
    double time = 0;
    for (std::size_t point = 1; point < trip.size(); ++point) {
        time += std::abs(trip[point].x - trip[point - 1].x) / speed;
        scene.keyframes.push_back({.key = key,
                                   .time = scene.time_of(scene.tick_at(time)),
                                   .value = trip[point],
                                   .ease = Ease::linear});
    }
    if (scene.tick_at(time) > scene.tick_at(scene.duration))
        scene.duration = scene.keyframes.back().time;
}

/// Heel to toe is a little more than one step, and a runner's steps are longer than its legs reach.
double stride_of(Legs legs, double cel_width, Pace pace) {
    return rounded_to((pace == Pace::walk ? 1.5 : 2.6) * legs.spread * cel_width, 1e-3);
}

/// Gives the last body its size and its gait.
void size_character(Scene& scene, Pace pace, Camera view) {
    BodyDef& body = scene.bodies.back();
    const Cels& cels = *body.animation.cels(body.sprite);
    const Vec2 size =
        cel_size(cels.overlaid.image->size, bounds_of(body.outline()).y.size() / body.extent().y,
                 height_in_view * view.width, scene, view);
    body.size = size;
    body.face_path = true;
    body.collides = false;  // Or it would sweep up whatever floats in its way.
    body.steps = cels.legs ? std::nullopt : std::optional(2);
    // A file that times its own frames is played as its artist meant.
    if (cels.legs && !cels.seconds) body.stride = stride_of(*cels.legs, size.x, pace);
}

/// Gives the last body a path that starts clear of those that were there `before`. `pool` may be
/// null.
void send_across(Scene& scene, const Scene& before, const Pool* pool, Pace pace, Camera view) {
    const Bounds figure = bounds_of(scene.bodies.back().outline());
    const double height = figure.y.size();
    const double speed = heights_a_second(pace) * height_in_view * view.width;
    Range room = room_in(view);
    if (pool != nullptr) {
        const Range open = walkable_part(room.within(pool->shape().extent()), *pool, height);
        // It turns short of a wall or a cliff.
        const double inset = std::min(figure.x.size() / 2, open.size() / 4);
        room = {open.min + (open.min > room.min ? inset : 0),
                open.max - (open.max < room.max ? inset : 0)};
    }
    const auto [across, count] = crossings_within(room, speed, scene.duration);
    const double low = view.center.y - height / 2;
    Contour route = pool != nullptr ? footing_across(across, *pool, height)
                                    : Contour{{across.min, low}, {across.max, low}};
    for (Vec2& point : route) point.y -= figure.y.min;
    const int start = first_clear_step(before, route, scene.bodies.back().extent());
    add_path(scene, to_and_fro(route, count, start), speed);
}

}  // namespace

void choose_tag(SpriteAnimation& animation, const Picture& picture,
                std::initializer_list<std::string_view> words) {
    const Cels* const cels = animation.cels(picture);
    if (cels == nullptr || cels->tags.empty()) return;
    animation.cut.tag = cels->tags.front();
    for (const std::string_view word : words) {
        const auto named = std::ranges::find_if(cels->tags, [&](const std::string& tag) {
            return lowered(tag).find(word) != std::string::npos;
        });
        if (named == cels->tags.end()) continue;
        animation.cut.tag = *named;
        return;
    }
}

void add_character(Workspace& workspace, BodyDef body, Pace pace, Camera view) {
    choose_tag(body.animation, body.sprite, {pace == Pace::run ? "run" : "walk", "walk", "run"});
    const auto change = [&](const Scene& before) {
        Scene scene = with_new_item(before, section(ItemKind::body));
        scene.bodies.back() = body;
        if (body.outline().empty()) return scene;  // The checks will say that it is clear.
        size_character(scene, pace, view);
        send_across(scene, before, pool_in_view(workspace, view), pace, view);
        return scene;
    };
    if (!workspace.append(section(ItemKind::body), "new character", change)) return;
    workspace.tool.reset();
    workspace.transport.seek(0);
}

}  // namespace springwater::ui
