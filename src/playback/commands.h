#pragma once

#include <variant>

#include "scene/table/parameter.h"

namespace springwater {

/// What the artist can do to a playing scene. Points are in the world.
namespace command {

/// Strikes the pool that a point is in or over, if there is one.
struct Strike {
    Vec2 point{0};
    double velocity = -1;  ///< Units per tick.
    std::optional<double> width;
};

struct Drop {
    BodyDef body;
};

/// Begins a gesture, or moves the one that has begun.
struct Drag {
    GestureKind tool = GestureKind::stir;
    Vec2 cursor{0};
    double width = 0.4;
};

struct Release {};

/// A slider's move, during a take.
struct Set {
    Item item;
    const Parameter* parameter = nullptr;
    Value value;
};

}  // namespace command

using Command =
    std::variant<command::Strike, command::Drop, command::Drag, command::Release, command::Set>;

}  // namespace springwater
