#include "ui/panels/parameter_row.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "image/palette.h"
#include "scene/table/schema.h"
#include "scene/table/target.h"

namespace springwater::ui {
namespace {

std::string detail_for(const Parameter& parameter) {
    if (parameter.field.kind != Kind::number && parameter.field.kind != Kind::whole) return {};
    return fmt::format("{} to {} {}", short_text(parameter.range.min),
                       short_text(parameter.range.max), parameter.unit);
}

/// A slider for a place slides along, by whole lengths, to wherever its value is.
Range slider_for(const Parameter& parameter, double value) {
    const Range slider = parameter.slider.value_or(parameter.range);
    if (parameter.scale != Scale::linear || slider.contains(value)) return slider;
    const double shift = slider.size() * std::floor((value - slider.min) / slider.size());
    const bool is_place = slider.min < 0;
    return is_place ? Range{slider.min + shift, slider.max + shift} : slider;
}

}  // namespace

void ParameterRows::draw_group(Item item, std::string_view group, bool large) {
    push_id(group);
    for (const Parameter& parameter : item.section->parameters) {
        // The inspector has the name above everything else.
        if (parameter.group == group && parameter.key != "name" &&
            item.uses(workspace_.scene(), parameter))
            draw(item, parameter, large);
    }
    ImGui::PopID();
}

void ParameterRows::draw(Item item, const Parameter& parameter, bool large) {
    const Value value = workspace_.value_shown(item, parameter);
    Form::begin_row({label_for(parameter), parameter.help, detail_for(parameter)});
    const bool keyable = item.section->takes_keyframes(parameter);
    const bool animated = keyable && workspace_.animated(item, parameter);
    if (keyable &&
        Form::key_button(animated, workspace_.keyframe_here(item, parameter).has_value()))
        workspace_.toggle_keyframe(item, parameter);
    const bool blend = parameter.field.kind == Kind::blend;
    control(
        item, parameter,
        blend ? *read_target(workspace_.scene().keyframes[item.index].key).parameter : parameter,
        value, large);
    tooltip(parameter.help, detail_for(parameter));
    const bool resets =
        !animated && item.section->key != "keyframe" && parameter.field.kind != Kind::points;
    const Value initial = resets ? default_value(workspace_.scene(), item, parameter) : value;
    if (Form::end_row(value == initial ? "" : "Reset to " + parameter.spelled(initial)))
        workspace_.set(item, parameter, initial);
}

void ParameterRows::control(Item item, const Parameter& parameter, const Parameter& form,
                            const Value& value, bool large) {
    switch (form.field.kind) {
        case Kind::flag:
            if (bool on = std::get<bool>(value); ImGui::Checkbox("##flag", &on))
                workspace_.set(item, parameter, on);
            break;
        case Kind::whole:
        case Kind::number: number(item, parameter, form, value, large); break;
        case Kind::point: point(item, parameter, value); break;
        case Kind::points:
        case Kind::colors:
        case Kind::blend: typed(item, parameter, parameter.spelled(value)); break;
        case Kind::color: color(item, parameter, value); break;
        case Kind::choice:
            if (const auto picked = Form::choice(form.choices, std::get<Choice>(value).index))
                workspace_.set(item, parameter, Choice{*picked});
            break;
        case Kind::text: typed(item, parameter, std::get<std::string>(value)); break;
        case Kind::picture: picture(item, parameter, std::get<Picture>(value)); break;
    }
}

void ParameterRows::number(Item item, const Parameter& parameter, const Parameter& form,
                           const Value& value, bool large) {
    const auto* const known = std::get_if<double>(&value);
    const NumberEdit edit =
        form_.number({.value = known != nullptr ? std::optional(*known) : std::nullopt,
                      .slider = slider_for(form, known != nullptr ? *known : 0),
                      .scale = form.scale,
                      .large = large});
    if (edit.typed) workspace_.set_text(item, parameter, *edit.typed);
    if (!edit.dragged) return;
    const bool whole = form.field.kind == Kind::whole;
    workspace_.set(item, parameter,
                   form.range.clamp(whole ? std::round(*edit.dragged) : *edit.dragged));
}

void ParameterRows::point(Item item, const Parameter& parameter, const Value& value) {
    const auto* const known = std::get_if<Vec2>(&value);
    typed(item, parameter,
          known != nullptr ? fmt::format("{}, {}", short_text(known->x), short_text(known->y))
                           : "auto");
}

void ParameterRows::color(Item item, const Parameter& parameter, const Value& value) {
    const auto* const known = std::get_if<Color>(&value);
    ImVec4 shown = unpacked(known != nullptr ? *known : palette::field);
    if (ImGui::ColorEdit4("##color", &shown.x,
                          ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_AlphaBar |
                              ImGuiColorEditFlags_AlphaPreviewHalf |
                              ImGuiColorEditFlags_NoTooltip)) {
        const auto byte = [](float channel) {
            return static_cast<std::uint8_t>(std::lround(channel * 255));
        };
        workspace_.set(item, parameter,
                       Color{byte(shown.x), byte(shown.y), byte(shown.z), byte(shown.w)});
    }
    ImGui::SameLine();
    typed(item, parameter, known != nullptr ? to_string(*known) : "auto");
}

void ParameterRows::picture(Item item, const Parameter& parameter, const Picture& value) {
    if (icon_button(icon::folder, "Choose a picture")) {
        std::vector<std::string_view> extensions(image_extensions.begin(), image_extensions.end());
        if (parameter.key == "palette_file")
            extensions.insert(extensions.end(), palette_extensions.begin(),
                              palette_extensions.end());
        browser_.open({.title = "Choose a picture",
                       .extensions = extensions,
                       .start = value ? value.path.parent_path() : workspace_.document().folder(),
                       .use = [this, item, &parameter](const Path& path) {
                           workspace_.set_text(item, parameter, to_utf8(path));
                           return true;
                       }});
    }
    ImGui::SameLine();
    typed(item, parameter, value.path_from(workspace_.document().folder()));
}

void ParameterRows::typed(Item item, const Parameter& parameter, std::string shown) {
    if (const auto text = form_.text_box("##text", std::move(shown), Form::control_width())) {
        workspace_.set_text(item, parameter, *text);
    }
}

std::string label_for(const Parameter& parameter) {
    std::string label(parameter.key.substr(parameter.key.rfind('.') + 1));
    std::ranges::replace(label, '_', ' ');
    return label;
}

}  // namespace springwater::ui
