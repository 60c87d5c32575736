#include "editor/files.h"

#include <fmt/format.h>

#include "editor/imports.h"
#include "editor/user_files.h"
#include "image/palette.h"

namespace springwater::ui {

void Files::load(const SceneText& source) {
    workspace_.open({parse_scene(source), source.name, source.file, {fingerprint_of(source.text)}});
    if (source.file) note_recent_file(*workspace_.document.file);
}

bool Files::load_file(const Path& file) {
    return workspace_.notices.attempt([&] { load(read_scene_file(file)); });
}

bool Files::write(const Path& file, const std::function<void()>& next) {
    if (!workspace_.save_as(file)) return false;
    note_recent_file(*workspace_.document.file);
    if (next) next();
    return true;
}

void Files::browse_to_open() {
    after_unsaved_work([this] {
        workspace_.browser.open({.title = "Open a scene",
                                 .extensions = {".toml"},
                                 .start = workspace_.document.folder(),
                                 .use = [this](const Path& file) { return load_file(file); }});
    });
}

void Files::open(const Path& file) {
    after_unsaved_work([this, file] { load_file(file); });
}

void Files::open(const SceneText& source) {
    after_unsaved_work([this, source] { workspace_.notices.attempt([&] { load(source); }); });
}

void Files::save(const std::function<void()>& next) {
    const std::optional<Path> file = workspace_.document.file;
    if (!file) {
        browse_to_save(next);
        return;
    }
    const auto replace = [this, file, next] { write(*file, next); };
    if (!workspace_.document.changed_elsewhere()) {
        replace();
        return;
    }
    workspace_.questions.ask(
        {.title = fmt::format("{} was changed elsewhere", to_utf8(file->filename())),
         .detail = "Another window or program has saved it since it was read here. If you replace "
                   "it, that version is kept beside it as a .bak file.",
         .answers = {{"Save as…", [this, next] { browse_to_save(next); }}, {"Replace", replace}}});
}

void Files::browse_to_save(const std::function<void()>& next) {
    const Document& document = workspace_.document;
    workspace_.browser.open({.title = "Save the scene as",
                             .purpose = FileBrowser::Purpose::save,
                             .extensions = {".toml"},
                             .start = document.folder() / path_from_utf8(document.name + ".toml"),
                             .use = [this, next](const Path& file) { return write(file, next); }});
}

void Files::after_unsaved_work(const std::function<void()>& next) {
    workspace_.finish_take();
    if (!workspace_.modified()) {
        next();
        return;
    }
    workspace_.questions.ask(
        {.title = fmt::format("Save the changes to {}?", workspace_.document.name),
         .answers = {{"Save", [this, next] { save(next); }}, {"Don't save", next}}});
}

void Files::take_dropped(const Path& file, Camera view) {
    if (extension_of(file) == ".toml") {
        open(file);
        return;
    }
    workspace_.notices.attempt([&] {
        const Picture picture = load_picture(file);
        if (!is_palette(file)) {
            import_picture(workspace_, picture, view);
            return;
        }
        workspace_.edit("palette", [&](Scene scene) {
            scene.style.mode = StyleMode::pixel;
            scene.style.palette_file = picture;
            return scene;
        });
    });
}

void Files::browse_for_picture(Camera view) {
    std::vector<std::string_view> kinds(image_extensions.begin(), image_extensions.end());
    kinds.emplace_back(".json");  // A sheet's, which need not have its picture's name.
    workspace_.browser.open({.title = "Add a picture",
                             .extensions = kinds,
                             .start = workspace_.document.folder(),
                             .use = [this, view](const Path& file) {
                                 return workspace_.notices.attempt(
                                     [&] { import_picture(workspace_, load_picture(file), view); });
                             }});
}

void Files::ask_to_save_material() {
    const std::optional<Item> pool = workspace_.pool();
    if (!pool) return;
    const auto keep = [this, model = workspace_.shown().pools[pool->index]] {
        workspace_.notices.attempt([&] {
            workspace_.notices.tell("Material saved to " +
                                    to_utf8(save_material(model, material_name_)));
        });
    };
    material_name_ = "My liquid";
    workspace_.questions.ask(
        {.title = "Save this pool's look as a material",
         .detail = "It will be listed under Presets, for any pool of any scene.",
         .answers = {{"Save", keep}},
         .typed = &material_name_});
}

void Files::offer_recovery() {
    std::optional<Recovery::Work> work;
    while (!workspace_.notices.attempt([&] { work = recovery_.adopt(); })) {
        // A copy that cannot be opened is passed over, and an older one may be good.
    }
    offering_ = work.has_value();
    if (!work) return;
    const auto recover = [this, work] {
        workspace_.open({work->scene, work->name, work->file, {work->file_text}});
        workspace_.document.saved.reset();
        offering_ = false;
    };
    const auto discard = [this] {
        recovery_.forget();
        offer_recovery();
    };
    workspace_.questions.ask({.title = fmt::format("Recover the unsaved work on {}?", work->name),
                              .detail = "Springwater did not close properly, and kept a copy.",
                              .answers = {{"Recover", recover}, {"Discard", discard}},
                              .cancel_label = nullptr});
}

void Files::poll(double now) {
    constexpr double interval = 0.5;
    if (now - last_poll_ < interval) return;
    last_poll_ = now;
    autosave();
    if (!workspace_.look_at_disk()) return;
    if (!workspace_.modified()) {
        workspace_.reload();
        return;
    }
    workspace_.questions.ask(
        {.title =
             fmt::format("{} has changed on disk", to_utf8(workspace_.document.file->filename())),
         .detail = "You have unsaved changes too. If you reload, Undo brings them back.",
         .answers = {{"Reload", [this] { workspace_.reload(); }}},
         .cancel_label = "Keep mine"});
}

void Files::autosave() {
    if (offering_) return;
    if (!workspace_.modified()) {
        recovery_.forget();
        autosaved_.reset();
        return;
    }
    Scene scene = workspace_.transport.scene_with_take();
    if (scene == autosaved_) return;
    autosaved_ = scene;
    workspace_.notices.attempt([&] {
        const Document& document = workspace_.document;
        recovery_.keep({std::move(scene), document.name, document.file, document.origin.text});
    });
}

void Files::close(bool by_choice) {
    if (!by_choice) {
        autosave();
    } else if (!offering_) {
        recovery_.forget();
    }
}

}  // namespace springwater::ui
