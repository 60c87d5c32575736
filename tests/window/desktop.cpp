#include "window/desktop.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "io/text.h"
#include "scene/file/load.h"
#include "support/pictures.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {

Desktop::Desktop(const Sandbox& sandbox, const Arguments& arguments, int dots_per_inch)
    : sandbox_(sandbox),
      server_({"Xvfb", "-displayfd", "1", "-screen", "0", "2600x1500x24", "-nolisten", "tcp",
               "-noreset"}) {
    REQUIRE(eventually([&] { return server_.output().ends_with('\n'); }));
    display_ = fmt::format("DISPLAY=:{}", trimmed(server_.output()));
    sandbox.write(".resources", fmt::format("Xft.dpi: {}\n", dots_per_inch));
    REQUIRE(run({"env", display_, "xrdb", "-nocpp", to_utf8(sandbox / ".resources")}).status == 0);
    const Path ready = sandbox / ".ready";
    const Path settings = source_folder() / "tests/window/openbox.xml";
    window_manager_.emplace(Arguments{"env", display_, "openbox", "--sm-disable", "--config-file",
                                      to_utf8(settings), "--startup", "touch " + to_utf8(ready)});
    REQUIRE(eventually([&] { return std::filesystem::exists(ready); }));

    start(arguments);
}

void Desktop::start(const Arguments& arguments, Arguments environment) {
    Arguments all{"--captures", "captures", "--capture-size", "320x180"};
    all.insert(all.end(), arguments.begin(), arguments.end());
    environment.push_back(display_);
    program_.reset();
    log_.emplace(sandbox_ / ".controls");
    environment.push_back("SPRINGWATER_CONTROL_LOG=" + to_utf8(sandbox_ / ".controls"));
    program_.emplace(sandbox_.command(all, environment));
    // The scene's name enters the title with the first frame.
    const bool opened = eventually([&] {
        window_ = trimmed(
            run({"env", display_, "xdotool", "search", "--onlyvisible", "--name", " - Springwater"})
                .output);
        return !window_.empty();
    });
    CAPTURE(program_->errors());
    REQUIRE(opened);
    xdotool({"windowactivate", "--sync", "$W"});
    catch_up();
}

void Desktop::set_layout(const std::string& layout) const {
    REQUIRE(run({"env", display_, "setxkbmap", layout}).status == 0);
}

std::string Desktop::xdotool(Arguments arguments) const {
    std::ranges::replace(arguments, std::string("$W"), window_);
    arguments.insert(arguments.begin(), {"env", display_, "xdotool"});
    const Outcome outcome = run(arguments);
    CAPTURE(arguments, outcome.errors);
    REQUIRE(outcome.status == 0);
    return std::string(trimmed(outcome.output));
}

void Desktop::key(const std::string& keys) const {
    // With current keymaps xdotool adds Alt to a function key, unless it is given the key's number.
    const std::map<std::string, std::string> numbers{{"F2", "68"}, {"F9", "75"}, {"F12", "96"}};
    xdotool({"key", numbers.contains(keys) ? numbers.at(keys) : keys});
}

void Desktop::move_to(Pixel at) const {
    xdotool({"mousemove", "--window", "$W", std::to_string(at.x), std::to_string(at.y)});
}

void Desktop::click(Pixel at, int button) const {
    move_to(at);
    xdotool({"click", std::to_string(button)});
}

void Desktop::press(Pixel at) const {
    move_to(at);
    xdotool({"mousedown", "1"});
}

void Desktop::drag(Pixel from, Pixel to, int button) const {
    xdotool({"mousemove", "--window", "$W", std::to_string(from.x), std::to_string(from.y),
             "mousedown", std::to_string(button), "mousemove", "--window", "$W",
             std::to_string(to.x), std::to_string(to.y), "mouseup", std::to_string(button)});
}

std::string Desktop::title() const {
    return xdotool({"getwindowname", "$W"});
}

Size Desktop::size() const {
    const std::string geometry = xdotool({"getwindowgeometry", "$W"});
    return {std::stoi(geometry.substr(geometry.rfind(' '))),
            std::stoi(geometry.substr(geometry.rfind('x') + 1))};
}

Image Desktop::screen() const {
    const Path file = sandbox_ / ".screen.png";
    const Outcome grab = run({"ffmpeg", "-v", "error", "-y", "-f", "x11grab", "-draw_mouse", "0",
                              "-window_id", window_, "-i", display_.substr(display_.find(':')),
                              "-frames:v", "1", "-compression_level", "1", to_utf8(file)});
    CAPTURE(grab.errors);
    REQUIRE(grab.status == 0);
    return load_image(file);
}

ControlLog& Desktop::hover(Pixel at) {
    move_to(at);
    const bool seen = eventually([&] { return log().cursor() == Vec2(at.x, at.y); });
    CAPTURE(program_->errors());
    REQUIRE(seen);
    return *log_;
}

Control Desktop::control(std::string_view name) {
    std::vector<Control> found;
    const bool still = eventually([&] {
        const std::vector<Control> before = std::exchange(found, catch_up().find(name));
        return found.size() == 1 && found == before;
    });
    CAPTURE(name, found.size(), log_->paths());
    REQUIRE(still);
    return found.front();
}

void Desktop::wait_until_gone(std::string_view name) {
    CAPTURE(name);
    REQUIRE(eventually([&] { return catch_up().find(name).empty(); }));
}

Pixel Desktop::pixel_of(Vec2 point, Camera camera) {
    // The frame is looked up with the cursor where it is, which may be in the middle of a drag.
    const Control frame = log().find("camera frame").at(0);
    const Vec2 offset = (point - camera.center) / camera.width;
    return frame.at(0.5 + offset.x, 0.5 - offset.y * frame.size.x / frame.size.y);
}

Path Desktop::announced(const std::function<void()>& action) const {
    const std::size_t earlier = program_->output().size();
    action();
    constexpr std::string_view mark = " saved to ";
    std::string news;
    const bool told = eventually([&] {
        news = program_->output().substr(earlier);
        return contains(news, mark) && news.ends_with('\n');
    });
    CAPTURE(program_->errors());
    REQUIRE(told);
    news = news.substr(news.find(mark) + mark.size());
    return path_from_utf8(news.substr(0, news.find('\n')));
}

Image Desktop::screenshot() const {
    return load_image(announced([&] { key("F12"); }));
}

Scene Desktop::saved_scene() const {
    return parse_scene(read_scene_file(announced([&] { key("ctrl+s"); })));
}

}  // namespace springwater::test
