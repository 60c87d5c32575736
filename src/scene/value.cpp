#include "scene/value.h"

#include <fmt/core.h>

namespace springwater {

std::string decimal_text(double number) {
    const std::string text = fmt::format("{}", number);
    return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

}  // namespace springwater
