#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "image/color.h"
#include "scene/defs/look.h"

namespace springwater {

// What each member means is in its row of the parameter table, timeline_parameters.cpp.

enum class Ease : std::uint8_t { smooth, linear, in, out, step, spline };

/// A value that can be eased toward another. A material stands for all of its look.
using Blend = std::variant<double, Vec2, Color, Material>;

struct KeyframeDef {
    std::string name;
    std::string key = "time_scale";
    double time = 0;
    Blend value = 1.0;
    Ease ease = Ease::smooth;

    bool operator==(const KeyframeDef&) const = default;
};

enum class GestureKind : std::uint8_t { stir, grab, remove };

struct GestureDef {
    std::string name;
    GestureKind tool = GestureKind::stir;
    double time = 0;
    double width = 0.4;
    double rate = 50;
    std::vector<Vec2> path;

    bool operator==(const GestureDef&) const = default;
};

}  // namespace springwater
