#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>

#include "core/geometry.h"
#include "image/color.h"
#include "scene/defs/picture.h"
#include "scene/defs/timeline_defs.h"

namespace springwater {

/// The value of an optional parameter that the program works out for itself.
struct Automatic {
    bool operator==(const Automatic&) const = default;
};

/// One of a parameter's named choices.
struct Choice {
    std::size_t index = 0;

    bool operator==(const Choice&) const = default;
};

/// The value of any parameter. Whole numbers are doubles too: all in range are exact.
using Value = std::variant<Automatic, bool, double, Vec2, Contour, Color, std::vector<Color>,
                           Choice, std::string, Picture>;

/// The shortest decimal that reads back as `number`, with a point in it.
std::string decimal_text(double number);

Value value_of(const Blend& blend);
/// Nothing if it is of a kind that cannot be eased. A choice is taken for a material.
std::optional<Blend> blend_of(const Value& value);

}  // namespace springwater
