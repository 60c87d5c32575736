#include "scene/table/reference.h"

#include <fmt/format.h>

#include "scene/table/schema.h"

namespace springwater {
namespace {

std::string allowed_text(const Parameter& parameter) {
    const std::string allowed = parameter.allowed();
    if (parameter.field.type == ValueType::color) return "a colour";
    return parameter.unit.empty() ? allowed : fmt::format("{} ({})", allowed, parameter.unit);
}

}  // namespace

std::string keys_reference() {
    std::string page =
        "# Scene keys\n\n"
        "Every key of a [scene file](scene-file.md). `springwater keys` prints this page from the "
        "parameter\ntable, and `./dev docs` saves it. A key with a dot is in a sub-table: "
        "`look.color` is `color` under\n`[pool.look]`. The look's defaults are those of the "
        "`water` material.\n";
    for (const Section& part : sections()) {
        page += fmt::format(
            "\n## {}\n\n{}\n\n| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n",
            part.kind == ItemKind::world ? "Top level" : fmt::format("`{}`", part.header()),
            part.help);
        for (const Parameter& parameter : part.parameters) {
            page += fmt::format("| `{}` | `{}` | {} | {} |\n", parameter.key,
                                parameter.spelled(default_value({}, {&part}, parameter)),
                                allowed_text(parameter), parameter.help);
        }
    }
    return page;
}

}  // namespace springwater
