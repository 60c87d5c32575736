#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "editor/labels.h"
#include "editor/vessel.h"
#include "image/palette.h"
#include "scene/table/schema.h"
#include "scene/table/target.h"
#include "ui/panels/panels.h"
#include "ui/toolkit/swatches.h"

namespace springwater::ui {
namespace {

std::string detail_for(const Parameter& parameter) {
    if (parameter.field.type != ValueType::number && parameter.field.type != ValueType::whole)
        return {};
    return fmt::format("{} to {} {}", short_text(parameter.range.min),
                       short_text(parameter.range.max), parameter.unit);
}

/// A slider for a place slides along, by whole lengths, to wherever its value is.
Range slider_for(const Parameter& parameter, double value) {
    const Range slider = parameter.slider.range;
    if (parameter.slider.scale != Scale::linear || slider.contains(value)) return slider;
    const double shift = slider.size() * std::floor((value - slider.min) / slider.size());
    const bool is_place = slider.min < 0;
    return is_place ? Range{slider.min + shift, slider.max + shift} : slider;
}

/// The widgets that edit one value.
struct ValueEditor {
    Workspace& workspace;
    Form& form;
    Item item;
    const Parameter& parameter;
    Value value = workspace.value_shown(item, parameter);
    /// It gives the type and the range: the parameter itself, or the one that a keyframe moves.
    const Parameter& model =
        parameter.is<&KeyframeDef::value>()
            ? *read_target(workspace.scene().keyframes[item.index].key).parameter
            : parameter;

    void set(const Value& changed) const {
        if (parameter.is<&PoolDef::container>()) {
            const Scene& scene = workspace.scene();
            workspace.set(item, changes_to_contain(scene, scene.pools[item.index],
                                                   std::get<std::string>(changed)));
        } else {
            workspace.set(item, parameter, changed);
        }
    }

    void draw() const {
        switch (model.field.type) {
            case ValueType::flag:
                if (bool on = std::get<bool>(value); ImGui::Checkbox("##flag", &on)) set(on);
                name_control("flag");
                break;
            case ValueType::whole:
            case ValueType::number: number(); break;
            case ValueType::point: point(); break;
            case ValueType::points:
            case ValueType::blend: typed(parameter.spelled(value)); break;
            case ValueType::color: color(); break;
            case ValueType::colors: colors(); break;
            case ValueType::choice:
                if (const auto picked = Form::choice(model.choices, std::get<Choice>(value).index))
                    set(Choice{*picked});
                break;
            case ValueType::text: words(); break;
            case ValueType::picture: picture(std::get<Picture>(value)); break;
        }
    }

    /// A box that takes anything that --set would.
    void typed(std::string shown) const {
        if (const auto text = form.text_box("text", std::move(shown)))
            workspace.set_text(item, parameter, *text);
    }

    void words() const {
        if (parameter.is<&PoolDef::container>()) {
            container();
        } else if (parameter.is<&Cut::tag>()) {
            tag();
        } else {
            typed(std::get<std::string>(value));
        }
    }

    /// A list of the tags that its sheet has.
    void tag() const {
        const Cels* const cels = cels_of(workspace.scene(), item);
        std::vector<std::string_view> names{"every frame"};
        if (cels != nullptr) names.insert(names.end(), cels->tags.begin(), cels->tags.end());
        const auto found = std::find(names.begin() + 1, names.end(), std::get<std::string>(value));
        if (const auto picked =
                Form::choice(names, found == names.end() ? 0 : found - names.begin()))
            set(std::string(*picked == 0 ? "" : names[*picked]));
    }

    /// A list of the bodies that have names.
    void container() const {
        std::vector<std::string_view> names{"none"};
        std::size_t chosen = 0;
        for (const BodyDef& body : workspace.scene().bodies) {
            if (body.name.empty()) continue;
            if (body.name == std::get<std::string>(value)) chosen = names.size();
            names.push_back(body.name);
        }
        if (const auto picked = Form::choice(names, chosen))
            set(std::string(*picked == 0 ? "" : names[*picked]));
    }

    /// A volume's slider runs from empty to full, if the pool is in a container.
    std::optional<Range> capacity() const {
        if (!parameter.is<&PoolDef::volume>()) return std::nullopt;
        const Scene& scene = workspace.scene();
        const BodyDef* const body = container_of(scene, scene.pools[item.index]);
        const std::optional<Vessel> vessel =
            body != nullptr ? Vessel::of(scene, *body) : std::nullopt;
        if (!vessel) return std::nullopt;
        return Range{0, signed_area(vessel->hollow().space)};
    }

