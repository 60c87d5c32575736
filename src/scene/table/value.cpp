#include "scene/table/value.h"

#include <fmt/format.h>

namespace springwater {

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

}  // namespace springwater
