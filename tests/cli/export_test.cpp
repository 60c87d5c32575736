#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

#include "support/pictures.h"
#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

using Heights = std::vector<double>;
using Rows = std::vector<Heights>;

/// Godot 4 is not in Debian 12, so its tests are hidden. tests/engines/godot4 runs them.
enum class Runtime : std::uint8_t { mono, godot3, godot4 };

std::string output_of(const Arguments& command) {
    const Outcome outcome = run(command);
    INFO(outcome.errors);
    REQUIRE(outcome.status == 0);
    // Godot ends well even when a script does not.
    REQUIRE_FALSE(contains(outcome.errors, "SCRIPT ERROR"));
    return outcome.output;
}

/// A scene, and a folder to export it into and run it in.
class Game {
public:
    explicit Game(const std::string& toml) { sandbox_.write("scene.toml", toml); }

    Outcome export_to(const std::string& engine) const {
        Outcome outcome = sandbox_.springwater({"export", "scene.toml", "--to", engine, "-o", "."});
        INFO(outcome.errors);
        REQUIRE(outcome.status == 0);
        return outcome;
    }

    nlohmann::json json() const {
        export_to("json");
        return nlohmann::json::parse(sandbox_.read("pool.json"));
    }

    Rows simulate(int ticks, int every) const {
        const Outcome outcome =
            sandbox_.springwater({"simulate", "scene.toml", "--ticks", std::to_string(ticks),
                                  "--every", std::to_string(every)});
        Rows rows;
        for (const auto& row : csv_rows(outcome.output)) {
            if (row[2] == 0) rows.emplace_back();
            rows.back().push_back(row[4]);
        }
        return rows;
    }

    /// Compiles C# as old as Unity 2018's, and runs it.
    std::string mono(const Arguments& sources, const Arguments& arguments = {}) const {
        output_of(
            joined(here({"mcs", "-langversion:6", "-warnaserror", "-out:game.exe"}), sources));
        return output_of(joined(here({"mono", "game.exe"}), arguments));
    }

    std::string godot(const Arguments& command, const std::string& driver) const {
        export_to("godot");
        sandbox_.write("project.godot", "");
        sandbox_.write(driver, read_file(fixture(driver), 1U << 20U));
        return output_of(joined(here(command), {"-s", driver}));
    }

    /// What the exported solver prints for the orders that SurfaceDriver.cs lists.
    Rows play(Runtime runtime, const Arguments& orders) const {
        if (runtime == Runtime::mono) {
            export_to("unity");
            return csv_rows(mono({"SpringSurface.cs", fixture("SurfaceDriver.cs")}, orders));
        }
        Arguments command{fmt::format("ORDERS={}", fmt::join(orders, "\n")), "godot3-server"};
        if (runtime == Runtime::godot4) command = {command[0], "godot", "--headless"};
        const std::string output = godot(command, "surface_driver.gd");
        return csv_rows(output.substr(output.find("heights")));
    }

    static std::string fixture(std::string_view name) {
        return (source_folder() / "tests/engines" / name).string();
    }
    const Sandbox& sandbox() const { return sandbox_; }

private:
    Arguments here(const Arguments& command) const {
        const std::string folder = (sandbox_ / ".").string();
        return joined({"env", "-C", folder, "HOME=" + folder, "timeout", "120", "env"}, command);
    }
    static Arguments joined(Arguments command, const Arguments& more) {
        command.insert(command.end(), more.begin(), more.end());
        return command;
    }

    Sandbox sandbox_;
};

/// The largest difference in any height. It is NaN if any height is.
double gap(const Rows& a, const Rows& b) {
    REQUIRE(a.size() == b.size());
    double largest = 0;
    for (std::size_t row = 0; row < a.size(); ++row) {
        REQUIRE(a[row].size() == b[row].size());
        for (std::size_t node = 0; node < a[row].size(); ++node) {
            const double apart = std::abs(a[row][node] - b[row][node]);
            if (std::isnan(apart) || apart > largest) largest = apart;
        }
    }
    return largest;
}

std::map<std::string, double> facts_in(const std::string& output) {
    std::map<std::string, double> facts;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string name;
        if (double value = 0; words >> name >> value) facts[name] = value;
    }
    return facts;
}

