#include "gpu/stage.h"
#include "scene/file/load.h"
#include "support/test.h"

namespace springwater::test {

TEST_CASE("patterns worked out on a coarse grid look as they do worked out at every pixel") {
    // As many pixels to the unit as the lake has at 1280x720, around the stone's splash.
    Stage stage(parse_scene(find_preset("lake").value()), {402, 301});
    stage.player.seek(GENERATE(0.9, 5.0));
    const Camera camera{{-2.5, -1}, 5};
    const Image exact = stage.picture(camera, {.shortcuts = false});
    const Image coarse = stage.picture(camera);

    REQUIRE(coarse != exact);
    std::size_t wrong = 0;
    for (std::size_t i = 0; i < exact.pixels.size(); ++i)
        wrong += difference(coarse.pixels[i], exact.pixels[i]) > 5 ? 1 : 0;
    CHECK(wrong * 1000 <= exact.pixels.size());
}

}  // namespace springwater::test
