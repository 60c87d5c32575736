#include "editor/fill_tool.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "editor/labels.h"
#include "editor/new_pool.h"
#include "editor/valley.h"
#include "scene/edit/edit.h"
#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

std::string level_caption(const Scene& scene, std::size_t pool) {
    return "Set the level of " + title_of(scene, item_of(ItemKind::pool, pool));
}

// In a body.

FillPlan refill_of(const Scene& scene, const PoolDef& held, WetSpace liquid) {
    const auto index = static_cast<std::size_t>(&held - scene.pools.data());
    FillPlan plan{level_caption(scene, index), std::move(liquid), held, index};
    plan.pool->volume = tidy_volume(plan.liquid.volume());
    return plan;
}

FillPlan first_fill_of(const Workspace& workspace, const BodyFrame& shown, const Vessel& vessel,
                       Vec2 point) {
    const Scene& scene = workspace.scene();
    BodyDef body = scene.bodies[*shown.index];
    if (body.name.empty()) body.name = free_name(scene, ItemKind::body, "container");
    PoolDef pool = pool_for_vessel(workspace.model_pool(), body, vessel, point.y);
    // Only a body with several hollows needs to be told which.
    const Vec2 own = shown.pose.to_own(point);
    if (!encloses({&Vessel::of(scene, body).value().hollow().space, 1}, own))
        pool.fill_from = Pose{body.position, radians(body.angle)}.to_world(own);
    return {.caption = "Fill " + title_of(scene, item_of(ItemKind::body, *shown.index)),
            .liquid = vessel.filled_to(point.y),
            .pool = std::move(pool),
            .container = shown.index};
}

/// Bodies are taken where they are now, since a volume is the same wherever its container goes.
std::optional<FillPlan> plan_in_body(const Workspace& workspace, Vec2 point) {
    const Scene& scene = workspace.scene();
    std::optional<FillPlan> plan;
    double smallest = HUGE_VAL;
    for (const BodyFrame& body : workspace.transport.player().frame().bodies) {
        if (!body.index || length(point - body.pose.position) > body.reach) continue;
        const PoolDef* const held = pool_in(scene, body.def);
        const bool is_ground = held == nullptr && body.def.blocks_water &&
                               (body.def.fixed || workspace.follows_path(*body.index));
        const std::optional<Vessel> vessel =
            is_ground ? std::nullopt : Vessel::of(scene, body.def, body.pose, point);
        if (!vessel || !vessel->surrounds(point) || vessel->hollow().radius > smallest) continue;
        WetSpace liquid = vessel->filled_to(point.y);
        if (liquid.empty() && held == nullptr) continue;
        smallest = vessel->hollow().radius;
        plan = held != nullptr ? refill_of(scene, *held, std::move(liquid))
                               : first_fill_of(workspace, body, *vessel, point);
    }
    return plan;
}

// Among ground, or between a pool's own ends.

/// Gives a pool its ends and its floor. Those that change get short numbers.
void fit_around(PoolDef& pool, Range across, double bottom) {
    constexpr double grain = 0.01;
    if (across != pool.shape().extent()) {
        pool.left = rounded_to(across.min, grain);
        pool.width =
            parameter_of<&PoolDef::width>().range.clamp(rounded_to(across.max - pool.left, grain));
    }
    if (bottom != pool.bottom) pool.bottom = rounded_to(bottom, grain);
}

bool is_over(const PoolDef& pool, Vec2 point) {
    return pool.shape().spans(point.x) && point.y > pool.bottom;
}

