#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/polygon.h"
#include "image/color.h"
#include "scene/defs/sprite_animation.h"

namespace springwater {

// What each member means is in its row of the parameter table, body_parameters.cpp.

enum class Finish : std::uint8_t { flat, wood, stone };
enum class Shape : std::uint8_t { box, circle, polygon, sprite };

struct BodyDef {
    std::string name;
    double time = 0;
    std::optional<double> lifetime;
    Shape shape = Shape::box;
    std::optional<Vec2> size;
    double radius = 0.5;
    Contour points;
    Picture sprite;
    bool smooth = true;
    bool mirror = false;
    Vec2 position{0, 3};
    double angle = 0;
    Vec2 velocity{0};
    double spin = 0;
    bool fixed = false;
    bool blocks_water = false;
    bool lock_rotation = false;
    double density = 0.5;
    double friction = 0.5;
    double bounce = 0.1;
    Color color = rgb(0xc48a4f);
    Finish finish = Finish::flat;
    double z = 0;
    bool collides = true;
    bool face_path = false;
    SpriteAnimation animation;
    std::optional<double> stride;
    std::optional<int> steps;
    double step_splash = 1;

    /// The full width and height of a box, or of one frame of a sprite.
    Vec2 extent() const;
    /// How many footsteps one cycle of its animation holds. With any, it wades.
    int steps_in_cycle() const;
    /// Its shape about its position, before it is turned. A circle is a polygon of equal area.
    std::vector<Contour> outline() const { return outline(blocks_water); }
    /// Where water lies against it, a sprite is traced to the pixel and a circle has more sides.
    std::vector<Contour> outline(bool close) const;
    bool operator==(const BodyDef&) const = default;
};

}  // namespace springwater
