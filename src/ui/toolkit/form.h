#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "editor/notices.h"
#include "ui/toolkit/widgets.h"

namespace springwater::ui {

/// What a row says about itself.
struct Label {
    std::string_view name;
    std::string_view help;
    std::string_view detail;  ///< The unit, the range, the default.
};

/// A number with a slider and a box to type in.
struct NumberRow {
    std::optional<double> value;
    std::string_view unset = "auto";  ///< What the box shows when there is no value.
    Range slider;
    Scale scale = Scale::linear;
    bool large = false;  ///< The slider gets a line of its own.
};

/// What was done to a number's row in this frame.
struct NumberEdit {
    std::optional<double> dragged;
    std::optional<std::string> typed;
};

/// Lays out the panel's rows: a label, a control, and room for a reset button.
class Form {
public:
    explicit Form(Notices& notices) : notices_(notices) {}

    /// Starts a row, and leaves the cursor where its control goes. Close it with end_row().
    static void begin_row(const Label& label);
    /// In the margin of the row that has just begun, a keyframe's mark. Returns whether it was
    /// pressed.
    static bool key_button(bool animated, bool on_keyframe);
    /// Returns whether the reset button was pressed. There is one if `reset_tip` is not empty.
    static bool end_row(std::string_view reset_tip = {});
    /// The width that is left for a control.
    static float control_width();

    NumberEdit number(const NumberRow& row);
    /// Returns the new text once typing ends.
    std::optional<std::string> text_box(const char* name, std::string shown,
                                        float width = control_width(), const char* hint = "");
    static std::optional<std::size_t> choice(std::span<const std::string_view> names,
                                             std::size_t chosen, float width = control_width());

    /// A whole row for a number that is not in the scene. It takes what its slider can give.
    std::optional<double> setting(const Label& label, const NumberRow& row,
                                  std::optional<double> initial = {});
    /// A whole row for a picture's size. Returns a new one.
    std::optional<Size> size_row(std::string_view name, std::string_view help, Size size);

private:
    Notices& notices_;
    std::string typed_;
};

/// A number as the panel shows it: short, and exact for anything that a slider gives.
std::string short_text(double number);

/// 1234567 as 1,234,567.
std::string grouped(std::size_t number);

}  // namespace springwater::ui
