#include "gpu/stage.h"
#include "scene/file/load.h"
#include "support/art.h"
#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {

TEST_CASE("an animated layer or sprite shows one cel, with nothing of its neighbours") {
    const Sandbox sandbox;
    Image sheet({32, 8});
    for (int cel = 0; cel < 4; ++cel) paste(Image({8, 8}, art_colors.at(cel)), sheet, 8 * cel, 0);
    save_png(sheet, sandbox / "sheet.png");
    // Each is larger than the picture by less than one of its own pixels.
    const std::string thing = GENERATE(
        "[[layer]]\nimage = 'sheet.png'\npixels_per_unit = 1.95\n",
        "[[body]]\nsprite = 'sheet.png'\nfixed = true\nposition = [0, 0]\nsize = [4.1, 4.1]\n");
    sandbox.write("scene.toml", "pool = []\ncamera = {center = [0, 0], width = 4}\n" + thing +
                                    "animation = {frames = 'grid', fps = 2}");
    Stage stage(parse_scene(read_scene_file(sandbox / "scene.toml")), {64, 64});
    for (const int cel : {2, 0, 3, 1, 4})
        CHECK(count_pixels(stage.picture_at(0.5 * cel), art_colors.at(cel % 4)) == 64 * 64);
}

}  // namespace springwater::test
