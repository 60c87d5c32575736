#include "editor/imports.h"

#include <fmt/format.h>

#include "editor/character.h"
#include "editor/frame_guess.h"
#include "editor/new_pool.h"
#include "editor/solid_pictures.h"
#include "scene/edit/edit.h"
#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

/// A picture on its way into the scene. Each answer to the question holds a copy.
struct Import {
    Workspace& workspace;
    Picture picture;
    Camera view;
    SpriteAnimation animation;

    /// Its file's name, and of numbered frames the part that they share.
    std::string name_for(ItemKind kind) const {
        std::string name = to_utf8(picture.path.stem());
        const std::size_t last = name.find_last_not_of("0123456789_-. ");
        if (animation.cut.source == FrameSource::numbered && last != std::string::npos)
            name.resize(last + 1);
        return free_name(workspace.scene(), kind, name);
    }

    BodyDef body() const {
        // Small art with hard edges is pixel art, which blending would only blur.
        constexpr int largest_pixel_art = 96;
        const Picture& shape = animation.shape(picture);
        const bool pixel_art = animation.cels(picture) != nullptr && !picture.half_clear &&
                               shape.image->size.height <= largest_pixel_art;
        return {.name = name_for(ItemKind::body),
                .shape = Shape::sprite,
                .sprite = picture,
                .smooth = !pixel_art,
                .animation = animation};
    }

    void as_backdrop() const {
        workspace.append(section(ItemKind::layer), "new picture", [&](const Scene& before) {
            Scene scene = with_new_item(before, section(ItemKind::layer));
            LayerDef& layer = scene.layers.back() = {.name = name_for(ItemKind::layer),
                                                     .image = picture,
                                                     .position = view.center,
                                                     .animation = animation};
            choose_tag(layer.animation, picture, {});
            layer.pixels_per_unit = parameter_of<&LayerDef::pixels_per_unit>().range.clamp(
                layer.animation.shape(picture).image->size.width / view.width);
            hold_camera(scene);
            return scene;
        });
    }

    void as_body() const {
        workspace.append(section(ItemKind::body), "new picture", [&](const Scene& before) {
            Scene scene = with_new_item(before, section(ItemKind::body));
            BodyDef& added = scene.bodies.back() = body();
            choose_tag(added.animation, picture, {"idle"});
            added.position =
                clear_place(before, view.center + Vec2(0, 0.15 * view.width), added.extent(), view);
            return scene;
        });
    }

    void as_texture() const {
        if (const std::optional<Item> pool = workspace.pool())
            workspace.set(*pool, parameter_of<&Look::texture>(), picture);
    }
};

void ask_use_of_still(const Import& still) {
    still.workspace.questions.ask(
        {.title = fmt::format("Use {} as", to_utf8(still.picture.path.filename())),
         .detail =
             "A backdrop fills the view. Ground is solid where it is painted, and liquid lies "
             "in its hollows. A container, such as a glass, comes with liquid inside. A body "
             "takes the picture's outline, and falls in. A texture fills the liquid.",
         .answers = {
             {"Backdrop", [still] { still.as_backdrop(); }},
             {"Ground", [still] { add_ground(still.workspace, still.picture, still.view); }},
             {"Container", [still] { add_container(still.workspace, still.picture, still.view); }},
             {"Body", [still] { still.as_body(); }},
             {"Texture", [still] { still.as_texture(); }}}});
}

void ask_use_of_frames(const Import& frames, std::string_view summary) {
    const auto wading = [frames](Pace pace) {
        return
            [frames, pace] { add_character(frames.workspace, frames.body(), pace, frames.view); };
    };
    Question question{
        .title = fmt::format("Animate {} as", to_utf8(frames.picture.path.filename())),
        .detail = fmt::format("It has {}. A walker or a runner wades across the view, on a path "
                              "that you can reshape. A body falls in. A backdrop fills the view.",
                              summary),
        .answers = {{"Walker", wading(Pace::walk)},
                    {"Runner", wading(Pace::run)},
                    {"Body", [frames] { frames.as_body(); }},
                    {"Backdrop", [frames] { frames.as_backdrop(); }}}};
    if (!frames.picture.is_described())
        question.answers.push_back(
            {"Still picture",
             [frames] { ask_use_of_still({frames.workspace, frames.picture, frames.view}); }});
    frames.workspace.questions.ask(std::move(question));
}

}  // namespace

void import_picture(Workspace& workspace, const Picture& picture, Camera view) {
    if (const std::optional<FrameGuess> guess = guess_frames(picture, workspace.notices)) {
        ask_use_of_frames({workspace, picture, view, guess->animation}, guess->summary);
    } else {
        ask_use_of_still({workspace, picture, view});
    }
}

}  // namespace springwater::ui
