#include "scene/table/parameter.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "io/text.h"

namespace springwater {
namespace {

std::string point_text(Vec2 point) {
    return fmt::format("[{}, {}]", decimal_text(point.x), decimal_text(point.y));
}

std::string color_text(Color color) {
    return in_quotes(to_string(color));
}

std::string list_text(const auto& list, auto spell) {
    std::string text;
    for (const auto& element : list) text += (text.empty() ? "" : ", ") + spell(element);
    return fmt::format("[{}]", text);
}

}  // namespace

std::string decimal_text(double number) {
    const std::string text = fmt::format("{}", number);
    return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

Value value_of(const Blend& blend) {
    if (const auto* number = std::get_if<double>(&blend)) return *number;
    if (const auto* point = std::get_if<Vec2>(&blend)) return *point;
    if (const auto* color = std::get_if<Color>(&blend)) return *color;
    return Choice{static_cast<std::size_t>(std::get<Material>(blend))};
}

std::optional<Blend> blend_of(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return *number;
    if (const auto* point = std::get_if<Vec2>(&value)) return *point;
    if (const auto* color = std::get_if<Color>(&value)) return *color;
    if (const auto* choice = std::get_if<Choice>(&value))
        return static_cast<Material>(choice->index);
    return std::nullopt;
}

std::string Parameter::allowed() const {
    const std::string span = fmt::format("from {} to {}", range.min, range.max);
    switch (field.type) {
        case ValueType::flag: return "true or false";
        case ValueType::whole: return "a whole number " + span;
        case ValueType::number: return "a number " + span;
        case ValueType::point: return "[x, y], each " + span;
        case ValueType::points:
            return fmt::format("a list of up to {} [x, y], each {}", most_points, span);
        case ValueType::color: return "a colour such as \"#3fa7e0\"";
        case ValueType::colors:
            return fmt::format("a list of up to {} colours", limits::palette_colors);
        case ValueType::choice: return alternatives(choices);
        case ValueType::text: return "text";
        case ValueType::picture: return "the path of a file";
        case ValueType::blend: return "a number, an [x, y], a colour or a material";
    }
    return {};
}

bool Parameter::allows(const Value& value) const {
    if (std::holds_alternative<Automatic>(value)) return field.optional;
    if (const auto* number = std::get_if<double>(&value)) {
        return range.contains(*number) &&
               (field.type != ValueType::whole || *number == std::floor(*number));
    }
    const auto in_range = [&](Vec2 point) {
        return range.contains(point.x) && range.contains(point.y);
    };
    if (const auto* point = std::get_if<Vec2>(&value)) return in_range(*point);
    if (const auto* points = std::get_if<Contour>(&value))
        return points->size() <= most_points && std::ranges::all_of(*points, in_range);
    if (const auto* colors = std::get_if<std::vector<Color>>(&value))
        return colors->size() <= limits::palette_colors;
    return true;
}

std::string Parameter::spelled(const Value& value, const Path& folder) const {
    if (std::holds_alternative<Automatic>(value)) return "\"auto\"";
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* point = std::get_if<Vec2>(&value)) return point_text(*point);
    if (const auto* points = std::get_if<Contour>(&value)) return list_text(*points, point_text);
    if (const auto* color = std::get_if<Color>(&value)) return color_text(*color);
    if (const auto* all = std::get_if<std::vector<Color>>(&value))
        return list_text(*all, color_text);
    if (const auto* choice = std::get_if<Choice>(&value)) return in_quotes(choices[choice->index]);
    if (const auto* text = std::get_if<std::string>(&value)) return in_quotes(*text);
    if (const auto* file = std::get_if<Picture>(&value)) return in_quotes(file->path_from(folder));
    const double number = std::get<double>(value);
    return field.type == ValueType::whole ? fmt::format("{:.0f}", number) : decimal_text(number);
}

std::vector<Item> Section::items(const Scene& scene) const {
    std::vector<Item> all;
    for (Item item{this}; item.index < size(scene); ++item.index) all.push_back(item);
    return all;
}

const Parameter* Section::find(Role role) const {
    const auto found = std::ranges::find(parameters, role, &Parameter::role);
    return found == parameters.end() ? nullptr : &*found;
}

const Parameter& Section::at(Role role) const {
    const Parameter* const parameter = find(role);
    if (parameter == nullptr) broken_contract("a role that this kind of thing has");
    return *parameter;
}

const Parameter* Section::find(std::string_view name) const {
    auto found = std::ranges::find(parameters, name, &Parameter::key);
    if (found == parameters.end()) {
        found = std::ranges::find_if(
            parameters, [&](const Parameter& parameter) { return same_word(parameter.key, name); });
    }
    return found == parameters.end() ? nullptr : &*found;
}

bool Section::takes_keyframes(const Parameter& parameter) const {
    const ValueType type = parameter.field.type;
    const bool blends = type == ValueType::number || type == ValueType::whole ||
                        type == ValueType::point || type == ValueType::color ||
                        parameter.is<&PoolDef::material>();
    return animates && blends && !parameter.steady;
}

std::string Section::header(std::string_view sub_table) const {
    if (kind == ItemKind::world) return "the top level";
    if (!sub_table.empty()) return fmt::format("[{}.{}]", key, sub_table);
    return list ? fmt::format("[[{}]]", key) : fmt::format("[{}]", key);
}

std::string Item::name(const Scene& scene) const {
    return section->list ? std::get<std::string>(get(scene, section->at(Role::name))) : "";
}

std::string Item::label(const Scene& scene) const {
    const std::string own = name(scene);
    return fmt::format("{} {}", section->key, own.empty() ? std::to_string(index) : excerpt(own));
}

}  // namespace springwater
