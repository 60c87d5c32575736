#include "editor/corners.h"
#include "editor/fill_tool.h"
#include "editor/picking.h"
#include "editor/solid_pictures.h"
#include "editor/vessel.h"
#include "scene/table/schema.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Two square pits with their floors at y = 0: one from x = -4 to -1, and one from 1 to 3. The wall
/// between them is 2 high, the left bank 3 and the right bank 4.
constexpr const char* two_pits = R"(
    [[body]]
    fixed = true
    blocks_water = true
    position = [0, 0]
    shape = "polygon"
    points = [[-5, -1], [5, -1], [5, 4], [3, 4], [3, 0], [1, 0], [1, 2], [-1, 2], [-1, 0], [-4, 0],
              [-4, 3], [-5, 3]]
)";

/// Its inside is 2 wide, and from y = 5 to 8.
constexpr const char* square_cup = R"(
    [[body]]
    fixed = true
    position = [0, 5]
    shape = "polygon"
    points = [[-1.2, -0.2], [1.2, -0.2], [1.2, 3.01], [1, 3], [1, 0], [-1, 0], [-1, 3], [-1.2, 3.01]]
)";

struct Bench : ui::Workspace {
    explicit Bench(const std::string& toml) : Workspace({scene_from(toml), "test", std::nullopt}) {}

    void click(Vec2 point) {
        ui::fill_at(*this, point);
        end_step();
    }
    const Pool& running(std::size_t index) const {
        return transport.player().simulation().pools()[index];
    }
    void play(int frames) {
        for (int frame = 0; frame < frames; ++frame) transport.play(0.02);
    }
    std::string last_notice() { return notices.any() ? notices.show().front().message : ""; }
};

/// A picture that is opaque where `solid(x, y)` says, with y counted from its top.
Picture painted(const Path& file, Size size, auto solid) {
    Image image(size, {0, 0, 0, 0});
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (solid(x, y)) image.at(x, y) = rgb(0x785030);
        }
    }
    save_png(image, file);
    return load_picture(file);
}

/// The lower half is solid, but for a pit in the middle.
Picture painted_pit(const Sandbox& sandbox, Size size) {
    return painted(sandbox / "pit.png", size, [&](int x, int y) {
        return y >= (std::abs(x - size.width / 2) < size.width / 4 ? 0.9 : 0.5) * size.height;
    });
}

}  // namespace

TEST_CASE("a click of Fill makes the liquid that was shown, in that hollow alone") {
    Bench bench(std::string("pool = []") + two_pits);
    CHECK(ui::plan_fill(bench, {-2, 1.5}).liquid.volume() == near(3 * 1.5, 0.1));
    bench.click({-2, 1.5});
    bench.play(50);
    REQUIRE(bench.scene().pools.size() == 1);
    CHECK(bench.running(0).volume() == near(3 * 1.5, 0.1));
    CHECK(bench.running(0).level_at(-3) == near(1.5, 0.01));
    const PoolDef& pool = bench.scene().pools[0];
    CHECK((pool.flow && pool.left < -4 && pool.left + pool.width > -1 && pool.bottom < 0));
    bench.undo();
    CHECK(bench.scene().pools.empty());
}

TEST_CASE("Fill changes the pool that is there, and joins those that it rises over") {
    Bench bench(std::string("pool = []") + two_pits);
    bench.click({-2, 1.5});
    bench.set(*bench.pool(), parameter_of<&Look::color>(), rgb(0xff0000));
    bench.click({2, 0.5});
    bench.click({-3, 1});
    REQUIRE(bench.scene().pools.size() == 2);
    CHECK(bench.scene().pools[1].look.color == rgb(0xff0000));
    CHECK(bench.running(0).volume() == near(3 * 1, 0.1));
    CHECK(bench.running(1).volume() == near(2 * 0.5, 0.1));

    bench.click({2, 2.5});
    REQUIRE(bench.scene().pools.size() == 1);
    CHECK(bench.running(0).volume() == near(5 * 2 + 7 * 0.5, 0.3));
    bench.undo();
    CHECK(bench.scene().pools.size() == 2);
}

TEST_CASE("a hollow with one bank is walled at the ground's end, and keeps its liquid") {
    Bench bench(std::string("pool = []") + two_pits);
    bench.click({2, 3.5});
    bench.play(100);
    CHECK(bench.scene().pools.at(0).left == -5);
    CHECK(bench.running(0).volume() == near(5 * 2 + 7 * 1 + 8 * 0.5, 0.3));
}

