#include <fmt/format.h>

#include "io/text.h"
#include "scene/file/load.h"
#include "support/art.h"
#include "support/pictures.h"
#include "window/still_pond.h"

namespace springwater::test {
namespace {

constexpr Color sky_color = rgb(0x70b0e8);
constexpr Color ground_color = rgb(0x785030);
constexpr Color boat_color = rgb(0xc03020);
constexpr Color logo_color = rgb(0x20e040);

/// A bank along the left side, and otherwise clear.
Image terrain() {
    Image image({160, 90}, {0, 0, 0, 0});
    for (int y = 30; y < 90; ++y) std::fill_n(&image.at(0, y), y / 3, ground_color);
    return image;
}

/// Three bars, as three letters are.
Image logo() {
    Image image({50, 30}, logo_color);
    for (int y = 0; y < 30; ++y) {
        for (const int gap : {14, 32}) std::fill_n(&image.at(gap, y), 4, Color{0, 0, 0, 0});
    }
    return image;
}

void add_from_menu(Desktop& desktop, const std::string& kind) {
    desktop.click("Add");
    desktop.click("Add/" + kind);
}

void add_picture(Desktop& desktop, const std::string& name, const std::string& use) {
    add_from_menu(desktop, "Picture");
    desktop.control("dialog/Add a picture");
    desktop.enter(name);
    desktop.click("dialog/" + use);
    desktop.wait_until_gone("dialog/Cancel");
}

/// The middle of the pixels that are near a colour, of which there must be some.
Vec2 place_of(const Image& image, Color color, int tolerance) {
    Vec2 sum(0);
    int count = 0;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            if (difference(image.at(x, y), color) > tolerance) continue;
            sum += Vec2(x, y) + 0.5;
            ++count;
        }
    }
    CAPTURE(color);
    REQUIRE(count > 8);
    return sum / static_cast<double>(count);
}

/// Each body is where it was put, and is in the air at first and afloat after that. The camera is
/// 22 units wide, and looks at a point 1.5 above the water.
void check_bodies(const Image& frame, bool first, int tolerance) {
    const double unit_pixels = frame.size.width / 22.0;
    for (const auto& [color, x] :
         {std::pair(boat_color, -4), {logo_color, 1}, {BodyDef().color, 6}}) {
        const Vec2 at = place_of(frame, color, tolerance);
        CHECK(at.x / unit_pixels - 11 == near(x, 1));
        CHECK(1.5 - (at.y - frame.size.height / 2.0) / unit_pixels ==
              (first ? near(2, 0.1) : near(0.3, 0.6)));
    }
}

}  // namespace

TEST_CASE("an artist's level and sprites go in, and a clip and a sheet come out") {
    const Sandbox sandbox;
    save_png(Image({160, 90}, sky_color), sandbox / "sky.png");
    save_png(terrain(), sandbox / "terrain.png");
    save_png(soft_ellipse({60, 30}, boat_color), sandbox / "boat.png");
    save_png(logo(), sandbox / "logo.png");
    sandbox.write("job.toml",
                  "duration = 5\n[[pool]]\n[export]\nwidth = 640\nheight = 360\nfps = 1");
    Desktop desktop(sandbox, {"job.toml"});
    desktop.key("space");
    desktop.key("r");

    desktop.click(desktop.control("springconstant/slider").at(0.2));
    for (const char* const slider : {"damping/slider", "spread/slider", "node density/slider"})
        desktop.click(slider);
    add_picture(desktop, "sky.png", "Backdrop");
    add_picture(desktop, "terrain.png", "Backdrop");
    add_picture(desktop, "boat.png", "Body");
    desktop.type_in("position/text", "-4, 2");
    add_picture(desktop, "logo.png", "Body");
    desktop.type_in("position/text", "1, 2");
    add_from_menu(desktop, "Body");
    desktop.type_in("position/text", "6, 2");
    const Scene saved = desktop.saved_scene();
    REQUIRE((saved.layers.size() == 2 && saved.bodies.size() == 3));
    const auto& springs = saved.pools[0].springs;
    const auto usual = PoolDef().springs;
    CHECK((springs.springconstant != usual.springconstant && springs.damping != usual.damping &&
           springs.spread != usual.spread && springs.node_density != usual.node_density));

    desktop.key("ctrl+e");
    const Size size{640, 360};
    const std::vector<Image> clip =
        decode(desktop.announced([&] { desktop.click("Start the export"); }), size);
    REQUIRE(clip.size() == 5);
    desktop.click("transparent/flag");
    desktop.click("format/choice");
    desktop.click("sheet");
    const Image sheet = load_image(desktop.announced([&] { desktop.click("Start the export"); }));
    const int columns = sheet.size.width / (size.width + 4);

    for (const int frame : {0, 3, 4}) {
        CAPTURE(frame);
        const Image& shown = clip.at(frame);
        for (const Pixel at : {Pixel{2, 2}, {637, 2}, {637, 357}, {320, 60}})
            CHECK(difference(shown.at(at.x, at.y), sky_color) <= 5);
        CHECK(difference(shown.at(10, 350), ground_color) <= 5);
        check_bodies(shown, frame == 0, 14);

        Image cell(size);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x)
                cell.at(x, y) = sheet.at(frame % columns * (size.width + 4) + 2 + x,
                                         frame / columns * (size.height + 4) + 2 + y);
        }
        CHECK((cell.at(2, 2).a == 0 && cell.at(10, 350).a == 0 && cell.at(320, 280).a > 128));
        check_bodies(cell, frame == 0, 1);
    }
}

