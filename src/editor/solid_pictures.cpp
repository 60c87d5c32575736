#include "editor/solid_pictures.h"

#include <fmt/format.h>

#include <algorithm>

#include "editor/new_pool.h"
#include "editor/valley.h"
#include "scene/edit/edit.h"
#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

Vec2 pixels_of(const Picture& picture) {
    return {picture.image->size.width, picture.image->size.height};
}

Bounds frame_of(Camera view) {
    return Bounds::around(view.center, Vec2(1, 1 / usual_aspect) * view.width / 2.0);
}

bool has_shape_of(const LayerDef& layer, const Picture& picture) {
    return std::abs(layer.extent().x / layer.extent().y / picture.image->size.aspect() - 1) < 0.005;
}

/// The widest picture layer, or null.
const LayerDef* backdrop_of(const Scene& scene) {
    const LayerDef* widest = nullptr;
    for (const LayerDef& layer : scene.layers) {
        if (layer.image && (widest == nullptr || layer.extent().x > widest->extent().x))
            widest = &layer;
    }
    return widest;
}

/// The largest of this shape that fits in `room`.
Vec2 fitted_in(Vec2 shape, Vec2 room) {
    return shape * std::min(room.x / shape.x, room.y / shape.y);
}

Vec2 short_numbers(Vec2 value) {
    return {rounded_to(value.x, 1e-4), rounded_to(value.y, 1e-4)};
}

/// It has yet to be given its place.
BodyDef solid_from(const Scene& scene, const Picture& picture, Vec2 size) {
    const Vec2 largest(parameter_of<&BodyDef::size>().range.max);
    const LayerDef* const backdrop = backdrop_of(scene);
    return {.name = free_name(scene, ItemKind::body, to_utf8(picture.path.stem())),
            .shape = Shape::sprite,
            .size = short_numbers(glm::min(size, fitted_in(size, largest))),
            .sprite = picture,
            .smooth = backdrop == nullptr || backdrop->smooth,
            .fixed = true};
}

/// The backdrop, or else the view.
Bounds stage_of(const Scene& scene, Camera view) {
    const LayerDef* const backdrop = backdrop_of(scene);
    return backdrop != nullptr ? Bounds::around(backdrop->position, backdrop->extent() / 2.0)
                               : frame_of(view);
}

/// It stands on the lower edge of the stage.
BodyDef ground_from(const Scene& scene, const Picture& picture, Camera view) {
    const LayerDef* const backdrop = backdrop_of(scene);
    const Bounds stage = stage_of(scene, view);
    Vec2 size = fitted_in(pixels_of(picture), stage.size());
    if (backdrop != nullptr)
        size = has_shape_of(*backdrop, picture) ? stage.size()
                                                : pixels_of(picture) / backdrop->pixels_per_unit;
    BodyDef body = solid_from(scene, picture, size);
    body.position = short_numbers({stage.x.middle(), stage.y.min + body.extent().y / 2});
    body.blocks_water = true;
    return body;
}

/// It is in the middle of the view, or as far above that as it takes to be clear of the water,
/// and to one side of any other body.
BodyDef container_from(const Scene& scene, const Picture& picture, Camera view) {
    const Bounds frame = frame_of(view);
    Vec2 size = fitted_in(pixels_of(picture), frame.size() / 2.0);
    if (const LayerDef* const backdrop = backdrop_of(scene))
        size = glm::min(pixels_of(picture) / backdrop->pixels_per_unit,
                        fitted_in(size, glm::max(frame.size(), backdrop->extent())));
    BodyDef body = solid_from(scene, picture, size);
    const double half = body.extent().y / 2;
    double y = view.center.y;
    for (const PoolDef& pool : scene.pools) {
        if (pool.container.empty() && pool.shape().spans(view.center.x))
            y = std::max(y, std::min(pool.top + 1.1 * half, frame.y.max - half));
    }
    body.position = clear_place(scene, {rounded_to(view.center.x, 0.01), rounded_to(y, 0.01)},
                                body.extent(), view);
    body.z = PoolDef().z - 1;
    return body;
}

/// Adds the body. The pools are about to change, and the camera must not follow them.
Scene with_solid(const Scene& before, BodyDef body) {
    Scene scene = with_new_item(before, section(ItemKind::body));
    scene.bodies.back() = std::move(body);
    hold_camera(scene);
    return scene;
}

