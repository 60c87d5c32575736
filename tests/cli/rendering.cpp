#include "cli/rendering.h"

#include <fmt/format.h>

#include "image/frames.h"
#include "support/test.h"

namespace springwater::test {

Arguments small_render(const std::string& scene, const std::string& output, const Arguments& more) {
    Arguments arguments{"render", scene, "--output=" + output};
    if (std::ranges::find(more, "--size") == more.end()) arguments.emplace_back("--size=160x90");
    arguments.insert(arguments.end(), more.begin(), more.end());
    return arguments;
}

Outcome render(const Sandbox& sandbox, const std::string& output, const Arguments& more,
               const std::string& scene) {
    Outcome outcome = sandbox.springwater(small_render(scene, output, more));
    CAPTURE(outcome.errors);
    REQUIRE(outcome.status == 0);
    return outcome;
}

Sheet::Sheet(const Sandbox& sandbox, const std::string& title, const std::string& suffix)
    : json(nlohmann::ordered_json::parse(sandbox.read(title + ".json"))) {
    const Image picture = load_image(sandbox / (title + suffix + ".png"));
    for (const auto& entry : json["frames"]) {
        const auto& place = entry["frame"];
        cells.push_back(cropped(picture, place["x"], place["y"], {place["w"], place["h"]}));
    }
}

std::string fake_ffmpeg(const Sandbox& sandbox, const std::string& script) {
    sandbox.write("bin/ffmpeg", "#!/bin/sh\n" + script + "\n");
    std::filesystem::permissions(sandbox / "bin/ffmpeg", std::filesystem::perms::owner_all);
    return fmt::format("PATH={}:/usr/bin:/bin", to_utf8(sandbox / "bin"));
}

}  // namespace springwater::test
