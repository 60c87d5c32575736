#include "editor/document.h"

#include <fmt/format.h>

#include "scene/edit/checks.h"
#include "scene/file/save.h"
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

Document::Document(Scene scene, std::string title, const std::optional<Path>& path, Origin how)
    : name(std::move(title)), origin(std::move(how)), saved(std::move(scene)) {
    if (path) adopt_file(*path);
    if (!origin.text) origin.text = on_disk();
    for (const Path& used : files(*saved)) watch_.accept(used);
}

void Document::adopt_file(const Path& path) {
    name = to_utf8(path.stem());
    file = full_path(path);
    watch_.accept(*file);
}

std::vector<Path> Document::files(const Scene& scene) const {
    return files_of(scene, file ? std::vector{*file} : std::vector<Path>());
}

Scene Document::with_latest_pictures(Scene scene) const {
    return with_pictures(std::move(scene), reread_);
}

std::optional<Fingerprint> Document::on_disk() const {
    if (!file || !is_file(*file)) return std::nullopt;
    try {
        return fingerprint_of(read_scene_file(*file).text);
    } catch (const InputError&) {
        return Fingerprint{};  // Something is there, and it is no scene that was read.
    }
}

bool Document::changed_elsewhere() const {
    const std::optional<Fingerprint> now = on_disk();
    return now && now != origin.text;
}

void Document::save_as(const Scene& scene, const Path& path, Notices& notices) {
    const bool theirs = full_path(path) == file && changed_elsewhere();
    const std::optional<Path> backup =
        save_scene(scene, path, theirs ? Backup::always : Backup::if_handwritten);
    adopt_file(path);
    saved = scene;
    // The overrides are in the file now, and a later change to it may undo them.
    origin = {on_disk()};
    awaited_.reset();
    notices.tell("Scene saved to " + to_utf8(*file));
    if (!backup) return;
    const char* const had =
        theirs ? "changes from elsewhere" : "comments or other writing of its own";
    notices.tell(
        fmt::format("The file had {}, so it is kept as {}", had, to_utf8(backup->filename())));
}

Document::News Document::look_at_disk(const Scene& scene, Notices& notices) {
    const std::vector<Path> used = files(scene);
    const auto unused = [&](const auto& entry) {
        return !std::ranges::binary_search(used, entry.first);
    };
    std::erase_if(reread_, unused);
    std::erase_if(damage_, unused);
    std::vector<Path> watched = awaited_.value_or(std::vector<Path>());
    watched.insert(watched.end(), used.begin(), used.end());

    News news;
    // An export rewrites all of an animation's frames at once, and one reading serves for them all.
    std::set<Path> fresh;
    for (const Path& changed : watch_.changed(watched)) {
        news.scene = news.scene || changed == file || awaited_;
        if (changed == file || !std::ranges::binary_search(used, changed)) continue;
        try {
            if (!fresh.contains(changed)) fresh.merge(read_again(scene, changed));
            damage_.erase(changed);
            news.pictures = true;
        } catch (const InputError& problem) {
            notices.complain(damage_[changed] = problem.what());
        }
    }
    if (news.pictures) notices.tell("A picture changed on disk, and was reloaded");
    return news;
}

std::set<Path> Document::read_again(const Scene& scene, const Path& changed) {
    PictureStore pictures = reread_;
    std::set<Path> files_read;
    for (const PictureUse& use : picture_uses(scene)) {
        const std::vector<Path> files = use.files();
        if (std::ranges::count(files, changed) == 0) continue;
        if (!files_read.contains(use.picture.path))
            pictures[use.picture.path] = load_picture(use.picture.path);
        files_read.insert(files.begin(), files.end());
    }
    checked(with_pictures(scene, pictures));
    reread_ = std::move(pictures);
    return files_read;
}

Scene Document::reload(const Scene& scene, Notices& notices) {
    // The pictures in use are watched for themselves, so a damaged one does not hold the scene up.
    const auto pictures = std::make_shared<PictureStore>();
    for (const PictureUse& use : picture_uses(scene)) (*pictures)[use.picture.path] = use.picture;
    const SceneText source = read_scene_file(*file);
    std::vector<std::string> misfits;
    try {
        saved = with_what_fits(source, origin.overrides, pictures, misfits);
    } catch (const InputError&) {
        awaited_.emplace();
        for (const auto& [path, picture] : *pictures) {
            if (!picture) watch_.accept(awaited_->emplace_back(full_path(path)));
        }
        throw;
    }
    origin.text = fingerprint_of(source.text);
    awaited_.reset();
    notices.withdraw_complaints();
    for (const auto& [picture, problem] : damage_) notices.complain(problem);
    for (const std::string& misfit : misfits) notices.complain("Left out " + misfit);
    notices.tell(to_utf8(file->filename()) + " changed on disk, and was reloaded");
    return *saved;
}

}  // namespace springwater::ui
