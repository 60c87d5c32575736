#pragma once

#include "scene/table/field.h"

/// What the rows of the parameter table are written with.
namespace springwater::table {

/// Writes the table from top to bottom. A row joins the section and the group that began last.
class Builder {
public:
    void begin_section(Section section) { sections.push_back(std::move(section)); }
    /// A row affects only the look if it says so, or its group or its section does.
    void begin_group(std::string_view heading, Affects affects = Affects::motion) {
        heading_ = heading;
        only_look_ = affects == Affects::look || sections.back().affects == Affects::look;
    }
    void add(std::string_view key, const Field& access, std::string_view help) {
        add(key, access, {}, help);
    }
    void add(std::string_view key, const Field& access, Traits traits, std::string_view help) {
        if (only_look_) traits.affects = Affects::look;
        if (traits.slider.range == Range{}) traits.slider.range = traits.range;
        sections.back().parameters.push_back({std::move(traits), key, access, help, heading_});
    }

    std::vector<Section> sections;

private:
    std::string_view heading_;
    bool only_look_ = false;
};

inline constexpr Range anywhere{-limits::coordinate, limits::coordinate};
inline constexpr Range fraction{0, 1};
inline constexpr Range any_z{-1000, 1000};

constexpr Slider linear(double min, double max) {
    return {{min, max}, Scale::linear};
}
constexpr Slider cubic(double min, double max) {
    return {{min, max}, Scale::cubic};
}
constexpr Slider logarithmic(double min, double max) {
    return {{min, max}, Scale::logarithmic};
}

// The traits that rows of several sections share.
inline constexpr Traits position{.role = Role::position, .unit = "units", .range = anywhere};
inline constexpr Traits drawing_order{.range = any_z, .slider = linear(-10, 10)};
inline constexpr Traits drop_order{
    .affects = Affects::look, .range = any_z, .slider = drawing_order.slider};
inline constexpr Traits drop_size{
    .unit = "units", .range = {0.001, 10}, .slider = logarithmic(0.01, 1)};
inline constexpr Traits stir_width{
    .unit = "units", .range = {0.001, 1000}, .slider = logarithmic(0.05, 5)};
inline constexpr Traits start_time{.role = Role::time,
                                   .unit = "seconds",
                                   .range = {0, limits::duration},
                                   .slider = linear(0, 20),
                                   .steady = true};
inline constexpr Traits duration{.role = Role::duration,
                                 .unit = "seconds",
                                 .range = start_time.range,
                                 .slider = start_time.slider,
                                 .steady = true};

/// An x or a y in the world. Its slider goes `reach` to each side of the origin.
inline Traits coordinate(double reach) {
    return {.unit = "units", .range = anywhere, .slider = linear(-reach, reach)};
}

inline Traits always_saved(Traits traits) {
    traits.always_saved = true;
    return traits;
}

inline std::vector<std::string_view> material_names() {
    return {"water", "plain", "acid", "lava", "slime"};
}

// The sections, which are in the files *_parameters.cpp.
void add_top_level(Builder& table);
void add_camera(Builder& table);
void add_background(Builder& table);
void add_style(Builder& table);
void add_mouse(Builder& table);
void add_pool(Builder& table);
void add_look(Builder& table);  ///< A part of the pool's.
void add_splash(Builder& table);
void add_body(Builder& table);
void add_body_animation(Builder& table);  ///< A part of the body's.
void add_sources(Builder& table);
void add_layer(Builder& table);
void add_layer_animation(Builder& table);  ///< A part of the layer's.
void add_keyframe(Builder& table);
void add_gesture(Builder& table);
void add_export(Builder& table);

}  // namespace springwater::table
