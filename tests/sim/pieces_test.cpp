#include "sim/bodies/pieces.h"

#include "sim/world.h"
#include "support/numbers.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Counter-clockwise, with each corner at a random distance from `centre`.
Contour random_star(Vec2 centre, Range radius, int corners, std::mt19937& random) {
    Contour star;
    for (int i = 0; i < corners; ++i)
        star.push_back(centre +
                       direction(2 * std::numbers::pi * i / corners) * random_in(radius, random));
    return star;
}

/// The pieces are convex, and each point of the shape is in just one of them.
void check_pieces(const std::vector<Contour>& shape, std::mt19937& random) {
    const std::vector<Contour> pieces = convex_pieces(shape, 8);
    for (const Contour& piece : pieces) {
        REQUIRE(piece.size() <= 8);
        for (std::size_t i = 0; i < piece.size(); ++i)
            REQUIRE(turn(piece[i], piece[(i + 1) % piece.size()], piece[(i + 2) % piece.size()]) >=
                    0);
    }
    REQUIRE(moments_of(pieces).area == Approx(moments_of(shape).area));
    std::uniform_real_distribution<double> anywhere(-4, 4);
    for (int probe = 0; probe < 100; ++probe) {
        const Vec2 point{anywhere(random), anywhere(random)};
        const auto holds = [&](const Contour& piece) { return encloses({&piece, 1}, point); };
        REQUIRE(std::ranges::count_if(pieces, holds) == (encloses(shape, point) ? 1 : 0));
    }
}

}  // namespace

TEST_CASE("any simple polygon is cut into convex pieces that the floor can hold") {
    std::mt19937 random(7);
    for (int corners = 3; corners < 103; ++corners) {
        CAPTURE(corners);
        const Contour star = random_star({0, 0}, {0.02, 2}, corners, random);
        check_pieces({star}, random);

        World world;
        world.add_pool({});
        const BodyId body =
            world.add_body({.matter = {Outline::polygon({star}), 3}, .pose = {{0, 3}}});
        for (int tick = 0; tick < 120; ++tick) world.step();
        REQUIRE(world.body(body).pose().position.y > -3.05);
    }
}

TEST_CASE("holes stay empty, and islands in them stay solid") {
    std::mt19937 random(11);
    for (int trial = 0; trial < 100; ++trial) {
        CAPTURE(trial);
        std::vector<Contour> shape{random_star({0, 0}, {3.2, 4}, 12 + trial, random)};
        for (const Vec2 centre : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
            if (random() % 4 == 0) continue;
            std::ranges::reverse(
                shape.emplace_back(random_star(centre, {0.5, 0.9}, 5 + trial % 9, random)));
            if (random() % 2 == 0) shape.push_back(random_star(centre, {0.1, 0.3}, 6, random));
        }
        check_pieces(shape, random);
    }
}

TEST_CASE("a loose body collides by a few dozen pieces, which reach as far as its outline") {
    std::mt19937 random(3);
    const auto outline = Outline::polygon({random_star({0, 0}, {0.25, 0.5}, 256, random)});
    CHECK(outline->pieces().size() > 100);
    CHECK(outline->coarse_pieces().size() < 40);
    CHECK(length(bounds_of(outline->coarse_pieces()).size() - outline->bounds().size()) < 0.05);
}

}  // namespace springwater::test
