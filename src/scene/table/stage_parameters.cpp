#include "scene/table/builder.h"

namespace springwater::table {
namespace {

template <auto Member>
constexpr Field backdrop = field<&Scene::background, Member>;
template <auto Member>
constexpr Field layer = field<&Scene::layers, Member>;
template <auto Member>
constexpr Field style = field<&Scene::style, Member>;

}  // namespace

void add_top_level(Builder& table) {
    table.begin_section({.kind = ItemKind::world, .help = "Keys that come before any section."});
    table.begin_group("File");
    table.add("format", field<&Scene::format>,
              {.affects = Affects::look,
               .range = {1, scene_format},
               .always_saved = true,
               .steady = true},
              "The version of the file format.");

    table.begin_group("World");
    table.add("seed", field<&Scene::seed>,
              {.range = {0, 4'294'967'295},
               .slider = linear(0, 100),
               .always_saved = true,
               .steady = true},
              "Picks the random numbers. Another seed is another take of the same scene.");
    table.add("tick_rate", field<&Scene::tick_rate>,
              {.unit = "ticks per second",
               .range = {1, 1000},
               .slider = logarithmic(10, 240),
               .always_saved = true,
               .steady = true},
              "How often the water is stepped. The constants are per tick, so a higher rate is "
              "faster water.");
    table.add("duration", field<&Scene::duration>,
              {.unit = "seconds",
               .range = {0.001, limits::duration},
               .slider = logarithmic(0.5, 60),
               .always_saved = true,
               .steady = true},
              "The length of a render that is given no end.");
    table.add("gravity", field<&Scene::gravity>,
              {.unit = "units/s²", .range = {0, 200}, .slider = linear(0, 40)},
              "The pull on bodies, drips, waterfalls and fountains. Spray has its own.");
    table.add("time_scale", field<&Scene::time_scale>,
              {.affects = Affects::look, .range = {0.001, 1000}, .slider = logarithmic(0.05, 4)},
              "How fast the scene is shown; 0.25 is slow motion. The physics is unchanged. Give it "
              "keyframes for a ramp.");
}

void add_camera(Builder& table) {
    table.begin_section({.kind = ItemKind::camera,
                         .key = "camera",
                         .help = "What a render shows.",
                         .affects = Affects::look});
    table.begin_group("Camera");
    table.add("center", field<&Scene::camera, &CameraDef::center>,
              {.unit = "units", .range = anywhere},
              "The middle of the picture. Automatic: frames the pools and their spray.");
    table.add(
        "width", field<&Scene::camera, &CameraDef::width>,
        {.unit = "units", .range = {0.01, 4 * limits::coordinate}, .slider = logarithmic(1, 200)},
        "How much of the world fits across the picture. Automatic: frames the pools and their "
        "spray.");
}

void add_background(Builder& table) {
    table.begin_section({.kind = ItemKind::background,
                         .key = "background",
                         .help = "What is behind everything.",
                         .affects = Affects::look});
    table.begin_group("Background");
    table.add(
        "color", backdrop<&Background::color>, {.always_saved = true},
        "A flat colour, shown exactly; or the foot of a gradient; or the scenery's distant air.");
    table.add("top_color", backdrop<&Background::top_color>,
              "Makes a gradient that reaches this colour at the top of the picture, or of the "
              "scenery's sky. Automatic: no gradient.");
    table.add("scenery", backdrop<&Background::scenery>, {.choices = {"none", "hills", "cave"}},
              "A built-in landscape, with a bed under the water. The seed varies it.");

    table.begin_group("Scenery");
    table.add("land_color", backdrop<&Background::land_color>, "The colour of the nearest land.");
    table.add("sun_color", backdrop<&Background::sun_color>,
              "The colour of the sun, or of the cave's light. A clear colour hides it.");
    table.add("sun", backdrop<&Background::sun>, {.unit = "units", .range = {-1000, 1000}},
              "Where that is, from the horizon's middle and before the scale.");
    table.add("clouds", backdrop<&Background::clouds>, {.range = fraction},
              "How much of the sky is cloud.");
    table.add("horizon", backdrop<&Background::horizon>, {.unit = "units", .range = anywhere},
              "The middle of the scenery's shore. Put it at the pool's level.");
    table.add("scale", backdrop<&Background::scale>,
              {.range = {0.01, 1000}, .slider = logarithmic(0.25, 4)},
              "The size of the scenery. At 1 it suits a camera about 16 units wide.");
}

void add_style(Builder& table) {
    table.begin_section({.kind = ItemKind::style,
                         .key = "style",
                         .help = "How the whole picture is finished.",
                         .affects = Affects::look});
    table.begin_group("Style");
    table.add("mode", style<&Style::mode>, {.choices = {"smooth", "toon", "pixel"}},
              "smooth is soft light; toon is flat bands and an outline; pixel is pixel art.");

    table.begin_group("Toon");
    table.add("bands", style<&Style::bands>, {.range = {2, 16}},
              "How many flat bands a gradient becomes.");
    table.add("outline", style<&Style::outline>,
              {.unit = "units", .range = {0, 10}, .slider = linear(0, 0.2)},
              "The width of the outline around liquid and bodies.");
    table.add("outline_color", style<&Style::outline_color>, "The colour of that outline.");

    table.begin_group("Pixel art");
    table.add("resolution", style<&Style::resolution>,
              {.unit = "pixels", .range = {4, limits::image_side}, .slider = logarithmic(32, 640)},
              "How many art pixels fit across the picture. Render at this width or a whole "
              "multiple of it.");
    table.add("palette", style<&Style::palette>, "The only colours to use. Empty: any colour.");
    table.add("palette_file", style<&Style::palette_file>,
              "A GIMP, JASC, Paint.NET or .hex palette, or a picture, whose colours are used in "
              "place of those.");
    table.add("dither", style<&Style::dither>, {.range = fraction},
              "How much of the way between two palette colours is a pattern of both.");
}

void add_mouse(Builder& table) {
    table.begin_section({.kind = ItemKind::mouse,
                         .key = "mouse",
                         .help = "What a click on the picture does, in the window.",
                         .affects = Affects::look,
                         .animates = false});
    table.begin_group("Mouse");
    table.add("tool", field<&Scene::mouse, &MouseDef::tool>,
              {.choices = {"splash", "drop", "grab", "delete", "fill"}},
              "The tool that the scene opens with.");
    table.add("drop", field<&Scene::mouse, &MouseDef::drop>,
              {.choices = {"crate", "ball", "plank", "rock", "brick"}},
              "What the drop tool drops. A brick is the tutorial's, and lasts 1.4 seconds.");
    table.add("strength", field<&Scene::mouse, &MouseDef::strength>,
              {.unit = "units per tick", .range = {0.001, 1000}, .slider = logarithmic(0.02, 5)},
              "How hard a click hits the water.");
    table.add("width", field<&Scene::mouse, &MouseDef::width>, stir_width,
              "How much of the surface a click or a drag covers.");
}

void add_layer(Builder& table) {
    table.begin_section({.kind = ItemKind::layer,
                         .key = "layer",
                         .help = "A picture of your own, behind the water or in front of it.",
                         .affects = Affects::look,
                         .list = list_of<&Scene::layers>,
                         .most_items = limits::sources});
    table.begin_group("Picture layers");
    table.add("name", layer<&LayerDef::name>, {.role = Role::name}, "What --set calls it.");
    table.add("image", layer<&LayerDef::image>, "The picture.");
    table.add("position", layer<&LayerDef::position>, position, "Where its centre is.");
    table.add("pixels_per_unit", layer<&LayerDef::pixels_per_unit>,
              {.range = {0.01, 100'000}, .slider = logarithmic(4, 500), .always_saved = true},
              "How many of its pixels span one world unit.");
    table.add(
        "z", layer<&LayerDef::z>, {.range = any_z, .slider = linear(-20, 20)},
        "The drawing order. Smaller is nearer; under a pool's z, it is in front of the water.");
    table.add("opacity", layer<&LayerDef::opacity>, {.range = fraction},
              "How much it hides what is behind it.");
    table.add("smooth", layer<&LayerDef::smooth>,
              "Blends its pixels when it is moved or resized. Turn it off for pixel art.");
    table.add(
        "fit_camera", layer<&LayerDef::fit_camera>,
        "Fits the camera to this image, so that it fills the picture. This overrides [camera].");
    add_layer_animation(table);
}

}  // namespace springwater::table
