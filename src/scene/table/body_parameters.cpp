#include "scene/table/field.h"

namespace springwater::table {
namespace {

template <auto Member>
constexpr Field body = field<&Scene::bodies, Member>;

constexpr Range body_reach{-1000, 1000};

template <Shape... Shapes>
bool has_shape(const Scene& scene, std::size_t item) {
    return ((scene.bodies[item].shape == Shapes) || ...);
}

bool has_sprite(const Scene& scene, std::size_t item) {
    return static_cast<bool>(scene.bodies[item].sprite);
}

std::vector<Parameter> shape_rows() {
    return {
        name_row(body<&BodyDef::name>, "What messages and --set call it."),
        {.key = "shape",
         .field = body<&BodyDef::shape>,
         .choices = {"box", "circle", "polygon", "sprite"},
         .always_saved = true,
         .help = "A box has a size, a circle a radius and a polygon points. A sprite takes the "
                 "outline of its picture's opaque part."},
        {.key = "size",
         .field = body<&BodyDef::size>,
         .unit = "units",
         .range = {0, body_reach.max},
         .applies = has_shape<Shape::box, Shape::sprite>,
         .help = "The full width and height of a box, or of a sprite's picture. Automatic: 1 by "
                 "0.5, or the picture's own shape with a longer side of 2."},
        {.key = "radius",
         .field = body<&BodyDef::radius>,
         .unit = "units",
         .range = {0, body_reach.max},
         .slider = Range{0.05, 5},
         .scale = Scale::logarithmic,
         .applies = has_shape<Shape::circle>,
         .help = "The radius of a circle."},
        {.key = "points",
         .field = body<&BodyDef::points>,
         .unit = "units",
         .range = body_reach,
         .applies = has_shape<Shape::polygon>,
         .help = "A polygon's corners, from its position, in order either way round. It may be "
                 "concave."},
        {.key = "sprite",
         .field = body<&BodyDef::sprite>,
         .help = "A picture to draw in place of the colour, stretched over the shape."},
        {.key = "smooth",
         .field = body<&BodyDef::smooth>,
         .affects = Affects::look,
         .applies = has_sprite,
         .help = "Blends its sprite's pixels when it is moved, turned or resized. Turn it off for "
                 "pixel art."},
        {.key = "mirror",
         .field = body<&BodyDef::mirror>,
         .applies = has_sprite,
         .help = "Flips its sprite left to right, along with any outline that is taken from it."},
        {.key = "color",
         .field = body<&BodyDef::color>,
         .affects = Affects::look,
         .help = "Its colour, if it has no sprite."},
        {.key = "finish",
         .field = body<&BodyDef::finish>,
         .affects = Affects::look,
         .choices = {"flat", "wood", "stone"},
         .help = "The pattern on that colour."},
        z_row("z", body<&BodyDef::z>,
              "The drawing order. Smaller is nearer; by default it is seen through the water."),
    };
}

std::vector<Parameter> start_rows() {
    return {
        time_row(body<&BodyDef::time>, "When it appears."),
        duration_row("lifetime", body<&BodyDef::lifetime>,
                     "How long it lasts. Automatic: it stays."),
        always_saved(position_row(body<&BodyDef::position>, "Where its centre starts.")),
        {.key = "angle",
         .field = body<&BodyDef::angle>,
         .unit = "degrees",
         .range = {-360, 360},
         .help = "How far it starts turned, counter-clockwise."},
        {.key = "velocity",
         .field = body<&BodyDef::velocity>,
         .unit = "units per second",
         .range = {-limits::body_speed, limits::body_speed},
         .steady = true,
         .help = "How it is moving at the start."},
        {.key = "spin",
         .field = body<&BodyDef::spin>,
         .unit = "degrees per second",
         .range = {-3600, 3600},
         .slider = Range{-720, 720},
         .steady = true,
         .help = "How it is turning at the start, counter-clockwise."},
    };
}

std::vector<Parameter> matter_rows() {
    return {
        {.key = "fixed",
         .field = body<&BodyDef::fixed>,
         .help = "It never moves: a bank, a ledge or a rock."},
        {.key = "lock_rotation", .field = body<&BodyDef::lock_rotation>, .help = "It never turns."},
        {.key = "density",
         .field = body<&BodyDef::density>,
         .range = {0.001, 1000},
         .slider = Range{0.05, 10},
         .scale = Scale::logarithmic,
         .always_saved = true,
         .help = "Its mass for each square unit. Water's is 1: less floats, and more sinks."},
        {.key = "friction",
         .field = body<&BodyDef::friction>,
         .range = {0, 10},
         .slider = fraction,
         .help = "How much it grips what it touches."},
        {.key = "bounce",
         .field = body<&BodyDef::bounce>,
         .range = fraction,
         .help = "The share of its speed that it keeps when it hits something solid."},
    };
}

}  // namespace

Section body_section() {
    Section section{.kind = ItemKind::body,
                    .key = "body",
                    .help = "A solid thing that falls, splashes and floats, or stays fixed.",
                    .list = list_of<&Scene::bodies>,
                    .most_items = limits::bodies_in_all};
    add_group(section, "Bodies", shape_rows());
    add_group(section, "Start", start_rows());
    add_group(section, "Matter", matter_rows());
    return section;
}

}  // namespace springwater::table