/// The pools that are already in the hollow, with the one to change first.
std::vector<std::size_t> pools_there(const Workspace& workspace, const StartingGround& ground,
                                     const std::optional<Valley>& valley, Vec2 point) {
    const std::vector<PoolDef>& pools = workspace.scene().pools;
    std::vector<std::size_t> wet;
    std::vector<std::size_t> dry;
    for (std::size_t index = 0; index < pools.size(); ++index) {
        const PoolDef& pool = pools[index];
        // The ends of one that was filled in a hollow are no walls to rise between.
        const bool near = valley ? valley->room.x.overlaps(pool.shape().extent())
                                 : is_over(pool, point) && (ground.empty() || !pool.fill_from);
        if (!pool.container.empty() || !near) continue;
        const WetSpace held(ground, pool);
        const PoolDef raised{.left = pool.left,
                             .width = pool.width,
                             .top = point.y,
                             .bottom = pool.bottom,
                             .fill_from = point};
        if (held.empty()) {
            if (pool.shape().spans(point.x)) dry.push_back(index);
        } else if (held.mingles_with(valley ? valley->liquid : WetSpace(ground, raised))) {
            wet.push_back(index);
        }
    }
    std::vector<std::size_t>& found = wet.empty() ? dry : wet;
    // The nearest to the cursor, and of those that are as near, the selected one.
    std::ranges::stable_sort(found, {}, [&](std::size_t index) {
        return std::pair(length(pools[index].shape().nearest(point) - point),
                         &pools[index] != workspace.model_pool());
    });
    return found;
}

/// A pool only ever grows. On a side with no bank, one that lies over all its ground keeps the end
/// that it was given.
void make_room(PoolDef& pool, const Valley& valley, Vec2 point) {
    Range across = pool.shape().extent();
    const bool follows_ground = pool.fill_from || !pool.shape().spans(point.x);
    if (!valley.open_left || follows_ground) across.min = std::min(across.min, valley.room.x.min);
    if (!valley.open_right || follows_ground) across.max = std::max(across.max, valley.room.x.max);
    fit_around(pool, across, std::min(pool.bottom, valley.room.y.min));
}

FillPlan new_level_for(const Scene& scene, const StartingGround& ground,
                       std::span<const std::size_t> there, const std::optional<Valley>& valley,
                       Vec2 point) {
    FillPlan plan{.caption = level_caption(scene, there.front()), .changed = there.front()};
    PoolDef pool = scene.pools[there.front()];
    if (pool.fill_from || (valley && WetSpace(ground, pool).empty())) pool.fill_from = point;
    if (valley) make_room(pool, *valley, point);
    if (pool.flow && pool.springs.ends == Ends::absorbing && !(valley && valley->closed()))
        pool.springs.ends = Ends::reflecting;  // Or it would all run off the end.
    pool.top = point.y;
    pool.volume.reset();
    plan.liquid = WetSpace(ground, pool);
    // Keyframes on a volume need one to start from.
    if (!keyframes_of(scene, item_of(ItemKind::pool, there.front()),
                      parameter_of<&PoolDef::volume>())
             .empty())
        pool.volume = tidy_volume(plan.liquid.volume());
    plan.pool = std::move(pool);

    for (const std::size_t other : there.subspan(1)) {
        const PoolDef& rival = scene.pools[other];
        if (rival.fill_from && plan.liquid.mingles_with(WetSpace(ground, rival)))
            plan.drowned.push_back(other);
    }
    std::ranges::sort(plan.drowned);
    if (!plan.drowned.empty())
        plan.caption = fmt::format("Join {} pools into one", plan.drowned.size() + 1);
    return plan;
}

FillPlan new_pool_in(const Valley& valley, const PoolDef* model, const StartingGround& ground,
                     Vec2 point) {
    PoolDef pool = pool_for_ground(model);
    fit_around(pool, valley.room.x, valley.room.y.min);
    pool.top = point.y;
    pool.fill_from = point;
    // What rises over a crest falls off it. With no bank, the pool's own end must be the wall.
    pool.springs.ends = valley.closed() ? Ends::absorbing : Ends::reflecting;
    return {valley.closed() ? "Fill this hollow" : "Fill this hollow, with a wall at its open end",
            WetSpace(ground, pool), pool};
}

FillPlan plan_among_ground(const Workspace& workspace, Vec2 point) {
    const Scene& scene = workspace.scene();
    const StartingGround ground(scene);
    if (ground.covers(point)) return {"This is solid. Point into a hollow."};
    const std::optional<Valley> valley = valley_at(scene, ground, point, workspace.seen());
    const std::vector<std::size_t> there = pools_there(workspace, ground, valley, point);
    if (there.empty() && !valley) {
        return {ground.empty() ? "Nothing here holds liquid. Add a picture as Ground or as a "
                                 "Container, or let a fixed body block water."
                               : "Nothing holds liquid here: it would run away on both sides."};
    }
    FillPlan plan = there.empty() ? new_pool_in(*valley, workspace.model_pool(), ground, point)
                                  : new_level_for(scene, ground, there, valley, point);
    if (plan.liquid.empty()) return {"This is too shallow. Point higher."};
    return plan;
}