/// Between them: both integrators, each impact rule and kind of end, densities from 0.5 to 200,
/// kernels wider than the pool, the stability guard, the floor, and ambient waves.
const std::vector<std::string>& pools_to_export() {
    static const std::vector<std::string> pools{
        "",
        "integrator = 'verlet'\ndamping = 0\nimpact = 'set'\nleft = 1000.1\ntop = 4.5",
        "impact = 'momentum'\nends = 'fixed'\nnode_density = 12\nwind = -5",
        "ends = 'absorbing'\nintegrator = 'verlet'\ndamping = 0.005\nwidth = 6.3\npasses = 3",
        "ends = 'wrapping'\nimpact = 'set'\nwind = 9\nwidth = 7.7\n[[wave]]\nphase = 40",
        "node_density = 200\nwidth = 0.4\nbottom = -20\nends = 'wrapping'\nimpact = 'momentum'",
        "node_density = 30\nwidth = 3\nends = 'fixed'\nspread = 0.3\npasses = 4",
        "node_density = 0.5\nwidth = 1\nspread = 0",
        "springconstant = 0.3\ndamping = 0\nspread = 0.9\nreference_density = 10\nwidth = 4",
        "bottom = -0.2\nnode_density = 2\n[[wave]]\namplitude = 0.3\nwavelength = 1.2\nspeed = -2",
    };
    return pools;
}

void check_matches_simulate(Runtime runtime) {
    const std::string keys = GENERATE(from_range(pools_to_export()));
    CAPTURE(keys);
    std::string toml = "seed = 7\ntick_rate = 40\n[[pool]]\n" + keys + "\n";
    const PoolDef pool = scene_from(toml).pools[0];

    // Where along the pool: a tie between nodes, twice over; both ends; outside; all of it.
    const std::vector<std::pair<double, std::optional<double>>> hits{
        {0.355, {}}, {0.355, 0.5}, {1, {}}, {0, 1.3}, {1.5, {}}, {0.62, 50}, {0.985, {}}};
    constexpr int gap_ticks = 5;
    constexpr int ticks = 200;
    Arguments orders;
    for (std::size_t i = 0; i < ticks / gap_ticks; ++i) {
        if (i < hits.size()) {
            const auto& [along, width] = hits[i];
            const std::string x = fmt::format("{:.4f}", pool.left + along * pool.width);
            const double velocity = (i % 3 == 2 ? 0.02 : -0.1) / (width.value_or(0.2) + 0.1);
            toml += fmt::format("[[splash]]\ntime = {}\nx = {}\nvelocity = {}\n{}",
                                static_cast<double>(i * gap_ticks) / 40, x, velocity,
                                width ? fmt::format("width = {}\nmass = 3\n", *width) : "");
            orders.push_back(width ? fmt::format("splash,{},{},{},3", x, velocity, *width)
                                   : fmt::format("tap,{},{}", x, velocity));
        }
        orders.insert(orders.end(), {fmt::format("step,{}", gap_ticks), "print"});
    }

    const Game game(toml);
    const Rows expected = game.simulate(ticks, gap_ticks);
    REQUIRE(gap({expected[0]}, {expected[5]}) > 0.01);
    CHECK(gap(game.play(runtime, orders), expected) < 1e-4);
}

void check_any_frame_rate(Runtime runtime) {
    const Game game("[[pool]]\nwind = 3\n[[splash]]");
    const Rows ticks = game.simulate(100, 1);
    Arguments orders;
    Rows expected;
    for (const int fps : {2, 24, 50, 60, 144, 1000}) {
        orders.insert(orders.end(), {"width,20", "tap,0,-1",
                                     fmt::format("frames,{},{}", 2 * fps, 1.0 / fps), "print"});
        expected.push_back(ticks[99]);
    }
    // A quarter of a tick later, it is drawn that far from the last tick but one.
    orders.insert(orders.end(), {"frames,1,0.005", "drawn"});
    Heights& drawn = expected.emplace_back(ticks[98]);
    std::ranges::transform(drawn, ticks[99], drawn.begin(), [](double before, double after) {
        return std::lerp(before, after, 0.25);
    });
    CHECK(gap(game.play(runtime, orders), expected) < 1e-4);
}

void check_bodies_strike(Runtime runtime) {
    // The article's rule: each edge under the body gets vy * mass / 40, on its even node.
    const Game by_article("[[pool]]\nbody_rule = 'article'");
    const Rows rows = by_article.play(
        runtime, {"strike,0.05,0.55,-8,2", "step,9", "print", "width,20", "tap,0.1,-0.4",
                  "tap,0.3,-0.4", "tap,0.5,-0.4", "step,9", "print"});
    CHECK(rows[0][51] < -0.1);
    CHECK(gap({rows[0]}, {rows[1]}) < 1e-6);

    // A body as heavy as the half disc of water under it leaves both at half its speed.
    const Game by_momentum("[[splash]]\nwidth = 1\nvelocity = -0.1");
    CHECK(gap(by_momentum.play(runtime, {"strike,-0.5,0.5,-10,0.3926991", "step,9", "print"}),
              by_momentum.simulate(9, 9)) < 1e-4);
}