TEST_CASE("shortcuts follow the letters on the keyboard") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    // Keys are pressed by X11's numbers for their places. 37 is Ctrl, and 40 is the US layout's D.
    struct Layout {
        std::string name;
        std::string d, z, s;
    };
    for (const Layout& layout :
         {Layout{"de", "40", "29", "39"}, Layout{"fr", "40", "25", "39"},
          Layout{"us(dvorak)", "43", "61", "47"}, Layout{"ru", "40", "52", "39"}}) {
        CAPTURE(layout.name);
        desktop.set_layout(layout.name);
        desktop.key("37+" + layout.d);
        desktop.key("37+" + layout.d);
        desktop.key("37+" + layout.z);
        const Path file = desktop.announced([&] { desktop.key("37+" + layout.s); });
        CHECK(parse_scene(read_scene_file(file)).pools.size() == 2);
        desktop.key("37+" + layout.z);
        desktop.announced([&] { desktop.key("37+" + layout.s); });
    }

    // Where the US layout has Q, the French has A. In a box, that selects all.
    desktop.set_layout("fr");
    desktop.key("37+24");
    desktop.key("F2");
    for (const char* const keys : {"26", "37+24", "27", "Return"}) desktop.key(keys);
    CHECK(desktop.saved_scene().pools.at(0).name == "r");
    desktop.key("37+38");
    CHECK(desktop.program().wait() == 0);
}

TEST_CASE("a hung ffmpeg holds up neither the window nor quitting, and is not left behind") {
    const Sandbox sandbox;
    const std::string when = GENERATE("true", "echo \"$*\" | grep -q pipe:0");
    sandbox.write("hangs", fmt::format("#!/bin/sh\n{} || exec ffmpeg \"$@\"\n"
                                       "echo $$ >pid.new; mv pid.new pid; exec sleep 600\n",
                                       when));
    std::filesystem::permissions(sandbox / "hangs", std::filesystem::perms::owner_all);
    Desktop desktop(sandbox, {"tutorial"});
    quit(desktop);
    desktop.start({"tutorial"}, {"SPRINGWATER_FFMPEG=" + to_utf8(sandbox / "hangs")});
    desktop.key("F9");
    REQUIRE(eventually([&] { return std::filesystem::exists(sandbox / "pid"); }));
    desktop.key("F9");
    for (const char* const answer : {"Escape", "Return"}) {
        desktop.wait_until_gone("dialog/Cancel");
        desktop.key("ctrl+q");
        desktop.control("dialog/A recording is still being written");
        desktop.key(answer);
    }
    CHECK(desktop.program().wait() == 0);
    CHECK(contains(desktop.program().errors(), "was not written"));
    CHECK_FALSE(std::filesystem::exists(fmt::format("/proc/{}", trimmed(sandbox.read("pid")))));
    CHECK(sandbox.list("captures").empty());
}

}  // namespace springwater::test
