#include "scene/table/builder.h"

namespace springwater::table {
namespace {

/// The rows that bodies and layers share. `List` is the scene's, and the others are its things'.
template <auto List, auto Art, auto Playing>
struct AnimationRows {
    template <auto Member>
    static constexpr Field own = field<List, Playing, Member>;
    template <auto Member>
    static constexpr Field cut = field<List, Playing, &SpriteAnimation::cut, Member>;

    static bool has_art(const Scene& scene, std::size_t item) {
        return static_cast<bool>((scene.*List)[item].*Art);
    }

    template <FrameSource Source>
    static bool is(const Scene& scene, std::size_t item) {
        const auto& thing = (scene.*List)[item];
        return has_art(scene, item) && (thing.*Playing).cut.source_in(thing.*Art) == Source;
    }

    static bool plays(const Scene& scene, std::size_t item) {
        return has_art(scene, item) && !is<FrameSource::still>(scene, item);
    }

    static void add_grid(Builder& table) {
        const Traits cells{.range = {1, limits::frames},
                           .slider = linear(1, 16),
                           .steady = true,
                           .applies = is<FrameSource::grid>};
        const Traits gap{.unit = "pixels",
                         .range = {0, 1000},
                         .slider = linear(0, 8),
                         .steady = true,
                         .applies = is<FrameSource::grid>};
        table.add("animation.columns", cut<&Cut::columns>, cells,
                  "How many cells the grid has across. Automatic: by the clear gaps between them.");
        table.add("animation.rows", cut<&Cut::rows>, cells,
                  "How many it has down. Empty cells at the end of a row are left out.");
        table.add("animation.margin", cut<&Cut::margin>, gap, "The border around the grid.");
        table.add("animation.spacing", cut<&Cut::spacing>, gap, "The gap between two cells.");
    }

    static void add(Builder& table) {
        table.begin_group("Animation");
        table.add("animation.frames", cut<&Cut::source>,
                  {.choices = {"still", "grid", "numbered", "gif", "aseprite"}, .applies = has_art},
                  "Where its picture's frames are: in a grid; in files that are numbered as it is; "
                  "inside it, if it is a GIF or a WebP; or as the JSON of the same name says.");
        add_grid(table);
        table.add("animation.tag", cut<&Cut::tag>, {.applies = is<FrameSource::aseprite>},
                  "The tag in the JSON to play. Empty: every frame.");
        table.add("animation.first", cut<&Cut::first>,
                  {.range = {0, limits::frames - 1},
                   .slider = linear(0, 32),
                   .steady = true,
                   .applies = plays},
                  "The first frame to play, counted from 0.");
        table.add("animation.count", cut<&Cut::count>,
                  {.range = {1, limits::frames},
                   .slider = linear(1, 32),
                   .steady = true,
                   .applies = plays},
                  "How many frames to play. Automatic: all the rest.");
        table.add("animation.direction", cut<&Cut::order>,
                  {.choices = {"auto", "forward", "reverse", "pingpong"}, .applies = plays},
                  "The order that they play in. auto is the tag's, or else forward.");
        table.add("animation.fps", own<&SpriteAnimation::fps>,
                  {.unit = "frames per second",
                   .range = {0.01, 1000},
                   .slider = logarithmic(1, 60),
                   .steady = true,
                   .applies = plays},
                  "How fast it plays, on average. Automatic: as its file says, or else 10.");
        table.add("animation.repeat", own<&SpriteAnimation::repeat>, {.applies = plays},
                  "It starts again at its end. Otherwise its last frame stays.");
        table.add("animation.offset", own<&SpriteAnimation::offset>,
                  {.range = fraction, .steady = true, .applies = plays},
                  "How far through its cycle it starts, so that copies are out of step.");
    }
};

}  // namespace

void add_body_animation(Builder& table) {
    using Rows = AnimationRows<&Scene::bodies, &BodyDef::sprite, &BodyDef::animation>;
    Rows::add(table);
    table.add("animation.stride", field<&Scene::bodies, &BodyDef::stride>,
              {.unit = "units",
               .range = {0.001, 1000},
               .slider = logarithmic(0.2, 10),
               .steady = true,
               .applies = Rows::plays},
              "How far it goes along its path in one cycle, in place of fps, so that its legs keep "
              "up and stop when it does. Automatic: it plays by the time.");
    table.add(
        "animation.steps", field<&Scene::bodies, &BodyDef::steps>,
        {.range = {0, 16}, .slider = linear(0, 8), .steady = true, .applies = Rows::plays},
        "The footsteps in one cycle. In water each makes ripples, and at a run spray. "
        "Automatic: 2 if its lowest quarter widens and narrows, as legs do, and otherwise 0.");
    table.add("animation.splash", field<&Scene::bodies, &BodyDef::step_splash>,
              {.range = {0, 10}, .slider = linear(0, 3), .applies = Rows::plays},
              "Multiplies the ripples and the spray of its footsteps.");
}

void add_layer_animation(Builder& table) {
    AnimationRows<&Scene::layers, &LayerDef::image, &LayerDef::animation>::add(table);
}

}  // namespace springwater::table
