#include <fmt/format.h>

#include "cli/commands.h"
#include "scene/edit/checks.h"

namespace springwater::cli {

std::vector<Path> SceneArgument::files_read(const SceneText& source) const {
    std::vector<Path> files;
    if (source.file) files.push_back(*source.file);
    for (const auto& [written, picture] : *pictures) files.push_back(picture.path);
    return files;
}

Scene SceneArgument::load(const SceneText& source) const {
    Scene scene = parse_scene(source, overrides, pictures);
    for (const std::string& warning : warnings_for(scene)) {
        fmt::print(stderr, "{}: warning: {}\n", source.name, warning);
    }
    return scene;
}

}  // namespace springwater::cli
