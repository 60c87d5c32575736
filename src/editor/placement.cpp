#include "editor/placement.h"

#include <fmt/format.h>

#include "io/text.h"
#include "scene/edit/edit.h"
#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

using Resize = Placement::Resize;

Placement box_placement(Bounds box) {
    return {box.centre(), box.size(), 0, Resize::freely};
}

Placement line_placement(Vec2 center, double width) {
    return {center, {width, 0}, 0, Resize::across};
}

Placement body_placement(const BodyDef& body) {
    Placement placement{body.position, body.extent(), body.angle, Resize::freely, true};
    if (body.shape == Shape::circle)
        placement = {body.position, Vec2(2 * body.radius), body.angle, Resize::evenly};
    if (body.shape == Shape::polygon) {
        placement.size = Vec2(0);
        for (const Vec2 point : body.points)
            placement.size = glm::max(placement.size, 2.0 * glm::abs(point));
    }
    return placement;
}

/// Null if no pool is `wanted`.
const PoolDef* highest_pool(const Scene& scene, auto wanted) {
    const PoolDef* highest = nullptr;
    for (const PoolDef& pool : scene.pools) {
        if (wanted(pool) && (highest == nullptr || pool.shape().level() > highest->shape().level()))
            highest = &pool;
    }
    return highest;
}

Placement splash_placement(const Scene& scene, const SplashDef& splash) {
    const PoolDef* const hit =
        highest_pool(scene, [&](const PoolDef& pool) { return splash.hits(pool); });
    const PoolDef pool = hit == nullptr ? PoolDef() : *hit;
    return line_placement({splash.push.x, pool.shape().level()},
                          splash.push.width.value_or(pool.springs.reference_spacing()));
}

Placement rain_placement(const Scene& scene, const RainDef& rain) {
    std::optional<Bounds> water;
    for (const PoolDef& pool : scene.pools) {
        if (pool.answers_to(rain.source.pool)) join(water, pool.shape().bounds());
    }
    Range across = water.value_or(PoolShape().bounds()).x;
    across.min = rain.left.value_or(across.min);
    across.max = rain.width ? across.min + *rain.width : std::max(across.min, across.max);
    const PoolDef* const under = highest_pool(scene, [&](const PoolDef& pool) {
        return pool.answers_to(rain.source.pool) && pool.shape().extent().overlaps(across);
    });
    const double level = under == nullptr ? 0 : under->shape().level();
    return box_placement({across, {level, level + rain.height}});
}

/// Gathers the changes for one thing, each rounded and within its parameter's range.
struct ChangeList {
    double grain = 0;
    std::vector<Change> changes;

    double fitted(const Parameter& row, double value) const {
        return row.range.clamp(rounded_to(value, grain));
    }
    Vec2 fitted(const Parameter& row, Vec2 value) const {
        return {fitted(row, value.x), fitted(row, value.y)};
    }

    /// Unless it is `pinned`, a value that is as it `was` is left alone.
    template <auto Member, typename T>
    void add(T was, T value, bool pinned = false) {
        if (pinned || length(Vec2(value - was)) > 1e-9)
            changes.push_back({&parameter_of<Member>(), fitted(parameter_of<Member>(), value)});
    }
};

void reshape_body(const BodyDef& body, const Placement& from, const Placement& to,
                  ChangeList& list) {
    list.add<&BodyDef::position>(from.center, to.center);
    if (from.angle != to.angle)
        list.changes.push_back({&parameter_of<&BodyDef::angle>(), std::round(to.angle)});
    if (body.shape == Shape::circle) {
        list.add<&BodyDef::radius>(from.size.x / 2, to.size.x / 2);
    } else if (body.shape != Shape::polygon) {
        list.add<&BodyDef::size>(from.size, to.size);
    } else if (from.size != to.size) {
        const Parameter& parameter = parameter_of<&BodyDef::points>();
        Contour points = body.points;
        for (Vec2& point : points) point = list.fitted(parameter, point * to.size / from.size);
        list.changes.push_back({&parameter, points});
    }
}

}  // namespace

