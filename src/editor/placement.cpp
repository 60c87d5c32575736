#include "editor/placement.h"

#include <fmt/format.h>

#include "io/text.h"

namespace springwater::ui {
namespace {

using Resize = Placement::Resize;

/// Through text, so that it is the decimal that the panel and the file will show.
double rounded_to(double value, double grain) {
    return *parse_number(fmt::format("{:.12g}", std::round(value / grain) * grain + 0.0));
}

Placement between_corners(Range x, Range y) {
    return {{x.middle(), y.middle()}, {x.size(), y.size()}, 0, Resize::freely};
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

double level_at(const Scene& scene, double x, std::string_view name) {
    std::optional<double> level;
    for (const PoolDef& pool : scene.pools) {
        if (pool.answers_to(name) && pool.spans(x))
            level = std::max(pool.top, level.value_or(pool.top));
    }
    return level.value_or(0);
}

Placement rain_placement(const Scene& scene, const RainDef& rain) {
    Range across = scene.pools.empty() ? PoolDef().x_range() : scene.pools[0].x_range();
    for (const PoolDef& pool : scene.pools) across = across.joined(pool.x_range());
    across.min = rain.left.value_or(across.min);
    across.max = rain.width ? across.min + *rain.width : std::max(across.min, across.max);
    const double level = level_at(scene, across.middle(), rain.source.pool);
    return between_corners(across, {level, level + rain.height});
}

/// Gathers the changes for one thing, and keeps each within its parameter's range.
class ChangeList {
public:
    ChangeList(Item item, double grain) : item_(item), grain_(grain) {}

    void number(std::string_view key, double was, double value) {
        const Parameter& parameter = item_.section->at(key);
        if (std::abs(value - was) > 1e-9)
            changes.push_back({&parameter, parameter.range.clamp(rounded_to(value, grain_))});
    }

    void point(std::string_view key, Vec2 was, Vec2 value) {
        const Parameter& parameter = item_.section->at(key);
        if (length(value - was) > 1e-9) changes.push_back({&parameter, fitted(parameter, value)});
    }

    Vec2 fitted(const Parameter& parameter, Vec2 value) const {
        return {parameter.range.clamp(rounded_to(value.x, grain_)),
                parameter.range.clamp(rounded_to(value.y, grain_))};
    }

    std::vector<Change> changes;

private:
    Item item_;
    double grain_;
};

void reshape_body(const BodyDef& body, Item item, const Placement& from, const Placement& to,
                  ChangeList& list) {
    if (from.angle != to.angle)
        list.changes.push_back(
            {&item.section->at("angle"), std::round(std::remainder(to.angle, 360))});
    if (body.shape == Shape::circle) {
        list.number("radius", from.size.x / 2, to.size.x / 2);
    } else if (body.shape != Shape::polygon) {
        list.point("size", from.size, to.size);
    } else if (from.size != to.size) {
        const Parameter& parameter = item.section->at("points");
        Contour points = body.points;
        for (Vec2& point : points) point = list.fitted(parameter, point * to.size / from.size);
        list.changes.push_back({&parameter, points});
    }
}

}  // namespace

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
    const std::string_view kind = item.section->key;
    const std::size_t index = item.index;
    if (kind == "pool")
        return between_corners(scene.pools[index].x_range(), scene.pools[index].y_range());
    if (kind == "body") return body_placement(scene.bodies[index]);
    if (kind == "rain") return rain_placement(scene, scene.rains[index]);
    if (kind == "drip") return Placement{scene.drips[index].position};
    if (kind == "fountain") return Placement{scene.fountains[index].position};
    if (kind == "waterfall")
        return Placement{scene.waterfalls[index].position,
                         {scene.waterfalls[index].width, 0},
                         0,
                         Resize::across};
    if (kind == "bubbles")
        return Placement{
            scene.bubbles[index].position, {scene.bubbles[index].width, 0}, 0, Resize::across};
    if (kind == "splash") {
        const SplashDef& splash = scene.splashes[index];
        return Placement{{splash.push.x, level_at(scene, splash.push.x, splash.pool)},
                         {splash.push.width.value_or(0.2), 0},
                         0,
                         Resize::across};
    }
    if (kind == "layer" && scene.layers[index].image)
        return Placement{scene.layers[index].position, scene.layers[index].extent(), 0,
                         Resize::evenly};
    if (kind != "camera") return std::nullopt;
    const Camera camera = camera_of(scene, aspect);
    return Placement{camera.center, Vec2(1, 1 / aspect) * camera.width, 0, Resize::evenly};
}

std::vector<Change> changes_for(const Scene& scene, Item item, const Placement& from,
                                const Placement& to, double grain) {
    const std::string_view kind = item.section->key;
    const Vec2 low_before = from.center - from.size / 2.0;
    const Vec2 low = to.center - to.size / 2.0;
    ChangeList list(item, grain);
    if (item.section->find("position") != nullptr) list.point("position", from.center, to.center);
    if (kind == "pool" || kind == "rain") list.number("left", low_before.x, low.x);
    // What is automatic is pinned, or it would follow the rest.
    const bool pins =
        (kind == "rain" || kind == "camera") && (from.center != to.center || from.size != to.size);
    if (item.section->find("width") != nullptr)
        list.number("width", pins ? -1 : from.size.x, to.size.x);
    if (kind == "pool") {
        list.number("bottom", low_before.y, low.y);
        list.number("top", low_before.y + from.size.y, low.y + to.size.y);
    }
    if (kind == "rain") list.number("height", from.size.y, to.size.y);
    if (kind == "splash") list.number("x", from.center.x, to.center.x);
    if (kind == "camera") list.point("center", from.center, to.center);
    if (kind == "body") reshape_body(scene.bodies[item.index], item, from, to, list);
    if (kind == "layer") {
        const double density = scene.layers[item.index].pixels_per_unit;
        list.number("pixels_per_unit", density, density * from.size.x / to.size.x);
    }
    return list.changes;
}

}  // namespace springwater::ui