const char* const sprayed_pool = R"([[pool]]
left = 5
top = 2
bottom = -1
look = {color = "#ff0000", deep_color = "#ff0000", opacity = 1, line_width = 0.1}
droplets = {amount = 2, speed = 0.5, color = "#00ff00"}
[[splash]]
x = 18)";

}  // namespace

TEST_CASE("the exported solvers move as simulate does") {
    check_matches_simulate(GENERATE(Runtime::mono, Runtime::godot3));
}

TEST_CASE("the exported solvers move the same at any frame rate") {
    check_any_frame_rate(GENERATE(Runtime::mono, Runtime::godot3));
}

TEST_CASE("the exported solvers take a body by the pool's rule") {
    check_bodies_strike(GENERATE(Runtime::mono, Runtime::godot3));
}

TEST_CASE("an exported solver is ready at once, and takes another width") {
    const Runtime runtime = GENERATE(Runtime::mono, Runtime::godot3);
    const Rows rows = Game("[[pool]]\ntop = 2\nends = 'absorbing'")
                          .play(runtime, {"print", "width,3", "tap,-9,-1", "step,30", "print"});
    CHECK(rows[0] == Heights(101, 2.0));
    const Game narrow("[[pool]]\ntop = 2\nends = 'absorbing'\nwidth = 3\n[[splash]]\nx = -9");
    CHECK(gap({rows[1]}, narrow.simulate(30, 30)) < 1e-4);
}

TEST_CASE("an exported pool that is driven flat onto its floor comes back up") {
    const Runtime runtime = GENERATE(Runtime::mono, Runtime::godot3);
    const Rows rows =
        Game("[[pool]]\nwidth = 4\nbottom = -1.7")
            .play(runtime, {"splash,-8,-5,50,1", "step,1", "print", "step,700", "print"});
    CHECK(gap(rows, {Heights(21, -0.999 * 1.7), Heights(21, 0.0)}) < 0.01);
}

TEST_CASE("the Unity component draws, splashes and sprays, on a stand-in for Unity") {
    const Game game(sprayed_pool);
    CHECK(game.export_to("unity").output == "./SpringSurface.cs\n./SpringWater.cs\n");
    const auto facts =
        facts_in(game.mono({"SpringSurface.cs", "SpringWater.cs", Game::fixture("UnityStandIn.cs"),
                            Game::fixture("ComponentDriver.cs")}));
    const Rows ticks = game.simulate(10, 1);
    CHECK(facts.at("area") == near(20 * 3 + 20 * 0.1, 1e-3));
    CHECK(facts.at("height") - 10 == near(ticks[9][65] - 2, 1e-4));
    CHECK(facts.at("lowest_vertex") == near(std::ranges::min(ticks[8]) - 2, 1e-4));
    CHECK(facts.at("droplets") == 300);
    CHECK(facts.at("fastest") == near(3.75, 0.25));
    CHECK(facts.at("droplets_left") == 0);
    CHECK(facts.at("hollow") < 9.9);
    CHECK(facts.at("events") == 2);
    CHECK(facts.at("event_x") == 95);
}

TEST_CASE("under Godot 4 the solver moves as simulate does", "[.godot4]") {
    check_matches_simulate(Runtime::godot4);
}

TEST_CASE("under Godot 4 the solver takes any frame rate, and bodies", "[.godot4]") {
    check_any_frame_rate(Runtime::godot4);
    check_bodies_strike(Runtime::godot4);
}

TEST_CASE("under Godot 4 the node draws, splashes and sprays", "[.godot4]") {
    const Game game(sprayed_pool);
    const auto facts = facts_in(
        game.godot({"xvfb-run", "-a", "godot", "--rendering-driver", "opengl3", "--audio-driver",
                    "Dummy", "--resolution", "1280x720", "--fixed-fps", "60"},
                   "node_driver.gd"));
    CHECK(facts.at("height") == near(game.simulate(10, 10)[0][65] - 2, 1e-4));
    CHECK(facts.at("droplets") == 300);
    CHECK(facts.at("fastest") == 4);
    CHECK(facts.at("bursts_left") == 0);
    CHECK(facts.at("hollow") < -0.1);
    CHECK(facts.at("events") == 2);
    CHECK(facts.at("event_x") == near(-5, 1e-3));

    const Image shot = load_image(game.sandbox() / "shot.png");
    CHECK(count_pixels(shot, rgb(0xff0000), 2) == Approx(20 * 3 * 32 * 32).epsilon(0.08));
    CHECK(count_pixels(shot, rgb(0x00ff00), 40) > 200);
}

