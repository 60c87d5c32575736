#include "editor/workspace.h"

#include <fmt/format.h>

#include "editor/fill_points.h"
#include "editor/labels.h"
#include "editor/new_drain.h"
#include "editor/new_pool.h"
#include "scene/edit/checks.h"
#include "scene/edit/edit.h"
#include "scene/file/assignment.h"
#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

/// Whether a change to it can leave a pool's `fill_from` in ground, or outside the pool. The scene
/// is then not checked until that has been mended.
bool shifts_ground(const Parameter& parameter) {
    return parameter.is<&BodyDef::position, &BodyDef::angle, &BodyDef::size, &BodyDef::radius,
                        &BodyDef::points, &BodyDef::mirror, &BodyDef::fixed, &BodyDef::blocks_water,
                        &PoolDef::left, &PoolDef::width, &PoolDef::top, &PoolDef::bottom>();
}

/// The last body is a copy of `original`. If that is a container, the copy gets its liquid too.
void copy_contents(Scene& scene, std::size_t original) {
    const PoolDef* const held = pool_in(scene, scene.bodies[original]);
    if (held == nullptr) return;
    PoolDef copy = *held;
    copy.container = scene.bodies.back().name;
    if (!copy.name.empty()) copy.name = free_name(scene, ItemKind::pool, copy.name);
    add_pool(scene, std::move(copy));
    carry_pools(scene, scene.bodies.size() - 1, scene.bodies[original]);
}

}  // namespace

Workspace::Workspace(Document opened)
    : document(std::move(opened)),
      transport(*document.saved),
      tool(scene().mouse.tool),
      selection_(item_of(ItemKind::pool)) {}

void Workspace::open(Document opened) {
    document = std::move(opened);
    transport.open(*document.saved);
    history = {};
    select(item_of(ItemKind::pool));
    view.reset();
    tool = scene().mouse.tool;
}

bool Workspace::save_as(const Path& file) {
    finish_take();
    history.end_step(scene());
    return notices.attempt([&] { document.save_as(scene(), file, notices); });
}

void Workspace::reload() {
    finish_take();
    notices.attempt([&] {
        Scene changed = document.reload(scene(), notices);
        history.end_step(scene());
        if (changed != scene()) history.record(scene(), "reload");
        transport.replay(document.with_latest_pictures(std::move(changed)));
        history.end_step(scene());
    });
}

bool Workspace::look_at_disk() {
    if (transport.in_take()) return false;
    const Document::News news = document.look_at_disk(scene(), notices);
    if (news.pictures) transport.replay(document.with_latest_pictures(scene()));
    return news.scene;
}

bool Workspace::edit(std::string what, const Edit& change) {
    return notices.attempt([&] {
        if (transport.in_take())
            throw InputError("that cannot be done during a take; stop the take first");
        Scene changed = checked(with_fill_points_in_the_open(change(scene())));
        if (changed == scene()) return;
        history.record(scene(), std::move(what));
        run(std::move(changed));
    });
}

void Workspace::perform(const Command& command) {
    notices.attempt([&] { transport.perform(command); });
}

void Workspace::run(Scene changed) {
    transport.edit(document.with_latest_pictures(std::move(changed)));
    wants_replay_ = true;
}

void Workspace::end_step() {
    history.end_step(scene());
    if (std::exchange(wants_replay_, false)) transport.replay_if_paused();
}

void Workspace::undo() {
    if (transport.in_take()) {
        if (keep_take() == 0) return;
        notices.tell("The take was stopped and removed. Redo brings it back.");
    }
    if (std::optional<Scene> earlier = history.undo(scene())) run(std::move(*earlier));
}

void Workspace::redo() {
    finish_take();
    if (std::optional<Scene> later = history.redo(scene())) run(std::move(*later));
}

bool Workspace::set(Item item, std::span<const Change> changes) {
    // A dialog may outlast its thing, if the scene is reloaded meanwhile.
    if (!item.exists(scene()) || changes.empty()) return false;
    if (transport.in_take()) {
        for (const Change& change : changes)
            perform(command::Set{item, change.parameter, change.value});
        return true;
    }
    const std::string what = changes.size() == 1
                                 ? fmt::format("change of {}", changes[0].parameter->key)
                                 : fmt::format("change to {}", item.section->key);
    const bool done = edit(what, [&](Scene changed) {
        for (const Change& change : changes)
            changed = with_change(std::move(changed), item, change, changes.size() == 1);
        if (item.kind() == ItemKind::body)
            carry_pools(changed, item.index, scene().bodies[item.index]);
        return changed;
    });
    if (animated(item, *changes[0].parameter) && transport.time() > scene().duration)
        transport.seek(key_time());
    return done;
}

