#pragma once

#include <optional>
#include <string>

#include "core/geometry.h"
#include "image/color.h"
#include "sim/water/swell.h"

namespace springwater {

// What each member means is in its row of the parameter table, source_parameters.cpp.

struct WaveDef {
    std::string name;
    std::string pool;
    Wave wave;

    bool operator==(const WaveDef&) const = default;
};

enum class Form : std::uint8_t { drops, ribbon };

/// What every source of drops has. Each kind has its own defaults.
struct SourceDef {
    std::string name;
    std::string pool;
    double time = 0;
    std::optional<double> duration;
    double size = 0.08;
    std::optional<Color> color;
    double stretch = 0.02;
    std::optional<double> z;
    double ripple = 1;
    double spray = 1;
    bool merge = true;
    std::optional<double> discharge;
    Form form = Form::drops;

    bool operator==(const SourceDef&) const = default;
};

struct RainDef {
    SourceDef source{.size = 0.04, .stretch = 0.04};
    double rate = 40;
    std::optional<double> left;
    std::optional<double> width;
    double slant = 0;
    double speed = 14;
    double height = 9;

    bool operator==(const RainDef&) const = default;
};

struct DripDef {
    SourceDef source{.size = 0.14};
    Vec2 position{0, 4};
    double period = 1;

    bool operator==(const DripDef&) const = default;
};

struct WaterfallDef {
    SourceDef source{.size = 0.11, .stretch = 0.06};
    Vec2 position{0, 5};
    double width = 1;
    Vec2 velocity{0, -1};
    double rate = 1500;

    bool operator==(const WaterfallDef&) const = default;
};

struct FountainDef {
    SourceDef source{.size = 0.06};
    Vec2 position{0, 0};
    double speed = 8;
    double aim = 0;
    double angle_spread = 8;
    double rate = 600;

    bool operator==(const FountainDef&) const = default;
};

struct BubblesDef {
    SourceDef source{.size = 0.16, .stretch = 0};
    Vec2 position{0, -2.5};
    double width = 1;
    double speed = 1.2;
    double rate = 6;

    bool operator==(const BubblesDef&) const = default;
};

struct DrainDef {
    std::string name;
    std::string pool;
    Vec2 position{0, -3};
    double width = 0.5;
    double discharge = 0.5;
    double time = 0;
    std::optional<double> duration;

    bool operator==(const DrainDef&) const = default;
};

}  // namespace springwater
