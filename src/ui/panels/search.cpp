#include "ui/panels/search.h"

#include <fmt/format.h>

#include <sstream>

#include "io/text.h"
#include "ui/panels/kinds.h"
#include "ui/panels/parameter_row.h"

namespace springwater::ui {

bool matches(const Section& section, const Parameter& parameter, std::string_view search) {
    const std::string known =
        lowered(fmt::format("{} {} {} {} {}", kind_of(section).name, parameter.key,
                            label_for(parameter), parameter.group, parameter.help));
    std::istringstream words(lowered(search));
    for (std::string word; words >> word;) {
        if (known.find(word) == std::string::npos) return false;
    }
    return parameter.key != "format" && section.key != "export";
}

}  // namespace springwater::ui
