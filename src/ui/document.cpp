#include "ui/document.h"

#include "core/error.h"
#include "scene/checks.h"
#include "scene/save.h"
#include "scene/schema.h"

namespace springwater::ui {
namespace {

void for_pictures(const Scene& scene, auto visit) {
    for (const Section& part : sections()) {
        for (const Parameter& parameter : part.parameters) {
            if (parameter.field.kind != Kind::picture) continue;
            for (const Item item : part.items(scene)) {
                if (const auto picture = std::get<Picture>(item.get(scene, parameter)))
                    visit(item, parameter, picture.path);
            }
        }
    }
}

Scene with_pictures(Scene scene, const std::map<Path, Picture>& pictures) {
    if (pictures.empty()) return scene;
    for_pictures(scene, [&](Item item, const Parameter& parameter, const Path& path) {
        if (const auto found = pictures.find(path); found != pictures.end())
            item.set(scene, parameter, found->second);
    });
    return scene;
}

}  // namespace

Document::Document(Scene scene, std::string name, const std::optional<Path>& file)
    : history_(std::move(scene)) {
    take_name(std::move(name), file);
    look_at_disk();
}

void Document::take_name(std::string name, const std::optional<Path>& file) {
    saved_ = history_.scene();
    name_ = file ? to_utf8(file->stem()) : std::move(name);
    file_ = file ? std::optional(full_path(*file)) : std::nullopt;
    if (file_) watch_.accept(*file_);
}

Scene Document::scene() const {
    return with_pictures(history_.scene(), reread_);
}

std::optional<Path> Document::save_as(const Path& file) {
    history_.end_step();
    std::optional<Path> backup = save_scene(history_.scene(), file);
    take_name({}, file);
    return backup;
}

Document::News Document::look_at_disk() {
    std::vector<Path> files;
    if (file_) files.push_back(*file_);
    for_pictures(history_.scene(),
                 [&](Item, const Parameter&, const Path& path) { files.push_back(path); });
    watch_.watch(files);
    std::erase_if(reread_, [&](const auto& entry) {
        return std::ranges::find(files, entry.first) == files.end();
    });

    News news;
    std::map<Path, Picture> pictures = reread_;
    for (const Path& file : watch_.changed()) {
        (file == file_ ? news.scene : news.pictures) = true;
        if (file != file_) pictures[file] = load_picture(file);
    }
    if (!news.pictures) return news;
    if (const std::optional<Conflict> conflict =
            find_conflict(with_pictures(history_.scene(), pictures)))
        throw InputError(conflict->message);
    reread_ = std::move(pictures);
    return news;
}

void Document::reload() {
    Scene scene = parse_scene(read_scene_file(*file_));
    history_.end_step();
    history_.change(std::move(scene), "reload");
    history_.end_step();
    saved_ = history_.scene();
}

}  // namespace springwater::ui
