#include <array>

#include "capture/output.h"
#include "core/error.h"
#include "core/random.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {

TEST_CASE("colours are read in every usual spelling, and nothing else") {
    CHECK(parse_color("#3FA7e0") == Color{0x3f, 0xa7, 0xe0, 0xff});
    CHECK(parse_color("f80") == Color{0xff, 0x88, 0x00, 0xff});
    CHECK(parse_color("#01020304") == Color{1, 2, 3, 4});
    for (const char* wrong : {"", "#", "#12345", "#ggg", "-12", "0x1234", "#123456789"}) {
        CHECK_FALSE(parse_color(wrong));
    }
    CHECK(to_light({188, 0, 255, 51}).r == near(0.5029 * 0.2, 1e-4));
}

TEST_CASE("hashed numbers are uniform, and unrelated between neighbouring keys") {
    constexpr int draws = 40'000;
    std::array<int, 16> cells{};
    for (int serial = 0; serial < draws; ++serial) {
        const auto quarter = [](int key) {
            return static_cast<int>(4 * RandomKey().with(key).uniform(0));
        };
        ++cells.at(4 * quarter(serial) + quarter(serial + 1));
    }
    for (const int count : cells) CHECK(count == near(draws / 16.0, 200));  // Four deviations.
}

TEST_CASE("a PNG keeps its pixels, and a damaged one is named") {
    const Sandbox sandbox;
    Image image({3, 2}, {10, 20, 30, 40});
    image.at(2, 1) = rgb(0xff8000);
    save_png(image, sandbox / "a.png");
    CHECK(load_image(sandbox / "a.png") == image);
    sandbox.write("cut.png", sandbox.read("a.png").substr(0, 60));
    CHECK_THROWS_AS(load_image(sandbox / "cut.png"), InputError);
}

TEST_CASE("a file that is not committed leaves the earlier one, and no litter") {
    const Sandbox sandbox;
    sandbox.write("a.txt", "earlier");
    PendingFile(sandbox / "a.txt").write("later");
    CHECK(sandbox.read("a.txt") == "earlier");
    CHECK(sandbox.list() == std::vector<std::string>{"a.txt"});
}

TEST_CASE("reserved names never collide, and unused ones are given up") {
    const Sandbox sandbox;
    {
        const ReservedName first(sandbox / "a.png");
        const ReservedName second(sandbox / "a.png");
        write_file(second.path(), "used");
    }
    CHECK(sandbox.list() == std::vector<std::string>{"a-2.png"});
}

TEST_CASE("only %d or %0Nd in a PNG's own name makes a sequence") {
    CHECK(Output("out/f%04d.png").path_of(12) == "out/f0012.png");
    CHECK(Output("100%_{%d}.PNG").path_of(7) == "100%_{7}.PNG");
    for (const char* still : {"50%.png", "%s.png", "%4d.png", "a%d/b.png"}) {
        CHECK(Output(still).format() == Format::png_still);
    }
    CHECK(Output("a%d.mp4").format() == Format::mp4);
    CHECK_THROWS_AS(Output("%d-%d.png"), InputError);
    CHECK_THROWS_AS(Output("a.jpg"), InputError);
}

TEST_CASE("sizes are read as people write them") {
    CHECK(parse_size("640X480", "") == Size{640, 480});
    CHECK(parse_size("1080p", "") == Size{1920, 1080});
    CHECK(parse_size("480p", "") == Size{854, 480});
    for (const char* wrong : {"", "640", "0x10", "16385x1", "1.5x2", "axb", "1x2x3"}) {
        CHECK_THROWS_AS(parse_size(wrong, ""), InputError);
    }
}

}  // namespace springwater::test