// The click.

std::vector<Change> differences(const PoolDef& before, const PoolDef& after) {
    const Scene both({before, after});
    std::vector<Change> changes;
    for (const Parameter& parameter : section(ItemKind::pool).parameters) {
        Value value = parameter.field.get(both, 1);
        if (value != parameter.field.get(both, 0))
            changes.push_back({&parameter, std::move(value)});
    }
    return changes;
}

/// Returns where the pool now is in the list, or nothing if the change was refused.
std::optional<std::size_t> change_pool(Workspace& workspace, const FillPlan& plan) {
    const std::size_t index = *plan.changed;
    const std::vector<Change> changes = differences(workspace.scene().pools[index], *plan.pool);
    if (!changes.empty() && !workspace.set(item_of(ItemKind::pool, index), changes))
        return std::nullopt;
    const bool joined = workspace.edit("fill", [&](Scene scene) {
        for (const std::size_t drowned : plan.drowned | std::views::reverse)
            scene = without_item(std::move(scene), item_of(ItemKind::pool, drowned));
        return scene;
    });
    if (!joined) return index;
    return index - (std::ranges::lower_bound(plan.drowned, index) - plan.drowned.begin());
}

/// The same.
std::optional<std::size_t> make_pool(Workspace& workspace, const FillPlan& plan) {
    const bool made = workspace.edit("fill", [&](Scene scene) {
        if (plan.container)
            scene = with_value(std::move(scene), item_of(ItemKind::body, *plan.container),
                               parameter_of<&BodyDef::name>(), plan.pool->container);
        add_pool(scene, *plan.pool);
        return scene;
    });
    return made ? std::optional(workspace.scene().pools.size() - 1) : std::nullopt;
}

/// The scene holds what a pool starts with. If the running one has since gained or lost much, only
/// the start shows what the click did.
void show_the_result(Workspace& workspace, Item pool, const FillPlan& plan) {
    Transport& transport = workspace.transport;
    if (!plan.pool->flows() || transport.seeking() ||
        workspace.animated(pool, parameter_of<&PoolDef::volume>()) ||
        workspace.animated(pool, parameter_of<&PoolDef::top>()))
        return;
    const double held = transport.player().simulation().pools()[pool.index].volume();
    if (std::abs(held - plan.liquid.volume()) <= 0.1 * plan.liquid.volume()) return;
    transport.seek(0);
    workspace.notices.tell("Fill sets what a pool starts with, so the scene has started again.");
}

}  // namespace

FillPlan plan_fill(const Workspace& workspace, Vec2 point) {
    if (workspace.transport.in_take()) return {"Nothing can be filled during a take."};
    const double grain = std::pow(10, std::floor(std::log10(workspace.seen().width / 1000)));
    const Range world = parameter_of<&PoolDef::fill_from>().range;
    point = {world.clamp(rounded_to(point.x, grain)), world.clamp(rounded_to(point.y, grain))};
    std::optional<FillPlan> in_body = plan_in_body(workspace, point);
    return in_body ? std::move(*in_body) : plan_among_ground(workspace, point);
}

void fill_at(Workspace& workspace, Vec2 point) {
    workspace.transport.finish_seek();
    const FillPlan plan = plan_fill(workspace, point);
    if (!plan.pool) {
        workspace.notices.complain(plan.caption);
        return;
    }
    const Camera view = workspace.seen();
    const std::optional<std::size_t> index =
        plan.changed ? change_pool(workspace, plan) : make_pool(workspace, plan);
    if (!index) return;
    // An automatic camera follows the pools, and the hollow must stay under the cursor.
    if (workspace.seen() != view) workspace.view = view;
    workspace.select(item_of(ItemKind::pool, *index));
    show_the_result(workspace, workspace.selection(), plan);
}

}  // namespace springwater::ui