double rounded_to(double value, double grain) {
    return *parse_number(fmt::format("{:.12g}", std::round(value / grain) * grain + 0.0));
}

Placement Placement::resized(Vec2 grip, Vec2 offset) const {
    const Vec2 wanted =
        glm::max(size + rotated(offset, direction(-radians(angle))) * grip, Vec2(0.05));
    Placement result = *this;
    if (resize == Resize::evenly) {
        result.size = size * std::max(wanted.x / size.x, wanted.y / size.y);
    } else {
        result.size = {grip.x == 0 ? size.x : wanted.x, grip.y == 0 ? size.y : wanted.y};
    }
    result.center = to_world((result.size - size) * grip / 2.0);
    return result;
}

std::optional<Placement> placement_of(const Scene& scene, Item item, double aspect) {
    const std::size_t index = item.index;
    using enum ItemKind;
    switch (item.kind()) {
        case pool:
            if (!scene.pools[index].container.empty()) break;  // It is wherever its container is.
            return box_placement(scene.pools[index].shape().bounds());
        case body: return body_placement(scene.bodies[index]);
        case splash: return splash_placement(scene, scene.splashes[index]);
        case rain: return rain_placement(scene, scene.rains[index]);
        case drip: return Placement{scene.drips[index].position};
        case fountain: return Placement{scene.fountains[index].position};
        case waterfall:
            return line_placement(scene.waterfalls[index].position, scene.waterfalls[index].width);
        case bubbles:
            return line_placement(scene.bubbles[index].position, scene.bubbles[index].width);
        case drain: return line_placement(scene.drains[index].position, scene.drains[index].width);
        case layer:
            if (!scene.layers[index].image) break;
            return Placement{scene.layers[index].position, scene.layers[index].extent(), 0,
                             Resize::evenly};
        case camera: {
            const Camera view = camera_of(scene, aspect);
            return Placement{view.center, Vec2(1, 1 / aspect) * view.width, 0, Resize::evenly};
        }
        case world:
        case background:
        case style:
        case mouse:
        case wave:
        case keyframe:
        case gesture:
        case exported: break;
    }
    return std::nullopt;
}

std::vector<Change> changes_for(const Scene& scene, Item item, const Placement& from,
                                const Placement& to, double grain) {
    const Bounds was = Bounds::around(from.center, from.size / 2.0);
    const Bounds now = Bounds::around(to.center, to.size / 2.0);
    // A width that is automatic is pinned, or it would follow the rest.
    const bool moved = from.center != to.center || from.size != to.size;
    ChangeList list{grain};
    using enum ItemKind;
    switch (item.kind()) {
        case pool:
            list.add<&PoolDef::left>(was.x.min, now.x.min);
            list.add<&PoolDef::width>(from.size.x, to.size.x);
            list.add<&PoolDef::bottom>(was.y.min, now.y.min);
            list.add<&PoolDef::top>(was.y.max, now.y.max);
            break;
        case body: reshape_body(scene.bodies[item.index], from, to, list); break;
        case splash:
            list.add<&Splash::width>(from.size.x, to.size.x);
            list.add<&Splash::x>(from.center.x, to.center.x);
            break;
        case rain:
            list.add<&RainDef::left>(was.x.min, now.x.min);
            list.add<&RainDef::width>(from.size.x, to.size.x, moved);
            list.add<&RainDef::height>(from.size.y, to.size.y);
            break;
        case drip: list.add<&DripDef::position>(from.center, to.center); break;
        case fountain: list.add<&FountainDef::position>(from.center, to.center); break;
        case waterfall:
            list.add<&WaterfallDef::position>(from.center, to.center);
            list.add<&WaterfallDef::width>(from.size.x, to.size.x);
            break;
        case bubbles:
            list.add<&BubblesDef::position>(from.center, to.center);
            list.add<&BubblesDef::width>(from.size.x, to.size.x);
            break;
        case drain:
            list.add<&DrainDef::position>(from.center, to.center);
            list.add<&DrainDef::width>(from.size.x, to.size.x);
            break;
        case layer: {
            const double density = scene.layers[item.index].pixels_per_unit;
            list.add<&LayerDef::position>(from.center, to.center);
            list.add<&LayerDef::pixels_per_unit>(density, density * from.size.x / to.size.x);
            break;
        }
        case camera:
            list.add<&CameraDef::width>(from.size.x, to.size.x, moved);
            list.add<&CameraDef::center>(from.center, to.center);
            break;
        case world:
        case background:
        case style:
        case mouse:
        case wave:
        case keyframe:
        case gesture:
        case exported: break;
    }
    return list.changes;
}