TEST_CASE("Fill says why it cannot") {
    const auto [scene, point, reason] =
        GENERATE(table<const char*, Vec2, const char*>({{two_pits, {0, 1}, "solid"},
                                                        {two_pits, {0, 4.5}, "both sides"},
                                                        {two_pits, {0, -3}, "Nothing holds"},
                                                        {"", {0, 0}, "Add a picture"}}));
    Bench bench(std::string("pool = []") + scene);
    bench.click(point);
    CHECK(bench.scene().pools.empty());
    CHECK(contains(bench.last_notice(), reason));
}

TEST_CASE("Fill gives a pool that lies over all its ground a new level, and nothing else") {
    Bench bench(std::string("[[pool]]\ntop = 1\nends = 'absorbing'") + two_pits);
    PoolDef expected = bench.scene().pools[0];
    expected.top = 1.5;
    bench.click({2, 1.5});
    CHECK((bench.scene().pools == std::vector{expected}));
}

TEST_CASE("a body that is filled becomes a container, and keeps its volume when it is moved") {
    Bench bench(std::string("[[pool]]") + square_cup);
    bench.click({0, 7});
    bench.click({0.5, 6});
    REQUIRE(bench.scene().pools.size() == 2);
    const PoolDef pool = bench.scene().pools[1];
    CHECK((!pool.container.empty() && pool.container == bench.scene().bodies[0].name));
    CHECK(pool.volume.value() == near(2 * 1, 0.05));
    CHECK(pool.z > bench.scene().bodies[0].z);
    CHECK_FALSE(ui::placement_of(bench.scene(), item_of(ItemKind::pool, 1), 1));

    const Item cup = item_of(ItemKind::body);
    const Frame& frame = bench.transport.player().frame();
    CHECK(ui::is_picked_within_box(bench.scene(), frame, cup, {0, 7.5}));
    CHECK_FALSE(ui::is_picked_within_box(bench.scene(), frame, cup, {0, 4}));

    bench.play(5);
    for (int frame_count = 1; frame_count <= 10; ++frame_count) {
        bench.set(cup, parameter_of<&BodyDef::position>(), Vec2(0.04 * frame_count, 5));
        bench.play(1);
    }
    // It lags, and so it is heaped against the wall that pushes it.
    CHECK(bench.running(1).level_at(-0.5) > bench.running(1).level_at(1.3) + 0.05);
    CHECK(bench.running(1).volume() == near(2, 0.05));

    bench.select(cup);
    bench.duplicate_selection();
    CHECK(bench.scene().pools.at(2).container == bench.scene().bodies.at(1).name);
}

TEST_CASE("a pool that is given a container can be seen in it") {
    Bench bench(std::string("[[pool]]") + square_cup + "name = 'cup'");
    bench.set(*bench.pool(), ui::changes_to_contain(bench.scene(), bench.scene().pools[0], "cup"));
    CHECK(bench.running(0).volume() == near(0.6 * 2 * 3, 0.1));
    CHECK(bench.set(*bench.pool(),
                    ui::changes_to_contain(bench.scene(), bench.scene().pools[0], "")));
}

TEST_CASE("ground takes the pools in its hollows along, and a fill_from blocks no move") {
    Bench bench(std::string("pool = []") + two_pits +
                "[[body]]\nfixed = true\nblocks_water = true\nposition = [9, 9]");
    const Parameter& position = parameter_of<&BodyDef::position>();
    bench.click({-2, 1.5});
    REQUIRE(bench.set(item_of(ItemKind::body), position, Vec2(2, 1)));
    CHECK(bench.running(0).level_at(0) == near(2.5, 0.01));
    CHECK(bench.running(0).volume() == near(3 * 1.5, 0.1));

    // A rock lands on the point, and then the pool is moved off it.
    REQUIRE(bench.set(item_of(ItemKind::body, 1), position, Vec2(0, 2.5)));
    CHECK(bench.running(0).volume() == near(3 * 1.5 - 0.25, 0.1));
    REQUIRE(bench.set(item_of(ItemKind::pool), parameter_of<&PoolDef::left>(), 2.0));
    CHECK(bench.running(0).is_wet(4));
    // One that is typed is not second-guessed.
    CHECK_FALSE(
        bench.set(item_of(ItemKind::pool), parameter_of<&PoolDef::fill_from>(), Vec2(6, 1)));
}

