#include <fmt/format.h>

#include "cli/commands.h"
#include "scene/checks.h"

namespace springwater::cli {

Scene SceneArgument::load(const SceneText& source) const {
    Scene scene = parse_scene(source, overrides);
    for (const std::string& warning : warnings_for(scene)) {
        fmt::print(stderr, "{}: warning: {}\n", source.name, warning);
    }
    return scene;
}

}  // namespace springwater::cli