/// A pool's flat floor and upright ends would show in the ground's hollows, so it reaches out to
/// the edges of the picture. Of several, each keeps its own ends. Ground that is the `whole_land`
/// is no island, so a pool then stops at those edges too.
void lay_pools_in(Scene& scene, Bounds ground, bool whole_land) {
    const double bottom = rounded_to(bottom_within(ground), 0.001);
    const auto is_in_it = [&](const PoolDef& pool) {
        return pool.container.empty() && !pool.fill_from &&
               pool.shape().extent().overlaps(ground.x) &&
               pool.shape().bounds().y.overlaps({bottom, ground.y.max});
    };
    const bool alone = std::ranges::count_if(scene.pools, is_in_it) == 1;
    for (PoolDef& pool : scene.pools) {
        if (!is_in_it(pool)) continue;
        pool.bottom = whole_land ? bottom : std::min(pool.bottom, bottom);
        const Range across = whole_land ? ground.x : pool.shape().extent().joined(ground.x);
        if (!alone || across == pool.shape().extent()) continue;
        pool.left = rounded_to(across.min, 1e-4);
        pool.width = parameter_of<&PoolDef::width>().range.clamp(rounded_to(across.size(), 1e-4));
    }
}

/// A buried pool would be refused. Dry, it keeps its look and its sources for the Fill tool.
/// Returns whether there was one.
bool dry_buried_pools(const Scene& before, Scene& scene) {
    constexpr double sliver = 0.03;  // As may be left between an outline and its picture's edge.
    const StartingGround was(before);
    const StartingGround is(scene);
    const auto room = [](const StartingGround& ground, PoolDef pool) {
        pool.fill_from.reset();
        return ground.channel_of(pool).volume();
    };
    bool any = false;
    for (std::size_t index = 0; index < before.pools.size(); ++index) {
        PoolDef& pool = scene.pools[index];
        if (!pool.container.empty() || room(is, pool) >= sliver * room(was, before.pools[index]))
            continue;
        pool.flow = any = true;
        pool.volume = 0;
        pool.fill_from.reset();
    }
    return any;
}

}  // namespace

void hold_camera(Scene& scene) {
    if (std::ranges::any_of(scene.layers, &LayerDef::fit_camera)) return;
    const Camera camera = camera_of(scene, scene.exported.size().aspect());
    scene.camera = {short_numbers(camera.center), rounded_to(camera.width, 1e-4)};
}

void add_ground(Workspace& workspace, const Picture& picture, Camera view) {
    bool buried = false;
    const auto change = [&](const Scene& before) {
        const BodyDef body = ground_from(before, picture, view);
        Scene scene = with_solid(before, body);
        if (body.outline().empty()) return scene;  // The checks will say that it is clear.
        lay_pools_in(scene, Bounds::around(body.position, body.extent() / 2.0),
                     body.extent().x > 0.99 * stage_of(before, view).x.size());
        buried = dry_buried_pools(before, scene);
        return scene;
    };
    if (!workspace.append(section(ItemKind::body), "new ground", change)) return;
    workspace.tool = Tool::fill;
    // Bodies that were afloat may now be inside it.
    workspace.transport.seek(0);
    if (buried)
        workspace.notices.tell(
            "The ground covers the pool, which is now dry. Click a hollow to "
            "fill it.");
}

void add_container(Workspace& workspace, const Picture& picture, Camera view) {
    const auto change = [&](const Scene& before) {
        const BodyDef body = container_from(before, picture, view);
        const std::optional<Vessel> vessel = Vessel::of(before, body);
        if (!vessel || vessel->filled_to(vessel->usual_level()).empty()) {
            throw InputError(
                "{} has no hollow that would hold liquid; paint a cup or a ring, with walls that "
                "are one unbroken piece and at least half opaque, and an inside that is less so",
                to_utf8(picture.path.filename()));
        }
        Scene scene = with_solid(before, body);
        PoolDef pool =
            pool_for_vessel(workspace.model_pool(), body, *vessel, vessel->usual_level());
        pool.name = free_name(scene, ItemKind::pool, body.name + " liquid");
        add_pool(scene, std::move(pool));
        dry_buried_pools(before, scene);
        return scene;
    };
    if (workspace.append(section(ItemKind::body), "new container", change)) workspace.tool.reset();
}

}  // namespace springwater::ui