TEST_CASE("a picture of ground matches the backdrop, or else the view") {
    const Sandbox sandbox;
    Bench bench("");
    const Camera view{{1, 2}, 16};
    const auto added = [&](Size size) {
        ui::add_ground(bench, painted_pit(sandbox, size), view);
        const BodyDef body = bench.scene().bodies.at(0);
        CHECK((body.fixed && body.blocks_water));
        bench.undo();
        return Bounds::around(body.position, body.extent() / 2.0);
    };
    CHECK((added({160, 90}) == Bounds{{-7, 9}, {-2.5, 6.5}}));
    bench.edit("backdrop", [&](Scene scene) {
        scene.layers = {
            {.image = painted(sandbox / "sky.png", {80, 40}, [](int, int) { return true; }),
             .position = {3, 1},
             .pixels_per_unit = 4}};
        return scene;
    });
    bench.end_step();
    CHECK((added({160, 80}) == Bounds{{-7, 13}, {-4, 6}}));
    CHECK((added({40, 32}) == Bounds{{-2, 8}, {-4, 4}}));
}

TEST_CASE("a pool that new ground buries is left dry, and Fill brings it back") {
    const Sandbox sandbox;
    Bench bench("[[pool]]\nleft = -8\nwidth = 16\ntop = -4\nbottom = -4.4\nmaterial = 'lava'");
    ui::add_ground(bench, painted_pit(sandbox, {160, 90}), {{0, 0}, 16});
    REQUIRE(bench.scene().bodies.size() == 1);
    CHECK(contains(bench.last_notice(), "dry"));
    CHECK(bench.tool == Tool::fill);
    bench.click({0, -1.6});
    REQUIRE(bench.scene().pools.size() == 1);
    CHECK(bench.scene().pools[0].material == Material::lava);
    CHECK(bench.running(0).volume() == near(8 * 2, 0.5));
}

TEST_CASE("a picture of a container comes part filled, unless it has no hollow") {
    const Sandbox sandbox;
    Bench bench("");
    const Camera view{{0, 3}, 8};
    ui::add_container(bench, painted(sandbox / "slab.png", {60, 60}, [](int, int) { return true; }),
                      view);
    CHECK(contains(bench.last_notice(), "slab.png has no hollow"));
    CHECK(bench.scene().bodies.empty());

    const Picture cup = painted(sandbox / "cup.png", {60, 90},
                                [](int x, int y) { return x < 5 || x >= 55 || y >= 85; });
    ui::add_container(bench, cup, view);
    const BodyDef& body = bench.scene().bodies.at(0);
    const PoolDef& pool = bench.scene().pools.at(1);
    CHECK((pool.container == "cup" && body.name == "cup" && body.z < pool.z));
    const double inside = 50 * 85 * std::pow(body.extent().x / 60, 2);
    CHECK(bench.running(1).volume() == near(0.6 * inside, 0.05 * inside));
    const PoolDef& open = bench.scene().pools[0];
    CHECK((pool.look.scale < open.look.scale && pool.droplets.size < open.droplets.size));
    ui::add_container(bench, cup, {{6, 3}, 8});
    CHECK(bench.scene().pools.at(2).container == "cup 2");
}

TEST_CASE("a new drain lies on the floor of the pool, and drains it") {
    Bench bench(std::string("[[pool]]\nleft = -4.5\nwidth = 4\ntop = 1\nbottom = -0.5") + two_pits);
    bench.add(section(ItemKind::drain));
    const Vec2 position = bench.scene().drains.at(0).position;
    CHECK((position.x > -4 && position.x < -1));
    CHECK(position.y == near(0, 0.011));
    bench.play(100);
    CHECK(bench.running(0).volume() < 2.7);
    bench.undo();
    CHECK((bench.scene().drains.empty() && !bench.scene().pools[0].flow));
}

TEST_CASE("a polygon's corners are moved, added and removed, but never made to cross") {
    const Contour square{{0, 0}, {2, 0}, {2, 2}, {0, 2}};
    const auto dragged = [&](Vec2 from, Vec2 to) {
        return ui::with_corner_at(square, ui::corner_grip_at(square, from, 0.1).value(), to);
    };
    CHECK((dragged({2.05, 2}, {3, 3}) == Contour{{0, 0}, {2, 0}, {3, 3}, {0, 2}}));
    CHECK((dragged({0, 1}, {1, 1}) == Contour{{0, 0}, {2, 0}, {2, 2}, {0, 2}, {1, 1}}));
    CHECK(ui::flaw_in(dragged({0, 1}, {1, 1})) == nullptr);
    CHECK(ui::flaw_in(dragged({0, 1}, {3, 1})) != nullptr);
    CHECK(ui::flaw_in(ui::without_corner(square, 0)) == nullptr);
    CHECK(ui::flaw_in(ui::without_corner(ui::without_corner(square, 0), 0)) != nullptr);
    CHECK_FALSE(ui::corner_grip_at(square, {1, 1}, 0.1));
    CHECK(ui::corner_grips(square, 0.5).empty());  // They would leave nowhere to take it by.
}

}  // namespace springwater::test
