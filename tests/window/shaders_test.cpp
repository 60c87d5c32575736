#include "support/test.h"
#include "window/desktop.h"

namespace springwater::test {

TEST_CASE("the window goes on drawing while an effect's shaders are compiled") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", "pool = [{material = 'plain', wind = 4}]");
    Desktop desktop(sandbox, {"pond.toml"});
    desktop.start({"pond.toml"}, {"MESA_SHADER_CACHE_DIR=" + to_utf8(sandbox / ".empty cache")});
    desktop.control("whole scene");
    const auto frames_with = [&](std::string_view control) {
        const std::string log = sandbox.read(".controls");
        int count = 0;
        for (std::size_t at = log.find(control); at != std::string::npos;
             at = log.find(control, at + 1))
            ++count;
        return count;
    };
    const int before = frames_with("scene so far");

    sandbox.write("pond.toml", "pool = [{material = 'lava', wind = 4}]");
    REQUIRE(eventually([&] { return frames_with("scene so far") >= before + 3; }));
    const Control picture = desktop.control("whole scene");
    // Only the crust is this dark.
    const Image screen = desktop.screen();
    int crusted = 0;
    for (int step = 0; step < 100; ++step) {
        const Pixel at = picture.at(0.2 + 0.006 * step, 0.77);
        crusted += screen.at(at.x, at.y).r < 100 ? 1 : 0;
    }
    CHECK((crusted > 10 && crusted < 95));
    CHECK(desktop.program().errors().find("OpenGL") == std::string::npos);
}

}  // namespace springwater::test