Scene Workspace::with_change(Scene changed, Item item, const Change& change, bool alone) {
    const Parameter& parameter = *change.parameter;
    if (!parameter.allows(change.value)) refuse(parameter, parameter.spelled(change.value));
    if (const std::optional<Blend> blend = blend_of(change.value);
        blend && animated(item, parameter)) {
        if (change.value == value_shown(item, parameter)) return changed;
        transport.paused = true;
        if (key_time() > 0 || keyframe_here(item, parameter))
            return with_keyframe(std::move(changed), item, parameter, key_time(), *blend);
    }
    if (alone && !shifts_ground(parameter))
        return with_value(std::move(changed), item, parameter, change.value);
    item.set(changed, parameter, change.value);  // Several may be valid only together.
    return changed;
}

void Workspace::set_text(Item item, const Parameter& parameter, std::string_view text) {
    if (!item.exists(scene())) return;
    notices.attempt([&] {
        set(item, parameter, ValueReader(document.folder()).read(scene(), item, parameter, text));
    });
}

double Workspace::key_time() const {
    return scene().time_of(scene().tick_at(std::min(transport.time(), scene().duration)));
}

bool Workspace::animated(Item item, const Parameter& parameter) const {
    if (parameter.is<&PoolDef::material>()) return !keyframes_of(scene(), item, parameter).empty();
    return transport.player().simulation().script().animation().find(item, parameter) != nullptr;
}

bool Workspace::follows_path(std::size_t body) const {
    const Item item = item_of(ItemKind::body, body);
    return animated(item, parameter_of<&BodyDef::position>()) ||
           animated(item, parameter_of<&BodyDef::angle>());
}

Value Workspace::value_shown(Item item, const Parameter& parameter) {
    Value value = item.get(shown(), parameter);
    if (!parameter.is<&PoolDef::material>()) return value;
    // Materials blend, so the nearest that has a name is the last one reached.
    Tick latest = 0;
    for (const std::size_t index : keyframes_of(scene(), item, parameter)) {
        const Tick tick = scene().tick_at(scene().keyframes[index].time);
        if (tick < latest || tick > scene().tick_at(key_time())) continue;
        latest = tick;
        value = value_of(scene().keyframes[index].value);
    }
    return value;
}

std::optional<Item> Workspace::keyframe_here(Item item, const Parameter& parameter) const {
    if (!animated(item, parameter)) return std::nullopt;
    for (const std::size_t index : keyframes_of(scene(), item, parameter)) {
        if (scene().tick_at(scene().keyframes[index].time) == scene().tick_at(key_time()))
            return item_of(ItemKind::keyframe, index);
    }
    return std::nullopt;
}

void Workspace::toggle_keyframe(Item item, const Parameter& parameter) {
    if (const std::optional<Item> keyframe = keyframe_here(item, parameter)) {
        edit("removal of a keyframe",
             [&](const Scene& before) { return without_item(before, *keyframe); });
        return;
    }
    std::optional<Blend> value = blend_of(value_shown(item, parameter));
    if (item.kind() == ItemKind::camera && !value) {
        const Camera camera = camera_of(shown(), scene().exported.size().aspect());
        value = parameter.is<&CameraDef::width>() ? Blend(camera.width) : Blend(camera.center);
    }
    const bool added = edit("keyframe", [&](const Scene& before) {
        if (!value)
            throw InputError("{} is automatic; give it a value, and then a keyframe",
                             parameter.key);
        return with_keyframe(before, item, parameter, key_time(), *value);
    });
    if (!added) return;
    transport.paused = true;
    transport.seek(key_time());
}

bool Workspace::append(const Section& list, std::string what, const Edit& change) {
    if (!edit(std::move(what), change)) return false;
    select({&list, list.size(scene()) - 1});
    if (list.kind == ItemKind::pool) view = camera_of(Scene(scene().pools), usual_aspect);
    return true;
}

