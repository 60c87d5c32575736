#include "image/frames.h"

#include <fmt/format.h>

#include "core/error.h"
#include "image/sheet.h"
#include "support/art.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {
namespace {

constexpr Color no_paint{0, 0, 0, 0};

std::string refusal_by(const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

/// A frame of a GIF that is one pixel high. Its pixels are digits: 0 is clear, and 1 to 3 are the
/// first art_colors.
struct GifRow {
    int left = 0;
    std::string_view pixels;
    int disposal = 1;
    int hundredths = 5;
};

std::string gif_of(int width, const std::vector<GifRow>& rows) {
    const auto bytes = [](std::initializer_list<int> values) {
        std::string text;
        for (const int value : values) text += static_cast<char>(value);
        return text;
    };
    std::string gif = "GIF89a" + bytes({width, 0, 1, 0, 0x81, 2, 0, 9, 9, 9});
    for (const Color color : std::span(art_colors).first(3))
        gif += bytes({color.r, color.g, color.b});
    for (const GifRow& row : rows) {
        const auto count = static_cast<int>(row.pixels.size());
        gif += bytes({'!', 0xf9, 4, 4 * row.disposal + 1, row.hundredths, 0, 0, 0});
        // With 7 bits a colour each code is a byte: 128 begins, and 129 ends.
        gif += bytes({',', row.left, 0, 0, 0, count, 0, 1, 0, 0, 7, count + 2, 128});
        for (const char digit : row.pixels) gif += static_cast<char>(digit - '0');
        gif += bytes({129, 0});
    }
    return gif + ";";
}

/// Each frame's top row, in the same digits.
std::vector<std::string> digits_of(const Frames& frames) {
    std::vector<std::string> rows;
    for (const Image& image : frames.images) {
        std::string& row = rows.emplace_back();
        for (int x = 0; x < image.size.width; ++x) {
            const auto index = std::ranges::find(art_colors, image.at(x, 0)) - art_colors.begin();
            row += image.at(x, 0).a == 0 ? '0' : static_cast<char>('1' + index);
        }
    }
    return rows;
}

}  // namespace

TEST_CASE("a GIF's frames are kept, cleared or undone as each says, and keep their delays") {
    const Sandbox sandbox;
    const std::string gif = gif_of(
        4, {{0, "111", 1, 20}, {1, "20", 3, 7}, {2, "03", 2, 0}, {0, "2", 1, 1}, {3, "3", 1, 2}});
    sandbox.write("a.gif", gif);
    const Frames frames = load_animation(sandbox / "a.gif");
    CHECK(digits_of(frames) == std::vector<std::string>{"1110", "1210", "1113", "2100", "2103"});
    CHECK(frames.seconds == std::vector{0.2, 0.07, 0.1, 0.1, 0.02});
    CHECK(frames.images[0] == load_image(sandbox / "a.gif"));

    sandbox.write("cut.gif", gif.substr(0, gif.size() - 4));
    CHECK(contains(refusal_by([&] { load_animation(sandbox / "cut.gif"); }), "stops short"));
    sandbox.write("outside.gif", gif_of(4, {{0, "1"}, {3, "11", 2}}));
    CHECK(contains(refusal_by([&] { load_animation(sandbox / "outside.gif"); }), "is damaged"));
    sandbox.write("long.gif", gif_of(1, std::vector<GifRow>(4097, {0, "1"})));
    CHECK(contains(refusal_by([&] { load_animation(sandbox / "long.gif"); }), "the limit is 4096"));
}

TEST_CASE("a grid is found by its gaps, and its empty last cells are left out") {
    const CellGrid strip = guess_grid(walk_sheet());
    CHECK((strip.columns == 4 && strip.rows == 1));
    CHECK(guess_grid(pixel_art({48, 16})).columns == 3);
    CHECK(grid_by_gaps(pixel_art({48, 16})).columns == 1);
    CHECK(grid_by_gaps(soft_ellipse({64, 32}, art_colors[0])).columns == 1);

    Image sheet({64, 64}, no_paint);
    paste(walk_sheet(), sheet, 0, 0);
    paste(figure(art_colors[1], true), sheet, 0, 32);
    const Frames frames = cut_grid(sheet, guess_grid(sheet), "sheet.png");
    REQUIRE(frames.images.size() == 5);
    CHECK(frames.images[3] == figure(art_colors[3], false));
    CHECK(frames.images[4] == figure(art_colors[1], true));
    CHECK(contains(refusal_by([&] { cut_grid(sheet, {5, 2}, "sheet.png"); }),
                   "the 64 pixels of sheet.png do not divide into 5 columns"));

    Image spaced({13, 6}, art_colors[0]);
    paste(pixel_art({4, 4}), spaced, 8, 1);
    CHECK(cut_grid(spaced, {2, 1, 1, 3}, "spaced.png").images.at(1) == pixel_art({4, 4}));
}

TEST_CASE("numbered frames go by their numbers, and a gap or an odd size is named") {
    const Sandbox sandbox;
    for (const int number : {9, 10, 11})
        save_png(Image({1, 1}, art_colors.at(number - 9)),
                 sandbox / fmt::format("v2_{}.png", number));
    save_png(Image({5, 5}), sandbox / "v3_12.png");
    const auto load = [&] { return load_numbered(sandbox / "v2_10.png"); };
    CHECK(digits_of(load()) == std::vector<std::string>{"1", "2", "3"});

    save_png(Image({1, 1}), sandbox / "v2_13.png");
    CHECK(contains(refusal_by(load), "frame 12 is missing"));
    save_png(Image({2, 1}), sandbox / "v2_12.png");
    CHECK(contains(refusal_by(load), "v2_12.png is 2x1, but v2_9.png is 1x1"));
    save_png(Image({1, 1}), sandbox / "v2_09.png");
    CHECK(contains(refusal_by(load), "are both frame 9"));
    CHECK(contains(refusal_by([&] { load_numbered(sandbox / "walk.png"); }), "has no number"));
    CHECK(
        contains(refusal_by([&] { load_numbered(sandbox / "v3_12.png"); }), "would be v3_13.png"));
    for (const int number : {1, 2})
        save_png(Image({1, 1}, art_colors.at(number)),
                 sandbox / fmt::format("run{}@2x.png", number));
    CHECK(digits_of(load_numbered(sandbox / "run1@2x.png")) == std::vector<std::string>{"2", "3"});
}

TEST_CASE("a strip whose first cell is empty is cut into all its cells") {
    Image strip({64, 8}, no_paint);
    for (int cell = 1; cell < 8; ++cell) std::fill_n(&strip.at(8 * cell + 1, 4), 6, art_colors[0]);
    CHECK(guess_grid(strip).columns == 8);
}

TEST_CASE("a sheet's JSON gives its frames untrimmed, in the file's order, with tags and times") {
    const Sandbox sandbox;
    Image sheet({3, 2}, no_paint);
    for (int x = 0; x < 3; ++x) sheet.at(x, 0) = art_colors.at(x);
    const bool listed = GENERATE(true, false);
    const auto entry = [&](const char* name, int x, int trim, int milliseconds) {
        return fmt::format(R"({}{{"frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}, "duration": {},
            "spriteSourceSize": {{"x": {}, "y": 0, "w": 1, "h": 1}}, "sourceSize": {{"w": 3, "h": 2}}}})",
                           listed ? "" : fmt::format("\"{}\": ", name), x, milliseconds, trim);
    };
    const Path file = sandbox / "a.json";
    sandbox.write("a.json",
                  fmt::format(R"({{"frames": {}{}, {}, {}{}, "meta": {{"frameTags": [
        {{"name": "back", "from": 1, "to": 2, "direction": "reverse"}},
        {{"name": "swing", "from": 0, "to": 2, "direction": "pingpong"}},
        {{"name": "lost", "from": 2, "to": 3}}]}}}})",
                              listed ? '[' : '{', entry("a 9", 0, 2, 50), entry("a 10", 1, 0, 250),
                              entry("a 11", 2, 1, 100), listed ? ']' : '}'));
    const Frames all = cut_sheet(sheet, file, "");
    CHECK(digits_of(all) == std::vector<std::string>{"001", "200", "030"});
    CHECK(all.seconds == std::vector{0.05, 0.25, 0.1});
    const Frames back = cut_sheet(sheet, file, "back");
    CHECK(digits_of(back) == std::vector<std::string>{"200", "030"});
    CHECK(back.direction == Direction::reverse);
    CHECK(cut_sheet(sheet, file, "swing").direction == Direction::pingpong);

    CHECK(
        contains(refusal_by([&] { cut_sheet(sheet, file, "swign"); }), "did you mean \"swing\"?"));
    CHECK(contains(refusal_by([&] { cut_sheet(sheet, file, "lost"); }), "does not list"));
    CHECK(contains(refusal_by([&] { cut_sheet(Image({2, 2}), file, ""); }), "frame 2 of"));
}

TEST_CASE("a frame that was turned to pack it is turned back, and bad JSON is refused") {
    const Sandbox sandbox;
    // A quarter turn clockwise puts what was on the left at the top.
    Image sheet({1, 2}, art_colors[0]);
    sheet.at(0, 1) = art_colors[1];
    const auto cut = [&](const std::string& json) {
        sandbox.write("a.json", json);
        return cut_sheet(sheet, sandbox / "a.json", "");
    };
    CHECK(digits_of(cut(
              R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "rotated": true}]})")) ==
          std::vector<std::string>{"12"});
    for (const std::string& bad :
         {std::string("{\"frames\": ["), std::string("[]"), std::string(R"({"frames": []})"),
          std::string(R"({"frames": 3})"), std::string(R"({"frames": [{"frame": {"w": "wide"}}]})"),
          std::string(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1e30, "h": 1}}]})"),
          std::string(100'000, '[')}) {
        CAPTURE(bad.substr(0, 80));
        CHECK(contains(refusal_by([&] { cut(bad); }), "a.json"));
    }
}

}  // namespace springwater::test