    void number() const {
        const std::optional<Range> full = capacity();
        const auto* const known = std::get_if<double>(&value);
        const auto [dragged, text] =
            form.number({.value = known != nullptr ? std::optional(*known) : std::nullopt,
                         .slider = full.value_or(slider_for(model, known != nullptr ? *known : 0)),
                         .scale = full ? Scale::linear : model.slider.scale,
                         .large = &model == &parameter && parameter.group == main_pool_group});
        if (text) workspace.set_text(item, parameter, *text);
        const bool whole = model.field.type == ValueType::whole;
        if (dragged) set(model.range.clamp(whole ? std::round(*dragged) : *dragged));
    }

    void point() const {
        const auto* const known = std::get_if<Vec2>(&value);
        typed(known != nullptr ? short_text(known->x) + ", " + short_text(known->y) : "auto");
    }

    void color() const {
        const auto* const known = std::get_if<Color>(&value);
        ImVec4 shown = unpacked(known != nullptr ? *known : palette::field);
        if (ImGui::ColorEdit4("##color", &shown.x,
                              ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_AlphaBar |
                                  ImGuiColorEditFlags_AlphaPreviewHalf |
                                  ImGuiColorEditFlags_NoTooltip))
            set(std::bit_cast<Color>(ImGui::ColorConvertFloat4ToU32(shown)));
        ImGui::SameLine();
        typed(known != nullptr ? to_string(*known) : "auto");
    }

    /// The box under the swatches is for pasting a whole palette into.
    void colors() const {
        const float left = ImGui::GetCursorPosX();
        const auto& all = std::get<std::vector<Color>>(value);
        if (const auto edited = edit_swatches(all, Form::control_width())) set(*edited);
        ImGui::SetCursorPosX(left);
        std::string listed;
        for (const Color each : all) listed += to_string(each) + " ";
        if (const auto text =
                form.text_box("text", listed, Form::control_width(), "or paste hex colours"))
            workspace.set_text(item, parameter, *text);
    }

    void picture(const Picture& current) const {
        if (current && parameter.is<&Style::palette_file>()) {
            const float left = ImGui::GetCursorPosX();
            show_swatches(*current.colors, Form::control_width());
            ImGui::SetCursorPosX(left);
        }
        if (icon_button(icon::folder, "Choose a picture")) {
            std::vector<std::string_view> kinds(image_extensions.begin(), image_extensions.end());
            if (parameter.is<&Style::palette_file>())
                kinds.insert(kinds.end(), palette_extensions.begin(), palette_extensions.end());
            workspace.browser.open(
                {.title = "Choose a picture",
                 .extensions = kinds,
                 .start = current ? current.path.parent_path() : workspace.document.folder(),
                 .use = [editor = *this](const Path& path) {
                     editor.workspace.set_text(editor.item, editor.parameter, to_utf8(path));
                     return true;
                 }});
        }
        ImGui::SameLine();
        typed(current.path_from(workspace.document.folder()));
    }
};

}  // namespace

void draw_group(AppState& app, Item item, std::string_view group, const Parameter* except) {
    push_id(group);
    for (const Parameter& parameter : item.section->parameters) {
        // The inspector has the name above everything else.
        if (parameter.group == group && parameter.role != Role::name && &parameter != except)
            draw_parameter(app, item, parameter);
    }
    ImGui::PopID();
}

void draw_parameter(AppState& app, Item item, const Parameter& parameter) {
    Workspace& workspace = app.workspace;
    // A row above may just have removed the thing, as one that takes a keyframe away does.
    if (!item.exists(workspace.scene()) || !item.uses(workspace.scene(), parameter)) return;
    const ValueEditor editor{workspace, app.form, item, parameter};
    Form::begin_row({label_of(parameter), parameter.help, detail_for(parameter)});
    const bool keyable = item.section->takes_keyframes(parameter);
    const bool animated = keyable && workspace.animated(item, parameter);
    if (keyable && Form::key_button(animated, workspace.keyframe_here(item, parameter).has_value()))
        workspace.toggle_keyframe(item, parameter);
    editor.draw();
    tooltip(parameter.help, detail_for(parameter));
    const bool resets =
        !animated && item.kind() != ItemKind::keyframe && parameter.field.type != ValueType::points;
    const Value initial = resets ? default_value(workspace.scene(), item, parameter) : editor.value;
    if (Form::end_row(editor.value == initial ? "" : "Reset to " + parameter.spelled(initial)))
        editor.set(initial);
}

}  // namespace springwater::ui
