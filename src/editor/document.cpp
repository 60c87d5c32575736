#include "editor/document.h"

#include "core/error.h"
#include "scene/edit/checks.h"
#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

Scene with_pictures(Scene scene, const PictureStore& pictures) {
    if (pictures.empty()) return scene;
    for (const PictureUse& use : picture_uses(scene)) {
        if (const auto found = pictures.find(use.picture.path); found != pictures.end())
            use.item.set(scene, *use.parameter, found->second);
    }
    return scene;
}

/// The scene with as many of its overrides as fit it. The rest add their complaints to `misfits`.
Scene with_what_fits(const SceneText& source, std::span<const std::string> overrides,
                     const std::shared_ptr<PictureStore>& pictures,
                     std::vector<std::string>& misfits) {
    try {
        return parse_scene(source, overrides, pictures);
    } catch (const InputError&) {
        if (overrides.empty()) throw;
    }
    std::vector<std::string> fitting;
    Scene scene = parse_scene(source, fitting, pictures);
    for (const std::string& setting : overrides) {
        fitting.push_back(setting);
        try {
            scene = parse_scene(source, fitting, pictures);
        } catch (const InputError& problem) {
            fitting.pop_back();
            misfits.emplace_back(problem.what());
        }
    }
    return scene;
}

}  // namespace

Document::Document(Scene scene, std::string name, const std::optional<Path>& file, Origin origin)
    : history_(std::move(scene)), origin_(std::move(origin)) {
    take_name(std::move(name), file);
    if (!origin_.text) origin_.text = on_disk();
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

std::vector<Path> Document::files() const {
    return files_of(history_.scene(), file_ ? std::vector{*file_} : std::vector<Path>());
}

std::optional<Fingerprint> Document::on_disk() const {
    std::error_code missing;
    if (!file_ || !std::filesystem::is_regular_file(*file_, missing)) return std::nullopt;
    try {
        return fingerprint_of(read_scene_file(*file_).text);
    } catch (const InputError&) {
        return Fingerprint{};  // Something is there, and it is no scene that was read.
    }
}

bool Document::changed_elsewhere() const {
    const std::optional<Fingerprint> now = on_disk();
    return now && now != origin_.text;
}

Document::Saved Document::save_as(const Path& file) {
    history_.end_step();
    const bool theirs = full_path(file) == file_ && changed_elsewhere();
    std::optional<Path> backup =
        save_scene(history_.scene(), file, theirs ? Backup::always : Backup::if_handwritten);
    take_name({}, file);
    // The overrides are in the file now, and a later change to it may undo them.
    origin_ = {on_disk()};
    awaited_.reset();
    return {std::move(backup), theirs};
}

Document::News Document::look_at_disk() {
    const std::vector<Path> used = files();
    const auto unused = [&](const auto& entry) {
        return !std::ranges::binary_search(used, entry.first);
    };
    std::erase_if(reread_, unused);
    std::erase_if(damage_, unused);
    std::vector<Path> watched = awaited_.value_or(std::vector<Path>());
    watched.insert(watched.end(), used.begin(), used.end());
    watch_.watch(watched);

    News news;
    for (const Path& file : watch_.changed()) {
        news.scene = news.scene || file == file_ || awaited_;
        if (file == file_ || !std::ranges::binary_search(used, file)) continue;
        try {
            read_again(file);
            damage_.erase(file);
            news.pictures = true;
        } catch (const InputError& problem) {
            damage_[file] = problem.what();
            news.damage = true;
        }
    }
    return news;
}

void Document::read_again(const Path& picture) {
    PictureStore pictures = reread_;
    pictures[picture] = load_picture(picture);
    if (const std::optional<Conflict> conflict =
            find_conflict(with_pictures(history_.scene(), pictures)))
        throw InputError(conflict->message);
    reread_ = std::move(pictures);
}

std::vector<std::string> Document::reload() {
    // The pictures in use are watched for themselves, so a damaged one does not hold the scene up.
    const auto pictures = std::make_shared<PictureStore>();
    for (const PictureUse& use : picture_uses(scene())) (*pictures)[use.picture.path] = use.picture;
    const SceneText source = read_scene_file(*file_);
    std::vector<std::string> misfits;
    try {
        Scene changed = with_what_fits(source, origin_.overrides, pictures, misfits);
        history_.end_step();
        history_.change(std::move(changed), "reload");
        history_.end_step();
    } catch (const InputError&) {
        awaited_.emplace();
        for (const auto& [path, picture] : *pictures) {
            if (!picture) watch_.accept(awaited_->emplace_back(full_path(path)));
        }
        throw;
    }
    saved_ = history_.scene();
    origin_.text = fingerprint_of(source.text);
    awaited_.reset();
    return misfits;
}

}  // namespace springwater::ui
