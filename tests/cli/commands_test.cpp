#include <algorithm>
#include <map>

#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {

TEST_CASE("simulate matches the heights of the article's published solver") {
    const std::string name = GENERATE("one-splash", "lively", "near-the-ends");
    CAPTURE(name);
    const Path base = source_folder() / "tests/data/reference" / name;
    const auto reference = csv_rows(read_file(base.string() + ".csv", 1U << 20U));
    REQUIRE(reference.size() > 100);
    const Outcome outcome =
        Sandbox().springwater({"simulate", base.string() + ".toml", "--every", "1", "--ticks",
                               std::to_string(reference.back()[0])});
    REQUIRE(outcome.status == 0);
    std::map<std::pair<double, double>, double> heights;
    for (const auto& row : csv_rows(outcome.output)) heights[{row[0], row[2]}] = row[4];
    for (const auto& row : reference) REQUIRE(heights.at({row[0], row[1]}) == near(row[2], 1e-4));
}

TEST_CASE("simulate prints the last tick, or every K-th, for each pool") {
    const Sandbox sandbox;
    sandbox.write("two.toml", "pool = [{width = 0.2, top = 0.1}, {left = 3, width = 0.2}]");
    CHECK(sandbox.springwater({"simulate", "two.toml", "--ticks", "7"}).output ==
          "tick,pool,node,x,height,velocity\n"
          "7,0,0,-10,0.1,0\n7,0,1,-9.8,0.1,0\n7,1,0,3,0,0\n7,1,1,3.2,0,0\n");
    const auto rows = csv_rows(
        sandbox.springwater({"simulate", "two.toml", "--ticks", "7", "--every", "3"}).output);
    REQUIRE(rows.size() == 8);
    CHECK(rows.front()[0] == 3);
    CHECK(rows.back()[0] == 6);
}

TEST_CASE("simulate --bodies prints the bodies that exist, by their place in the file") {
    const Sandbox sandbox;
    sandbox.write("a.toml",
                  "gravity = 0\nbody = [{time = 0.1, velocity = [0, 12.5]}, {position = [4, 5], "
                  "angle = 90}]");
    CHECK(sandbox.springwater({"simulate", "a.toml", "--bodies", "--ticks", "8", "--every", "4"})
              .output ==
          "tick,body,x,y,angle\n4,1,4,5,1.5707964\n8,0,0,3.75,0\n8,1,4,5,1.5707964\n");
}

TEST_CASE("check prints the feel, and warns on standard error") {
    const Sandbox sandbox;
    const Outcome calm = sandbox.springwater({"check", "tutorial"});
    CHECK(calm.status == 0);
    CHECK(calm.errors.empty());
    for (const char* figure : {"101 nodes", "6.32 units/s", "0.89 s", "1.37 s"})
        CHECK(contains(calm.output, figure));
    const Outcome stiff =
        sandbox.springwater({"check", "--set", "pool.springconstant=0.1", "tutorial"});
    CHECK(stiff.status == 0);
    CHECK(contains(stiff.errors, "warning: pool 0: damping runs as 0.105"));
}

TEST_CASE("simulate prints volumes, and a dry node at its floor") {
    const Sandbox sandbox;
    sandbox.write("tank.toml", R"(
        pool = [{left = 0, width = 4, bottom = -1, flow = true}]
        body = [{position = [3.5, 0], size = [1, 3], fixed = true, blocks_water = true}]
        drain = [{position = [1, -1], discharge = 0.5}]
    )");
    const std::string volumes =
        sandbox.springwater({"simulate", "tank.toml", "--ticks", "50", "--volumes"}).output;
    CHECK(volumes.starts_with("tick,pool,volume\n50,0,"));
    CHECK(csv_rows(volumes).at(0).at(2) == near(2.5, 1e-9));
    const auto nodes =
        csv_rows(sandbox.springwater({"simulate", "tank.toml", "--ticks", "0"}).output);
    CHECK(nodes.at(5).at(4) == near(0, 1e-6));
    CHECK(nodes.at(18).at(4) == near(1.5, 1e-6));
}

