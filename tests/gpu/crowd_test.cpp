#include <cmath>

#include "gpu/stage.h"
#include "support/test.h"

namespace springwater::test {
namespace {

constexpr const char* fine_fountain = R"(
    camera = {center = [0, 1.6], width = 6}
    background.color = "#000000"
    pool = [{material = "plain", droplets.amount = 0}]
    fountain = [{speed = 7, angle_spread = 14, rate = 60000, size = 0.01, color = "#ffffff38"}])";

constexpr const char* huge_splash = R"(
    camera = {center = [0, 1.6], width = 8}
    splash = [{droplets = 30000}])";

Image picture_of(Stage& stage, bool shortcuts, Part part = Part::droplets) {
    return stage.picture(camera_of(stage.player.scene(), stage.canvas.size().aspect()),
                         {.transparent = true, .part = part, .shortcuts = shortcuts});
}

/// The mean alpha of each block of pixels, out of 255.
std::vector<double> cover_by_blocks(const Image& image, int side) {
    std::vector<double> means;
    for (int top = 0; top + side <= image.size.height; top += side) {
        for (int left = 0; left + side <= image.size.width; left += side) {
            double sum = 0;
            for (int y = top; y < top + side; ++y)
                for (int x = left; x < left + side; ++x) sum += image.at(x, y).a;
            means.push_back(sum / (side * side));
        }
    }
    return means;
}

/// The root mean square of the step in alpha from one pixel to the next across.
double grain_of(const Image& image) {
    double sum = 0;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 1; x < image.size.width; ++x)
            sum += std::pow(image.at(x, y).a - image.at(x - 1, y).a, 2);
    }
    return std::sqrt(sum / static_cast<double>(image.size.area()));
}

int pixels_unlike(const Image& a, const Image& b) {
    int count = 0;
    for (std::size_t pixel = 0; pixel < a.pixels.size(); ++pixel)
        count += std::abs(a.pixels[pixel].a - b.pixels[pixel].a) > 5 ? 1 : 0;
    return count;
}

}  // namespace

TEST_CASE("a crowd covers what all its droplets would, with as much grain") {
    const std::string setting = GENERATE("fountain.stretch=0.02", "fountain.size=0.06",
                                         "fountain.stretch=0.08", "fountain.color=#ffffff");
    CAPTURE(setting);
    Stage stage(scene_from(fine_fountain, {setting}));
    stage.player.seek(1.31);
    const Image exact = picture_of(stage, false);
    const Image crowd = picture_of(stage, true);
    REQUIRE(pixels_unlike(crowd, exact) > 100);

    const std::vector<double> wanted = cover_by_blocks(exact, 20);
    const std::vector<double> drawn = cover_by_blocks(crowd, 20);
    double total = 0;
    double surplus = 0;
    for (std::size_t block = 0; block < wanted.size(); ++block) {
        CAPTURE(block);
        // An opaque edge that is one pixel off is worth 255 / 20.
        CHECK(std::abs(drawn[block] - wanted[block]) < 16);
        if (wanted[block] == 0) CHECK(drawn[block] < 0.1);
        total += wanted[block];
        surplus += drawn[block] - wanted[block];
    }
    CHECK(std::abs(surplus / total) < 0.04);
    CHECK(grain_of(crowd) / grain_of(exact) == Approx(1).margin(0.2));
}

TEST_CASE("a merging crowd has the outline of all its droplets") {
    Stage stage(scene_from(huge_splash));
    stage.player.seek(GENERATE(0.21, 0.77));
    const Image exact = picture_of(stage, false);
    const Image crowd = picture_of(stage, true);
    REQUIRE(crowd != exact);
    int liquid = 0;
    int misplaced = 0;
    for (std::size_t pixel = 0; pixel < exact.pixels.size(); ++pixel) {
        liquid += exact.pixels[pixel].a > 127 ? 1 : 0;
        misplaced += (exact.pixels[pixel].a > 127) != (crowd.pixels[pixel].a > 127) ? 1 : 0;
    }
    CHECK(liquid > 1000);
    CHECK(misplaced < liquid / 25);
}

