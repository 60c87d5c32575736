#include "scene/table/field.h"

namespace springwater::table {
namespace {

template <auto Member>
constexpr Field keyframe = field<&Scene::keyframes, Member>;
template <auto Member>
constexpr Field gesture = field<&Scene::gestures, Member>;

}  // namespace

Section keyframe_section() {
    Section section{.kind = ItemKind::keyframe,
                    .key = "keyframe",
                    .help =
                        "A value that a key reaches at a set time. Before its first keyframe, a "
                        "key eases from the value that the scene gives it.",
                    .list = list_of<&Scene::keyframes>,
                    .animates = false};
    add_group(
        section, "Keyframe",
        {name_row(keyframe<&KeyframeDef::name>),
         {.key = "key",
          .field = keyframe<&KeyframeDef::key>,
          .always_saved = true,
          .help = "What changes, written as for --set: pool.wind, body.boat.position, "
                  "camera.width. A pool's material blends its whole look."},
         always_saved(time_row(keyframe<&KeyframeDef::time>, "When it has the value.")),
         {.key = "value",
          .field = keyframe<&KeyframeDef::value>,
          .range = {-4 * limits::coordinate, 4 * limits::coordinate},
          .choices = material_names(),
          .always_saved = true,
          .help = "What it is then."},
         {.key = "ease",
          .field = keyframe<&KeyframeDef::ease>,
          .choices = {"smooth", "linear", "in", "out", "step"},
          .help = "How it gets there from the keyframe before. in starts slowly, out ends slowly, "
                  "smooth does both, and step jumps."}});
    return section;
}

Section gesture_section() {
    Section section{.kind = ItemKind::gesture,
                    .key = "gesture",
                    .help = "One drag of the mouse, as a take keeps it.",
                    .list = list_of<&Scene::gestures>,
                    .animates = false};
    add_group(section, "Gesture",
              {name_row(gesture<&GestureDef::name>),
               {.key = "tool",
                .field = gesture<&GestureDef::tool>,
                .choices = {"stir", "grab", "delete"},
                .always_saved = true,
                .help = "Whether it stirs the water, carries a body or deletes one."},
               always_saved(time_row(gesture<&GestureDef::time>, "When it begins.")),
               {.key = "width",
                .field = gesture<&GestureDef::width>,
                .unit = "units",
                .range = {0.001, 1000},
                .slider = Range{0.05, 5},
                .scale = Scale::logarithmic,
                .help = "How much of the surface a stir covers."},
               {.key = "rate",
                .field = gesture<&GestureDef::rate>,
                .unit = "points per second",
                .range = {0.01, 1000},
                .slider = Range{5, 200},
                .scale = Scale::logarithmic,
                .help = "How fast it goes along its path."},
               {.key = "path",
                .field = gesture<&GestureDef::path>,
                .unit = "units",
                .range = anywhere,
                .most_points = limits::gesture_points,
                .help = "Where the cursor is, point after point."}});
    return section;
}

}  // namespace springwater::table
