#include "editor/workspace.h"

#include <fmt/format.h>

#include "editor/user_files.h"
#include "scene/edit/checks.h"
#include "scene/edit/edit.h"
#include "scene/file/assignment.h"
#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

/// Puts a new thing where the artist is looking, and when.
void put_in_view(Scene& scene, Item item, Camera view, double time) {
    const double x = std::round(section("camera").at("center").range.clamp(view.center.x));
    const double level = scene.pools.empty() ? view.center.y : scene.pools[0].top;
    const std::string_view kind = item.section->key;
    if (const Parameter* const position = item.section->find("position")) {
        const Vec2 usual = std::get<Vec2>(item.get(scene, *position));
        const double highest = view.center.y + 0.22 * view.width;
        const double lowest =
            std::max(view.center.y - 0.22 * view.width,
                     scene.pools.empty() ? level : std::lerp(level, scene.pools[0].bottom, 0.8));
        item.set(
            scene, *position,
            kind == "layer"
                ? view.center
                : Vec2(x,
                       std::round(10 * std::min(std::max(level + usual.y, lowest), highest)) / 10));
    }
    if (kind == "splash") item.set(scene, item.section->at("x"), x);
    if (kind == "splash" || kind == "body") item.set(scene, item.section->at("time"), time);
}

}  // namespace

Workspace::Workspace(Document opened)
    : document_(std::move(opened)),
      selection_{&section("pool")},
      transport(document_.scene()),
      tool(scene().mouse.tool) {
    if (document_.file()) note_recent_file(*document_.file());
}

void Workspace::open(Document opened) {
    document_ = std::move(opened);
    transport.open(document_.scene());
    if (document_.file()) note_recent_file(*document_.file());
    select({&section("pool")});
    view.reset();
    tool = scene().mouse.tool;
}

bool Workspace::open(const SceneText& source) {
    return notices.attempt([&] {
        open(
            Document(parse_scene(source), source.name, source.file, {fingerprint_of(source.text)}));
    });
}

bool Workspace::open_file(const Path& file) {
    SceneText source;
    return notices.attempt([&] { source = read_scene_file(file); }) && open(source);
}

bool Workspace::save_as(const Path& file) {
    finish_take();
    return notices.attempt([&] {
        const Document::Saved saved = document_.save_as(file);
        note_recent_file(*document_.file());
        notices.tell("Scene saved to " + to_utf8(*document_.file()));
        if (saved.backup)
            notices.tell(fmt::format("The file had {}, so it is kept as {}",
                                     saved.changed_elsewhere
                                         ? "changes from elsewhere"
                                         : "comments or other writing of its own",
                                     to_utf8(saved.backup->filename())));
    });
}

void Workspace::reload() {
    finish_take();
    notices.attempt([&] {
        const std::vector<std::string> misfits = document_.reload();
        transport.replay(document_.scene());
        notices.withdraw_complaints();
        complain_of_damage();
        for (const std::string& misfit : misfits) notices.complain("Left out " + misfit);
        notices.tell(fmt::format("{} changed on disk, and was reloaded",
                                 to_utf8(document_.file()->filename())));
    });
}

void Workspace::complain_of_damage() {
    for (const auto& [file, problem] : document_.damage()) notices.complain(problem);
}

bool Workspace::look_at_disk() {
    if (transport.in_take()) return false;
    const Document::News news = document_.look_at_disk();
    if (news.damage) complain_of_damage();
    if (news.pictures) {
        transport.replay(document_.scene());
        notices.tell("A picture changed on disk, and was reloaded");
    }
    return news.scene;
}

bool Workspace::edit(std::string what, const std::function<Scene(const Scene&)>& change) {
    return notices.attempt([&] {
        if (transport.in_take())
            throw InputError("that cannot be done during a take; stop the take first");
        Scene changed = change(scene());
        if (changed == scene()) return;
        if (const std::optional<Conflict> conflict = find_conflict(changed))
            throw InputError(conflict->message);
        document_.history().change(std::move(changed), std::move(what));
        follow_history();
    });
}

void Workspace::perform(const Command& command) {
    notices.attempt([&] { transport.perform(command); });
}

void Workspace::follow_history() {
    transport.edit(document_.scene());
    wants_replay_ = true;
}

void Workspace::end_step() {
    document_.history().end_step();
    // A paused picture shows what a render would, unless it holds a splash that was made by hand.
    const bool on_timeline = transport.paused && transport.time() <= scene().duration;
    if (std::exchange(wants_replay_, false) && on_timeline &&
        !transport.player().simulation().improvised())
        transport.seek(transport.time());
}

void Workspace::undo() {
    if (transport.in_take()) {
        if (keep_take() == 0) return;
        notices.tell("The take was stopped and removed. Redo brings it back.");
    }
    if (document_.history().undo()) follow_history();
}

void Workspace::redo() {
    finish_take();
    if (document_.history().redo()) follow_history();
}