void put_in_view(Scene& scene, Item item, Camera view, double time) {
    const double x = std::round(parameter_of<&CameraDef::center>().range.clamp(view.center.x));
    if (item.kind() == ItemKind::splash) item.set(scene, parameter_of<&Splash::x>(), x);
    if (item.kind() == ItemKind::splash || item.kind() == ItemKind::body)
        item.set(scene, item.section->at(Role::time), time);
    const Parameter* const position = item.section->find(Role::position);
    if (position == nullptr) return;
    // As high over the water as it usually is, if that is in view and above the floor.
    const double level = scene.pools.empty() ? view.center.y : scene.pools[0].top;
    const double deep = scene.pools.empty() ? level : std::lerp(level, scene.pools[0].bottom, 0.8);
    const double usual = level + std::get<Vec2>(item.get(scene, *position)).y;
    const double reach = 0.22 * view.width;
    const double y =
        std::min(std::max({usual, deep, view.center.y - reach}), view.center.y + reach);
    item.set(scene, *position,
             item.kind() == ItemKind::layer ? view.center : Vec2(x, std::round(10 * y) / 10));
}

bool is_clear(const Scene& scene, Vec2 place, Vec2 size) {
    const Bounds box = Bounds::around(place, 0.55 * size);
    return std::ranges::none_of(scene.bodies, [&](const BodyDef& body) {
        const Bounds other = Bounds::around(body.position, body_placement(body).size / 2.0);
        return !(body.fixed && body.blocks_water) && box.x.overlaps(other.x) &&
               box.y.overlaps(other.y);
    });
}

Vec2 clear_place(const Scene& scene, Vec2 wanted, Vec2 size, Camera view) {
    constexpr int rows = 16;
    const double step = std::max(size.x / 4, view.width / 64);
    const int steps = std::max(0, static_cast<int>((view.width - size.x) / 2 / step));
    if (is_clear(scene, wanted, size)) return wanted;
    for (int row = 0; row < rows; ++row) {
        for (int tried = 1; tried <= 2 * steps + 1; ++tried) {
            const int aside = tried % 2 == 0 ? tried / 2 : -(tried / 2);
            const Vec2 place(rounded_to(wanted.x + aside * step, 0.01),
                             rounded_to(wanted.y + row * 0.6 * size.y, 0.01));
            if (is_clear(scene, place, size)) return place;
        }
    }
    return wanted;
}

void set_aside(Scene& scene, Item copy, std::size_t first_keyframe) {
    const Parameter* const time = copy.section->find(Role::time);
    if (const Parameter* const position = copy.section->find(Role::position)) {
        const Vec2 place = std::get<Vec2>(copy.get(scene, *position));
        copy.set(scene, *position, Vec2(position->range.clamp(place.x + 1), place.y));
        for (const std::size_t index : keyframes_of(scene, copy, *position)) {
            if (index >= first_keyframe) std::get<Vec2>(scene.keyframes[index].value).x += 1;
        }
    } else if (time != nullptr && !copy.section->animates) {
        copy.set(scene, *time, time->range.clamp(std::get<double>(copy.get(scene, *time)) + 0.5));
    }
}

}  // namespace springwater::ui
