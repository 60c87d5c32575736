#include "ui/workspace.h"

#include <fmt/core.h>

#include "scene/assignment.h"
#include "scene/edit.h"
#include "scene/save.h"
#include "scene/schema.h"

namespace springwater::ui {

Workspace::Workspace(Scene scene, std::string name, const std::optional<Path>& file)
    : player(std::move(scene)) {
    take_name(std::move(name), file);
}

void Workspace::take_name(std::string name, const std::optional<Path>& file) {
    saved_ = scene();
    name_ = file ? to_utf8(file->stem()) : std::move(name);
    file_ = file ? std::optional(full_path(*file)) : std::nullopt;
}

bool Workspace::open(const SceneText& source) {
    return notices.attempt([&] {
        player.start(parse_scene(source));
        take_name(source.name, source.file);
        view.reset();
        tool = scene().mouse.tool;
        paused = false;
    });
}

bool Workspace::open_file(const Path& file) {
    SceneText source;
    return notices.attempt([&] { source = read_scene_file(file); }) && open(source);
}

bool Workspace::save_as(const Path& file) {
    return notices.attempt([&] {
        const std::optional<Path> backup = save_scene(scene(), file);
        take_name({}, file);
        notices.tell("Scene saved to " + to_utf8(*file_));
        if (backup) {
            notices.tell(fmt::format("Saving drops comments, so the file as it was is kept as {}",
                                     to_utf8(backup->filename())));
        }
    });
}

void Workspace::set(Item item, const Parameter& parameter, const Value& value) {
    edit([&](const Scene& scene) { return with_value(scene, item, parameter, value); });
}

void Workspace::add(const Section& list) {
    edit([&](const Scene& before) { return with_new_item(before, list); });
    select({&list, list.size(scene()) - 1});
    if (&list == &section("pool")) view = camera_of({.pools = scene().pools}, 16.0 / 9);
}

void Workspace::borrow_look(const SceneText& source) {
    const std::optional<Item> pool = selected(section("pool"));
    if (!pool) return;
    edit([&](const Scene& before) {
        return with_look_of(before, pool->index, parse_scene(source).pools.at(0));
    });
}

std::optional<Item> Workspace::selected(const Section& list) const {
    const std::size_t size = list.size(scene());
    if (size == 0) return std::nullopt;
    const auto chosen = selection_.find(&list);
    return Item{&list, chosen == selection_.end() ? 0 : std::min(chosen->second, size - 1)};
}

void Workspace::set_text(Item item, const Parameter& parameter, std::string_view text) {
    notices.attempt([&] { set(item, parameter, ValueReader(folder()).read(parameter, text)); });
}

}  // namespace springwater::ui