void Workspace::set(Item item, std::span<const Change> changes) {
    // A dialog may outlast its thing, if the scene is reloaded meanwhile.
    if (item.index >= item.section->size(scene())) return;
    if (transport.in_take()) {
        for (const Change& change : changes)
            perform(command::Set{item, change.parameter, change.value});
        return;
    }
    const std::string what = changes.size() == 1
                                 ? fmt::format("change of {}", changes[0].parameter->key)
                                 : fmt::format("change to {}", item.section->key);
    edit(what, [&](Scene changed) {
        for (const Change& change : changes)
            changed = with_change(std::move(changed), item, change, changes.size() == 1);
        return changed;
    });
    if (animated(item, *changes[0].parameter) && transport.time() > scene().duration)
        transport.seek(key_time());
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
    if (alone) return with_value(std::move(changed), item, parameter, change.value);
    item.set(changed, parameter, change.value);  // Several may be valid only together.
    return changed;
}

void Workspace::set_text(Item item, const Parameter& parameter, std::string_view text) {
    if (item.index >= item.section->size(scene())) return;
    notices.attempt([&] {
        set(item, parameter, ValueReader(document_.folder()).read(scene(), item, parameter, text));
    });
}

double Workspace::key_time() const {
    return scene().time_of(scene().tick_at(std::min(transport.time(), scene().duration)));
}

bool Workspace::animated(Item item, const Parameter& parameter) const {
    if (parameter.key == "material") return !keyframes_of(scene(), item, parameter).empty();
    return transport.player().simulation().script().animation().find(item, parameter) != nullptr;
}

Value Workspace::value_shown(Item item, const Parameter& parameter) {
    Value value = item.get(shown(), parameter);
    if (parameter.key != "material") return value;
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
            return Item{&section("keyframe"), index};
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
    if (item.section->key == "camera" && !value) {
        const Camera camera =
            camera_of(shown(), 1.0 * scene().exported.width / scene().exported.height);
        value = parameter.key == "width" ? Blend(camera.width) : Blend(camera.center);
    }
    const bool added = edit("keyframe", [&](const Scene& before) {
        if (!value)
            throw InputError(fmt::format("{} is automatic; give it a value, and then a keyframe",
                                         parameter.key));
        return with_keyframe(before, item, parameter, key_time(), *value);
    });
    if (!added) return;
    transport.paused = true;
    transport.seek(key_time());
}

void Workspace::add(const Section& list) {
    transport.finish_seek();
    const Item added{&list, list.size(scene())};
    const bool done = edit(fmt::format("new {}", list.key), [&](const Scene& before) {
        Scene changed = with_new_item(before, list);
        put_in_view(
            changed, added, view.value_or(camera_of(shown(), 16.0 / 9)),
            transport.time() <= before.duration
                ? before.time_of(std::max<Tick>(transport.player().simulation().now() - 1, 0))
                : 0);
        return changed;
    });
    if (!done) return;
    select(added);
    tool.reset();
    if (list.key == "pool") view = camera_of({.pools = scene().pools}, 16.0 / 9);
}

void Workspace::duplicate_selection() {
    const Item item = selection();
    if (!item.section->list) return;
    const Item copy{item.section, item.section->size(scene())};
    const bool done =
        edit(fmt::format("copy of {}", item.label(scene())), [&](const Scene& before) {
            Scene changed = with_copy_of(before, item);
            // It stands a little aside, or it would be hidden.
            if (const Parameter* const position = item.section->find("position")) {
                const Vec2 place = std::get<Vec2>(item.get(before, *position));
                copy.set(changed, *position, Vec2(position->range.clamp(place.x + 1), place.y));
                for (const std::size_t index : keyframes_of(changed, copy, *position)) {
                    if (index >= before.keyframes.size())
                        std::get<Vec2>(changed.keyframes[index].value).x += 1;
                }
            } else if (const Parameter* const time = item.section->find("time");
                       time != nullptr && !item.section->animates) {
                copy.set(changed, *time,
                         time->range.clamp(std::get<double>(item.get(before, *time)) + 0.5));
            }
            return changed;
        });
    if (!done) return;
    select(copy);
    if (item.section->key == "pool") view = camera_of({.pools = scene().pools}, 16.0 / 9);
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
    if (!tool) tool = Tool::splash;
}

std::size_t Workspace::keep_take() {
    const auto events = [this] {
        return scene().splashes.size() + scene().bodies.size() + scene().gestures.size() +
               scene().keyframes.size();
    };
    const std::size_t before = events();
    transport.keep_take();
    const std::size_t count = events() - before;
    if (count > 0) document_.history().change(scene(), "take");
    wants_replay_ = true;
    document_.history().end_step();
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
    return pool().value_or(Item{&section("")});
}

void Workspace::select(Item item) {
    selection_ = item;
    page = Page::selection;
    if (item.section->key == "pool") pool_ = item.index;
}

std::optional<Item> Workspace::pool() const {
    if (scene().pools.empty()) return std::nullopt;
    return Item{&section("pool"), std::min(pool_, scene().pools.size() - 1)};
}

}  // namespace springwater::ui