TEST_CASE("the json export states the constants as the solver runs them") {
    const nlohmann::json pool =
        Game("tick_rate = 60\n[[pool]]\nnode_density = 20\nspringconstant = 0.1\n[[wave]]").json();
    CHECK(pool["tick_rate"] == 60);
    CHECK(pool["nodes"] == 401);
    CHECK(pool["spacing"] == 0.05);
    CHECK(pool["integrator"] == "euler");
    CHECK(pool["damping"].get<double>() == Approx(0.105));
    // Four times as fine takes 16 times the spread, in passes of at most 0.25.
    CHECK(pool["passes"] == 26);
    CHECK(pool["spread"].get<double>() == Approx(8 * 0.05 * 16 / 26));
    CHECK(pool["scene"]["damping"] == 0.04);
    CHECK(pool["waves"].size() == 1);

    const std::string manual = read_file(source_folder() / "docs/engines.md", 1 << 20);
    for (const auto& entry : pool.items()) {
        CAPTURE(entry.key());
        CHECK(contains(manual, "`" + entry.key() + "`"));
    }
}

TEST_CASE("the lines for the article's loop give it the pool's motion, or a warning") {
    const auto in_plain_loop = [](const Game& game, int ticks) {
        const std::string lines = game.json()["article"]["csharp"];
        game.sandbox().write("Lines.cs", "partial class PlainLoop {\n" + lines + "}\n");
        return csv_rows(
            game.mono({"Lines.cs", Game::fixture("PlainLoop.cs")}, {std::to_string(ticks)}));
    };
    // As they stand in the scene, these two would make that loop explode.
    const Game guarded("[[pool]]\nspringconstant = 0.1\nspread = 0.7\n[[splash]]");
    CHECK_FALSE(contains(guarded.export_to("json").errors, "diverge"));
    CHECK(gap(in_plain_loop(guarded, 40), guarded.simulate(40, 40)) < 1e-4);

    const Game stiff(
        "[[pool]]\nintegrator = 'verlet'\nspringconstant = 0.6\ndamping = 0.6\nspread = 0.25");
    CHECK(contains(stiff.export_to("json").errors, "would diverge"));
    CHECK(stiff.json()["article"]["diverges"] == true);
    CHECK(gap(in_plain_loop(stiff, 100), {Heights(101, 0.0)}) > 1000);
}

TEST_CASE("a pool's name stays text in JSON, and never reaches a script") {
    const Game game(R"([[pool]]
name = "Moat\"; */ ${width} \\ \u2028 é")");
    CHECK(game.json()["name"] == "Moat\"; */ ${width} \\ \u2028 é");
    game.export_to("unity");
    game.export_to("godot");
    for (const char* const script :
         {"SpringSurface.cs", "SpringWater.cs", "spring_surface.gd", "spring_water.gd"}) {
        CHECK_FALSE(contains(game.sandbox().read(script), "Moat"));
        CHECK_FALSE(contains(game.sandbox().read(script), "${"));
    }
}

TEST_CASE("export asks which pool, and refuses what it cannot do") {
    const Sandbox sandbox;
    sandbox.write("two.toml", "pool = [{}, {name = 'moat', width = 4}]");
    sandbox.write("dry.toml", "pool = []");
    const auto refusal = [&](const Arguments& arguments) {
        const Outcome outcome = sandbox.springwater(arguments);
        CHECK(outcome.status == 2);
        return outcome.errors;
    };
    CHECK(contains(refusal({"export", "two.toml", "--to", "json", "-o", "a"}), "--pool"));
    CHECK(contains(refusal({"export", "two.toml", "--to", "json", "-o", "a", "--pool", "2"}), "2"));
    CHECK(contains(refusal({"export", "dry.toml", "--to", "json", "-o", "a"}), "no pool"));
    CHECK(contains(refusal({"export", "splash", "--to", "unty", "-o", "a"}), "\"unity\"?"));
    CHECK(sandbox.list("a").empty());

    CHECK(
        sandbox.springwater({"export", "two.toml", "--to", "JSON", "-o", "a/é b", "--pool", "moat"})
            .output == "a/é b/pool.json\n");
    CHECK(nlohmann::json::parse(sandbox.read("a/é b/pool.json"))["width"] == 4);
}

TEST_CASE("an export that fails replaces no file") {
    const Sandbox sandbox;
    sandbox.write("out/SpringSurface.cs", "mine");
    sandbox.write("out/SpringWater.cs/in the way", "");
    CHECK(sandbox.springwater({"export", "splash", "--to", "unity", "-o", "out"}).status == 1);
    CHECK(sandbox.read("out/SpringSurface.cs") == "mine");
    CHECK(sandbox.list("out") == Arguments{"SpringSurface.cs", "SpringWater.cs"});
}

}  // namespace springwater::test
