#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "io/text.h"
#include "scene/edit/checks.h"
#include "scene/file/load.h"
#include "scene/file/save.h"

namespace springwater::test {

/// Loads any bytes as a scene, in which a line that begins "--set " starts an override. They must
/// be refused in one printable line, or give a scene that saving keeps. Says what went wrong if
/// not.
inline std::optional<std::string> broken_promise(std::string_view input) {
    constexpr std::string_view option = "\n--set ";
    std::vector<std::string> overrides;
    for (std::size_t at = 0; (at = input.rfind(option)) != std::string_view::npos;) {
        overrides.emplace(overrides.begin(), input.substr(at + option.size()));
        input = input.substr(0, at);
    }

    Scene scene;
    try {
        scene = parse_scene({std::string(input)}, overrides);
    } catch (const InputError& error) {
        const std::string message = error.what();
        const bool placed = message.starts_with("scene") || message.starts_with("--set ");
        if (placed && printable(message) == message) return std::nullopt;
        return "a garbled refusal: " + message;
    }
    for (const std::string& warning : warnings_for(scene)) {
        if (printable(warning) != warning) return "a garbled warning: " + warning;
    }

    const std::string saved = to_toml(scene, full_path({}));
    try {
        if (parse_scene({saved}) == scene) return std::nullopt;
        return "saving changed the scene:\n" + saved;
    } catch (const InputError& error) {
        return "the saved scene is refused: " + std::string(error.what());
    }
}

}  // namespace springwater::test
