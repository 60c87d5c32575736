#include "scene/table/builder.h"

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

}  // namespace

void add_body(Builder& table) {
    table.begin_section({.kind = ItemKind::body,
                         .key = "body",
                         .help = "A solid thing that falls, splashes and floats, or stays fixed.",
                         .list = list_of<&Scene::bodies>,
                         .most_items = limits::bodies_in_all});
    table.begin_group("Bodies");
    table.add("name", body<&BodyDef::name>, {.role = Role::name},
              "What messages and --set call it.");
    table.add("shape", body<&BodyDef::shape>,
              {.choices = {"box", "circle", "polygon", "sprite"}, .always_saved = true},
              "A box has a size, a circle a radius and a polygon points. A sprite takes the "
              "outline of its picture's opaque part.");
    table.add("size", body<&BodyDef::size>,
              {.unit = "units",
               .range = {0, body_reach.max},
               .applies = has_shape<Shape::box, Shape::sprite>},
              "The full width and height of a box, or of a sprite's picture. Automatic: 1 by 0.5, "
              "or the picture's own shape with a longer side of 2.");
    table.add("radius", body<&BodyDef::radius>,
              {.unit = "units",
               .range = {0, body_reach.max},
               .slider = logarithmic(0.05, 5),
               .applies = has_shape<Shape::circle>},
              "The radius of a circle.");
    table.add(
        "points", body<&BodyDef::points>,
        {.unit = "units", .range = body_reach, .applies = has_shape<Shape::polygon>},
        "A polygon's corners, from its position, in order either way round. It may be concave.");
    table.add("sprite", body<&BodyDef::sprite>,
              "A picture to draw in place of the colour, stretched over the shape.");
    table.add("smooth", body<&BodyDef::smooth>, {.affects = Affects::look, .applies = has_sprite},
              "Blends its sprite's pixels when it is moved, turned or resized. Turn it off for "
              "pixel art.");
    table.add("mirror", body<&BodyDef::mirror>, {.applies = has_sprite},
              "Flips its sprite left to right, along with any outline that is taken from it.");
    table.add("face_path", body<&BodyDef::face_path>,
              {.affects = Affects::look, .applies = has_sprite},
              "Flips its sprite while its path leads to the left. Its outline stays as it is.");
    table.add("color", body<&BodyDef::color>, {.affects = Affects::look},
              "Its colour, if it has no sprite.");
    table.add("finish", body<&BodyDef::finish>,
              {.affects = Affects::look, .choices = {"flat", "wood", "stone"}},
              "The pattern on that colour.");
    table.add("z", body<&BodyDef::z>, drawing_order,
              "The drawing order. Smaller is nearer; by default it is seen through the water.");

    table.begin_group("Start");
    table.add("time", body<&BodyDef::time>, start_time, "When it appears.");
    table.add("lifetime", body<&BodyDef::lifetime>, duration,
              "How long it lasts. Automatic: it stays.");
    table.add("position", body<&BodyDef::position>, always_saved(position),
              "Where its centre starts.");
    table.add("angle", body<&BodyDef::angle>,
              {.unit = "degrees", .range = {-360'000, 360'000}, .slider = linear(-360, 360)},
              "How far it starts turned, counter-clockwise. A keyframe of 1080 is three turns on "
              "from 0.");
    table.add("velocity", body<&BodyDef::velocity>,
              {.unit = "units per second",
               .range = {-limits::body_speed, limits::body_speed},
               .steady = true},
              "How it is moving at the start.");
    table.add("spin", body<&BodyDef::spin>,
              {.unit = "degrees per second",
               .range = {-3600, 3600},
               .slider = linear(-720, 720),
               .steady = true},
              "How it is turning at the start, counter-clockwise.");

    add_body_animation(table);

    table.begin_group("Matter");
    table.add("fixed", body<&BodyDef::fixed>, "It never moves: a bank, a ledge or a rock.");
    table.add("blocks_water", body<&BodyDef::blocks_water>,
              "Droplets and streams meet it. If it is fixed or follows keyframes, so do waves and "
              "flow: it is ground.");
    table.add("lock_rotation", body<&BodyDef::lock_rotation>, "It never turns.");
    table.add("density", body<&BodyDef::density>,
              {.range = {0.001, 1000}, .slider = logarithmic(0.05, 10), .always_saved = true},
              "Its mass for each square unit. Water's is 1: less floats, and more sinks.");
    table.add("friction", body<&BodyDef::friction>, {.range = {0, 10}, .slider = linear(0, 1)},
              "How much it grips what it touches.");
    table.add("bounce", body<&BodyDef::bounce>, {.range = fraction},
              "The share of its speed that it keeps when it hits something solid.");
    table.add("collides", body<&BodyDef::collides>,
              "It meets other bodies, ground among them. Otherwise it passes by them, and meets "
              "only pools.");
}

}  // namespace springwater::table
