#include "support/pictures.h"
#include "window/still_pond.h"

namespace springwater::test {
namespace {

/// Clear, but where `solid(x, y)` says, with y counted from the top.
Image stencil(Size size, auto solid) {
    Image image(size, {0, 0, 0, 0});
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (solid(x, y)) image.at(x, y) = rgb(0x785030);
        }
    }
    return image;
}

void bring_in(Desktop& desktop, const std::string& picture, const std::string& use) {
    desktop.click("Add");
    desktop.click("Add/Picture");
    desktop.control("dialog/Add a picture");
    desktop.enter(picture);
    desktop.click("dialog/" + use);
    desktop.wait_until_gone("dialog/Cancel");
}

/// In a screenshot of the still pond, whose liquid is white.
bool is_liquid(const Image& shot, double x, double y) {
    return shot.at(static_cast<int>(160 + 40 * x), static_cast<int>(90 - 40 * y)).b > 240;
}

}  // namespace

TEST_CASE(
    "a picture of ground and one of a cup are brought in, and filled to where they are clicked") {
    const Sandbox sandbox;
    // Up to y = 0.75 it is solid, but for a pit from x = -3 to -1 whose floor is at 0.25. So it
    // buries the pond.
    save_png(stencil({160, 90}, [](int x, int y) { return y >= (x >= 20 && x < 60 ? 40 : 30); }),
             sandbox / "land.png");
    save_png(stencil({40, 60}, [](int x, int y) { return x < 4 || x >= 36 || y >= 56; }),
             sandbox / "cup.png");
    sandbox.write("pond.toml", still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    const auto at = [&](double x, double y) { return desktop.pixel_of({x, y}, pond_camera); };

    bring_in(desktop, "land.png", "Ground");
    CHECK(desktop.hover(at(2, 0)).find("This is solid. Point into a hollow.").size() == 1);
    CHECK(desktop.hover(at(-2, 0.6)).find("Set the level of Pool").size() == 1);
    desktop.click(at(-2, 0.6));
    desktop.catch_up();
    const Image pit = desktop.screenshot();
    CHECK((is_liquid(pit, -2.8, 0.5) && !is_liquid(pit, -2, 0.7) && !is_liquid(pit, 0, 0.5)));

    bring_in(desktop, "cup.png", "Container");
    desktop.type_in("position/text", "1, 2");
    desktop.drag(at(1, 1.5), at(2.5, 1.5));
    desktop.click("Fill a hollow (5)");
    desktop.click(at(2.5, 1.4));
    desktop.key("space");
    desktop.key("r");
    desktop.catch_up();
    const Image cup = desktop.screenshot();
    CHECK((is_liquid(cup, 2.5, 1.3) && !is_liquid(cup, 2.5, 1.5) && !is_liquid(cup, 1, 1.3)));
    const Scene saved = desktop.saved_scene();
    REQUIRE(saved.pools.size() == 2);
    CHECK(saved.pools[1].container == "cup");
    CHECK(saved.bodies[1].position.x == near(2.5, 0.03));
    quit(desktop);
}

TEST_CASE("a polygon is reshaped by its corners, and a drag that would cross it is left out") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", std::string(still_pond) + R"([[body]]
        fixed = true
        position = [0, 1]
        shape = "polygon"
        points = [[-1, -0.5], [1, -0.5], [1, 0.5], [-1, 0.5]])");
    Desktop desktop(sandbox, {"pond.toml"});
    const auto at = [&](double x, double y) { return desktop.pixel_of({x, y}, pond_camera); };
    desktop.key("v");
    desktop.click(at(0, 1));
    desktop.drag(at(1, 1.5), at(2, 2));
    desktop.drag(at(0, 0.5), at(0, 0.2));

    desktop.press(at(-1, 0.5));
    CHECK(desktop.hover(at(3, 1)).find("A polygon's sides cannot cross.").size() == 1);
    desktop.release();
    desktop.xdotool({"keydown", "ctrl"});
    desktop.click(at(-1, 1.5));
    desktop.xdotool({"keyup", "ctrl"});

    const Contour points = desktop.saved_scene().bodies.at(0).points;
    const Contour expected{{-1, -0.5}, {0, -0.8}, {1, -0.5}, {2, 1}};
    REQUIRE(points.size() == expected.size());
    for (std::size_t corner = 0; corner < points.size(); ++corner)
        CHECK(length(points[corner] - expected[corner]) < 0.03);
    quit(desktop);  // It has complained of nothing.
}

}  // namespace springwater::test
