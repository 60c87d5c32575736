#include "scene/table/builder.h"

namespace springwater::table {
namespace {

template <auto... Members>
constexpr Field splash = field<&Scene::splashes, Members...>;
template <auto Member>
constexpr Field keyframe = field<&Scene::keyframes, Member>;
template <auto Member>
constexpr Field gesture = field<&Scene::gestures, Member>;

}  // namespace

void add_splash(Builder& table) {
    table.begin_section({.kind = ItemKind::splash,
                         .key = "splash",
                         .help = "One hit on the surface, at a set time.",
                         .list = list_of<&Scene::splashes>,
                         .animates = false});
    table.begin_group("Splashes");
    table.add("name", splash<&SplashDef::name>, {.role = Role::name}, "What --set calls it.");
    table.add("time", splash<&SplashDef::time>, always_saved(start_time), "When it hits.");
    table.add("x", splash<&SplashDef::push, &Splash::x>,
              {.unit = "units",
               .range = {-limits::coordinate, 3 * limits::coordinate},
               .slider = linear(-15, 15),
               .always_saved = true},
              "Where it hits.");
    table.add("velocity", splash<&SplashDef::push, &Splash::velocity>,
              {.unit = "units per tick",
               .range = {-1000, 1000},
               .slider = linear(-3, 3),
               .always_saved = true},
              "How hard it hits. Negative pushes down.");
    table.add("width", splash<&SplashDef::push, &Splash::width>,
              {.unit = "units",
               .range = {0.001, 2 * limits::coordinate},
               .slider = logarithmic(0.05, 10)},
              "How much of the surface it covers. Automatic: 1 / reference_density, which is 0.2 "
              "by default.");
    table.add("mass", splash<&SplashDef::push, &Splash::mass>,
              {.range = {0, 1e6}, .slider = cubic(0, 10)},
              "The mass behind it, for a pool whose impact is momentum. A square unit of water "
              "weighs 1.");
    table.add("pool", splash<&SplashDef::pool>, {.role = Role::pool},
              "The name of the one pool to hit. Empty: every pool under x.");
    table.add("droplets", splash<&SplashDef::droplets>,
              {.range = {0, limits::burst_droplets}, .slider = cubic(0, 100'000)},
              "An exact number of droplets. Automatic: as the pool's rule says.");
}

void add_keyframe(Builder& table) {
    table.begin_section({.kind = ItemKind::keyframe,
                         .key = "keyframe",
                         .help = "A value that a key reaches at a set time. Before its first "
                                 "keyframe, a key eases from the value that the scene gives it.",
                         .list = list_of<&Scene::keyframes>,
                         .animates = false});
    table.begin_group("Keyframe");
    table.add("name", keyframe<&KeyframeDef::name>, {.role = Role::name}, "What --set calls it.");
    table.add("key", keyframe<&KeyframeDef::key>, {.always_saved = true},
              "What changes, written as for --set: pool.wind, body.boat.position, camera.width. A "
              "pool's material blends its whole look.");
    table.add("time", keyframe<&KeyframeDef::time>, always_saved(start_time),
              "When it has the value.");
    table.add("value", keyframe<&KeyframeDef::value>,
              {.range = {-4 * limits::coordinate, 4 * limits::coordinate},
               .choices = material_names(),
               .always_saved = true},
              "What it is then.");
    table.add("ease", keyframe<&KeyframeDef::ease>,
              {.choices = {"smooth", "linear", "in", "out", "step", "spline"}},
              "How it gets there from the keyframe before. in starts slowly, out ends slowly, "
              "smooth does both, and step jumps. spline curves on through this keyframe without "
              "stopping.");
}

void add_gesture(Builder& table) {
    table.begin_section({.kind = ItemKind::gesture,
                         .key = "gesture",
                         .help = "One drag of the mouse, as a take keeps it.",
                         .list = list_of<&Scene::gestures>,
                         .animates = false});
    table.begin_group("Gesture");
    table.add("name", gesture<&GestureDef::name>, {.role = Role::name}, "What --set calls it.");
    table.add("tool", gesture<&GestureDef::tool>,
              {.choices = {"stir", "grab", "delete"}, .always_saved = true},
              "Whether it stirs the water, carries a body or deletes one.");
    table.add("time", gesture<&GestureDef::time>, always_saved(start_time), "When it begins.");
    table.add("width", gesture<&GestureDef::width>, stir_width,
              "How much of the surface a stir covers.");
    table.add("rate", gesture<&GestureDef::rate>,
              {.unit = "points per second", .range = {0.01, 1000}, .slider = logarithmic(5, 200)},
              "How fast it goes along its path.");
    table.add("path", gesture<&GestureDef::path>,
              {.unit = "units", .range = anywhere, .most_points = limits::gesture_points},
              "Where the cursor is, point after point.");
}

}  // namespace springwater::table
