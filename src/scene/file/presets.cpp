#include "scene/file/presets.h"

#include "io/embedded.h"
#include "io/text.h"

namespace springwater {

namespace {

std::string_view name_of(const EmbeddedFile& file) {
    return file.name.substr(0, file.name.rfind('.'));
}

}  // namespace

std::vector<std::string_view> preset_names() {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : preset_files()) names.push_back(name_of(file));
    return names;
}

std::optional<SceneText> find_preset(std::string_view name) {
    for (const EmbeddedFile& file : preset_files()) {
        if (lowered(name) != name_of(file)) continue;
        return SceneText{std::string(file.bytes), std::string(name_of(file))};
    }
    return std::nullopt;
}

}  // namespace springwater