TEST_CASE("a printed preset is a scene file, and a file comes before a preset of its name") {
    const Sandbox sandbox;
    CHECK(sandbox.springwater({"presets"}).output.starts_with("lake\ntutorial\n"));
    const std::string lake = sandbox.springwater({"simulate", "lake", "--ticks", "30"}).output;
    sandbox.write("tutorial", sandbox.springwater({"presets", "lake"}).output);
    CHECK(sandbox.springwater({"simulate", "tutorial", "--ticks", "30"}).output == lake);
}

TEST_CASE("the page of scene keys is what the parameter table says") {
    INFO("./dev docs makes it again");
    CHECK((Sandbox().springwater({"keys"}).output ==
           read_file(source_folder() / "docs/scene-keys.md", 1U << 20U)));
}

TEST_CASE("help has examples, and the version is printed") {
    const Sandbox sandbox;
    CHECK(contains(sandbox.springwater({"--help"}).output, "springwater render lake -o lake.mp4"));
    const Outcome render = sandbox.springwater({"render", "--help"});
    CHECK(render.status == 0);
    CHECK(contains(render.output, "frames/%04d.png"));
    CHECK(sandbox.springwater({"--version"}).output.starts_with("springwater 0."));
}

TEST_CASE("bad input gets one line and status 2, and writes nothing") {
    const Sandbox sandbox;
    sandbox.write("bad.toml", "[[pool]]\nsprad = 1\n");
    sandbox.write("art.toml", "[[pool]]\nlook.texture = 'gone.png'\n");
    sandbox.write("huge.toml", std::string((16U << 20U) + 1, '\n'));
    const auto refused = [&](const Arguments& arguments, std::string_view part) {
        const Outcome outcome = sandbox.springwater(arguments);
        CAPTURE(arguments, outcome.errors);
        CHECK(outcome.status == 2);
        CHECK(outcome.output.empty());
        CHECK(std::ranges::count(outcome.errors, '\n') == 1);
        CHECK(contains(outcome.errors, part));
    };
    refused({"bad.toml"}, R"(bad.toml:2: unknown key "sprad")");
    refused({"check", "art.toml"}, "gone.png");
    refused({"check", "huge.toml"}, "limit of 16 MiB");
    refused({"check", "."}, "cannot read");
    refused({"check", "pond"}, "no file or preset \"pond\"");
    refused({"check", "lake", "--set", "pool.damping=2"}, "damping must be a number from 0 to 1");
    refused({"presets", "laek"}, "did you mean \"lake\"?");
    refused({"rendr", "lake"}, "did you mean \"render\"?");
    refused({"simulate", "lake"}, "--ticks");
    refused({"simulate", "lake", "--ticks", "-1"}, "--ticks must be a whole number");
    refused({"render", "lake"}, "--output");
    refused({"render", "lake", "-o", "a.bmp"}, ".png");
    refused({"render", "lake", "-o", "a.png", "--sise", "1x1"}, "did you mean \"--size\"?");
    refused({"render", "lake", "-o", "a.png", "--size", "99999x1"}, "16384");
    refused({"render", "lake", "-o", "a.png", "--frames", "9"}, "%04d");
    refused({"render", "lake", "-o", "a.mp4", "--fps", "nan"}, "--fps must be");
    refused({"render", "lake", "-o", "a.mp4", "--from", "2", "--to", "1"}, "no frames");
    refused({"render", "lake", "-o", "a.mp4", "--frames", "2", "--to", "1"}, "give one");
    refused({"--set", "seed=2", "check", "lake"}, "must come first");
    CHECK(sandbox.list().size() == 3);
}

TEST_CASE("with no display, the window says what to do") {
    const Outcome outcome = Sandbox().springwater({});
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.errors, "no display"));
    CHECK(contains(outcome.errors, "springwater render"));
}

}  // namespace springwater::test