void Workspace::add(const Section& list) {
    transport.finish_seek();
    const Tick last = std::max<Tick>(transport.player().simulation().now() - 1, 0);
    const double time = transport.time() <= scene().duration ? scene().time_of(last) : 0;
    const auto change = [&](const Scene& before) {
        Scene changed = with_new_item(before, list);
        put_in_view(changed, {&list, list.size(before)}, seen(), time);
        return changed;
    };
    if (!append(list, fmt::format("new {}", list.key), change)) return;
    tool.reset();
    if (list.kind == ItemKind::drain) install_drain(selection());
}

void Workspace::install_drain(Item drain) {
    const std::optional<Item> drained = pool();
    if (!drained) return;
    bool made_to_flow = false;
    const bool installed = edit("new drain", [&](Scene changed) {
        put_on_floor(changed.drains[drain.index],
                     transport.player().simulation().pools()[drained->index], seen());
        made_to_flow = make_drainable(changed.pools[drained->index]);
        return changed;
    });
    if (!installed) return;
    if (made_to_flow)
        notices.tell(title_of(scene(), *drained) + " now flows, so that it can be drained.");
    const Vec2 position = scene().drains[drain.index].position;
    const Bounds in_sight =
        Bounds::around(seen().center, Vec2(1, 1 / usual_aspect) * 0.48 * seen().width);
    if (in_sight.nearest(position) != position)
        view = {position + Vec2(0, 0.2 * seen().width), seen().width};
}

void Workspace::duplicate_selection() {
    const Item item = selection();
    if (!item.section->list) return;
    append(*item.section, "copy of " + item.label(scene()), [&](const Scene& before) {
        Scene changed = with_copy_of(before, item);
        set_aside(changed, {item.section, item.section->size(before)}, before.keyframes.size());
        if (item.kind() == ItemKind::body) copy_contents(changed, item.index);
        return changed;
    });
}

void Workspace::delete_selection() {
    const Item item = selection();
    if (item.section->list)
        edit(fmt::format("deletion of {}", item.label(scene())),
             [&](const Scene& before) { return without_item(before, item); });
}

void Workspace::borrow_look(const PoolDef& model) {
    if (const std::optional<Item> dressed = pool())
        edit("change of look",
             [&](const Scene& before) { return with_look_of(before, dressed->index, model); });
}

void Workspace::toggle_take() {
    if (transport.in_take()) {
        finish_take();
        return;
    }
    end_step();
    transport.begin_take();
    if (!tool || tool == Tool::fill) tool = Tool::splash;
}

std::size_t Workspace::keep_take() {
    const auto events = [](const Scene& of) {
        return of.splashes.size() + of.bodies.size() + of.gestures.size() + of.keyframes.size();
    };
    const Scene before = scene();
    transport.keep_take();
    const std::size_t count = events(scene()) - events(before);
    if (count > 0) {
        history.record(before, "take");
    } else if (scene() != before) {
        transport.edit(before);  // It has only run on past the end, which is no change to keep.
    }
    history.end_step(scene());
    wants_replay_ = true;
    return count;
}

void Workspace::finish_take() {
    if (!transport.in_take()) return;
    const std::size_t count = keep_take();
    notices.tell(
        count == 0 ? "Nothing was played, so there is no take"
                   : fmt::format("The take is kept as {} event{} on the timeline. Undo removes it.",
                                 count, count == 1 ? "" : "s"));
}

void Workspace::adopt_pinned() {
    const Player* const pinned = transport.pinned();
    if (pinned == nullptr || !edit("return to A", [&](const Scene&) { return pinned->scene(); }))
        return;
    transport.unpin();
    notices.tell(
        "Back to A, with B's splashes and gestures. B's other changes and keyframes are gone; Undo "
        "brings them back.");
}

Item Workspace::selection() const {
    const std::size_t size = selection_.section->size(scene());
    if (size > 0) return {selection_.section, std::min(selection_.index, size - 1)};
    return pool().value_or(item_of(ItemKind::world));
}

void Workspace::select(Item item) {
    selection_ = item;
    page = Page::selection;
    if (item.kind() == ItemKind::pool) pool_ = item.index;
}

std::optional<Item> Workspace::pool() const {
    if (scene().pools.empty()) return std::nullopt;
    return item_of(ItemKind::pool, std::min(pool_, scene().pools.size() - 1));
}

}  // namespace springwater::ui