TEST_CASE("a spray becomes a crowd by degrees") {
    const auto unlike_exact = [](int droplets) {
        Stage stage(scene_from(huge_splash,
                               {fmt::format("splash.droplets={}", droplets), "pool.material=plain",
                                "pool.droplets.size=0.02", "pool.droplets.color=#ffffff40"}));
        stage.player.seek(0.7);
        return pixels_unlike(picture_of(stage, true), picture_of(stage, false));
    };
    const int wholly = unlike_exact(40'000);
    CHECK(wholly > 1000);
    CHECK(unlike_exact(20'000) == 0);
    CHECK(unlike_exact(20'400) < wholly / 50);
}

TEST_CASE("a crowd is the same bytes however its time was reached") {
    const Scene scene = scene_from(GENERATE(fine_fountain, huge_splash));
    Stage played(scene);
    for (int frame = 1; frame <= 12; ++frame) {
        played.player.advance(0.07);
        played.draw(played.canvas);
    }
    CHECK(played.picture() == Stage(scene).picture_at(0.07 * 12));
}

TEST_CASE("a burst that is parked in the air flies and lands as one that is moved in every tick") {
    // A body that blocks water, far from it all, keeps any from being parked.
    const std::string far_off =
        "\nbody = [{fixed = true, blocks_water = true, position = [500, 0]}]";
    const std::vector<std::string> settings{"fountain.rate=9000", "fountain.duration=0.2"};
    Stage parked(scene_from(fine_fountain, settings));
    Stage moved(scene_from(fine_fountain + far_off, settings));
    const DropletField& field = parked.renderer.droplets();

    for (Stage* const stage : {&parked, &moved}) stage->player.seek(0.91);
    REQUIRE(field.bursts().front().parked != 0);
    REQUIRE(moved.renderer.droplets().bursts().front().parked == 0);
    const std::vector<glsl::Droplet> own = field.read_back();
    const std::vector<glsl::Droplet> other = moved.renderer.droplets().read_back();
    REQUIRE(own.size() == other.size());
    double furthest = 0;
    for (std::size_t index = 0; index < own.size(); ++index)
        furthest = std::max(furthest, length(Vec2(own[index].position - other[index].position)));
    CHECK(furthest < 1e-3);
    CHECK(pixels_unlike(picture_of(parked, true), picture_of(moved, true)) == 0);

    for (Stage* const stage : {&parked, &moved}) stage->player.advance(0.45);
    const auto flying = static_cast<double>(moved.renderer.droplets().count().live);
    REQUIRE((flying > 100 && flying < 1700));
    CHECK(field.count().live == Approx(flying).margin(3));
    CHECK(field.bursts().back().parked != 0);
    CHECK(pixels_unlike(picture_of(parked, true), picture_of(moved, true)) == 0);
    parked.player.advance(0.6);
    CHECK(field.count().live == 0);
}

TEST_CASE("a parked burst is turned aside by a solid that appears, wherever it has got to") {
    const std::string lid = R"(
        [[body]]
        fixed = true
        blocks_water = true
        time = 0.9
        position = [0, 0.6]
        size = [12, 0.2])";
    Stage stage(scene_from(fine_fountain + lid, {"fountain.rate=9000", "fountain.duration=0.2"}));
    const DropletField& field = stage.renderer.droplets();
    stage.player.advance(0.85);
    REQUIRE(field.bursts().front().parked != 0);
    const auto mean_height = [&] {
        double sum = 0;
        const std::vector<glsl::Droplet> droplets = field.read_back();
        for (const glsl::Droplet& droplet : droplets) sum += droplet.position.y;
        return sum / static_cast<double>(droplets.size());
    };
    const double before = mean_height();
    stage.player.advance(0.1);
    CHECK(field.bursts().front().parked == 0);
    CHECK(mean_height() == Approx(before - 0.2).margin(0.15));
    stage.player.advance(0.65);
    CHECK(mean_height() == Approx(0.8).margin(0.15));
}

TEST_CASE("parked bursts are the same after a seek that skips those which a solid turned aside") {
    const Scene scene = scene_from(R"(
        pool = [{material = "plain", droplets.amount = 0}]
        rain = [{rate = 500, duration = 0.2, height = 2}]
        fountain = [{speed = 14, rate = 9000, time = 0.5, duration = 0.1, color = "#ffffff38"}]
        body = [{fixed = true, blocks_water = true, position = [3, 1], lifetime = 0.4}])");
    Stage played(scene);
    Stage sought(scene);
    played.player.advance(0.8);
    REQUIRE(played.renderer.droplets().has_blockers());
    CHECK(played.renderer.droplets().bursts().back().parked != 0);
    CHECK(pixels_unlike(picture_of(played, true), picture_of(played, false)) == 0);
    played.player.advance(2.2);
    sought.player.seek(3);
    REQUIRE(played.renderer.droplets().count().live > 100);
    CHECK(played.picture() == sought.picture());
}

}  // namespace springwater::test
