#include "scene/file/assignment.h"

#include <algorithm>

#include "core/error.h"
#include "io/text.h"
#include "scene/table/target.h"

namespace springwater {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string_view unwrapped(std::string_view text, char open, char close) {
    const bool wrapped = text.size() >= 2 && text.front() == open && text.back() == close;
    return wrapped ? text.substr(1, text.size() - 2) : text;
}

std::optional<Vec2> parse_point(std::string_view text) {
    text = unwrapped(trimmed(text), '[', ']');
    const std::size_t comma = text.find(',');
    if (comma == nowhere) return std::nullopt;
    const std::optional<double> x = parse_number(text.substr(0, comma));
    const std::optional<double> y = parse_number(text.substr(comma + 1));
    if (!x || !y) return std::nullopt;
    return Vec2(*x, *y);
}

/// Reads [[x, y], [x, y]], with or without the outer brackets.
std::optional<Contour> parse_points(std::string_view text) {
    text = trimmed(text);
    const std::string_view inner = trimmed(unwrapped(text, '[', ']'));
    if (inner.empty() || inner.starts_with('[')) text = inner;
    Contour points;
    while (!text.empty()) {
        const std::size_t close = text.find(']');
        if (!text.starts_with('[') || close == nowhere) return std::nullopt;
        const std::optional<Vec2> point = parse_point(text.substr(0, close + 1));
        if (!point) return std::nullopt;
        points.push_back(*point);
        text = trimmed(text.substr(close + 1));
        if (text.starts_with(',')) text = trimmed(text.substr(1));
    }
    return points;
}

/// Reads colours apart by commas or spaces, with or without TOML's brackets and quotes.
std::optional<std::vector<Color>> parse_colors(std::string_view text) {
    constexpr std::string_view between = "[]\"', \t\r\n";
    std::vector<Color> colors;
    for (std::size_t start = text.find_first_not_of(between); start != nowhere;) {
        const std::size_t end = text.find_first_of(between, start);
        const std::optional<Color> color = parse_color(text.substr(start, end - start));
        if (!color) return std::nullopt;
        colors.push_back(*color);
        start = text.find_first_not_of(between, end);
    }
    return colors;
}

std::optional<bool> parse_flag(std::string_view text) {
    if (same_word(text, "true")) return true;
    if (same_word(text, "false")) return false;
    return std::nullopt;
}

std::optional<Choice> parse_choice(const Parameter& parameter, std::string_view text) {
    for (std::size_t index = 0; index < parameter.choices.size(); ++index) {
        if (same_word(parameter.choices[index], text)) return Choice{index};
    }
    return std::nullopt;
}

std::optional<Value> parse_blend(const Parameter& parameter, std::string_view text) {
    const std::optional<Color> color = parse_color(trimmed(text));
    // "00f" is blue, and not a number from C#.
    if (color && lowered(trimmed(text)).ends_with('f')) return *color;
    if (const std::optional<double> number = parse_number(text)) return *number;
    if (const std::optional<Vec2> point = parse_point(text)) return *point;
    if (const std::optional<Choice> choice = parse_choice(parameter, text)) return *choice;
    return color;
}

/// What the keyframe's key takes, if that is a key.
std::optional<ValueType> type_keyed_by(const KeyframeDef& keyframe) {
    try {
        return read_target(keyframe.key).parameter->field.type;
    } catch (const InputError&) {
        return std::nullopt;  // The scene's checks will say so.
    }
}

}  // namespace

void refuse(const Parameter& parameter, std::string_view given) {
    if (parameter.is<&Scene::format>() && parse_number(given).value_or(0) > scene_format)
        throw InputError(
            "format {} is from a later release, and this one reads "
            "format {}; update Springwater",
            given, scene_format);
    throw InputError("{} must be {}{}, not {}", parameter.key, parameter.allowed(),
                     parameter.field.optional ? ", or \"auto\"" : "", given);
}

Value ValueReader::read(const Parameter& parameter, std::string_view text) {
    if (valid_utf8_length(text) < text.size())
        refuse(parameter, excerpt(text) + ", which is not UTF-8; set the terminal to UTF-8");
    const std::optional<Value> value = parse(parameter, text);
    if (value && parameter.allows(*value)) return *value;
    const bool bare = parse_number(text) && text.size() < 60;
    if (parameter.field.type == ValueType::number && text.find(',') != nowhere)
        refuse(parameter, excerpt(text) + "; write decimals with a point");
    refuse(parameter, bare ? std::string(trimmed(text)) : excerpt(text));
}

Value ValueReader::read(const Scene& scene, Item item, const Parameter& parameter,
                        std::string_view text) {
    if (parameter.field.type != ValueType::blend) return read(parameter, text);
    const std::optional<ValueType> type = type_keyed_by(scene.keyframes[item.index]);
    std::optional<Value> value;
    if (type == ValueType::color) value = parse_color(trimmed(text));
    if (type == ValueType::number || type == ValueType::whole) value = parse_number(text);
    return value && parameter.allows(*value) ? *value : read(parameter, text);
}

std::optional<Value> ValueReader::parse(const Parameter& parameter, std::string_view text) {
    if (parameter.field.optional && same_word(text, "auto")) return Automatic{};
    switch (parameter.field.type) {
        case ValueType::flag: return parse_flag(text);
        case ValueType::whole:
        case ValueType::number: return parse_number(text);
        case ValueType::point: return parse_point(text);
        case ValueType::points: return parse_points(text);
        case ValueType::color: return parse_color(trimmed(text));
        case ValueType::colors: return parse_colors(text);
        case ValueType::choice: return parse_choice(parameter, text);
        case ValueType::text: return std::string(text);
        case ValueType::picture: return picture(text);
        case ValueType::blend: return parse_blend(parameter, text);
    }
    return std::nullopt;
}

Picture ValueReader::picture(std::string_view text) {
    if (text.empty()) return {};
    constexpr std::size_t longest_path = 4096;
    if (text.size() > longest_path)
        throw InputError("the path {} is longer than the limit of {} bytes", excerpt(text),
                         longest_path);
    if (printable(text) != text) {
        throw InputError(
            "the path {} has a control character, as \\t or \\n gives in double quotes; write / "
            "between folders",
            excerpt(text));
    }
    std::string portable(text);
    std::ranges::replace(portable, '\\', '/');
    const Path written = folder_ / path_from_utf8(portable);
    Picture& picture = (*pictures_)[written];
    if (picture) return picture;
    const Path path = full_path(written);
    Picture& known = (*pictures_)[path];
    if (!known) known = load_picture(path);
    return picture = known;
}

}  // namespace springwater
