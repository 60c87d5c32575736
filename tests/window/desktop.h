#pragma once

#include <optional>

#include "io/os.h"
#include "scene/scene.h"
#include "support/programs.h"
#include "window/controls.h"

namespace springwater::test {

/// The program in a real window, on an X server and a window manager of its own, worked by xdotool.
/// Controls are found by the ends of their paths, such as "spread/slider".
class Desktop {
public:
    /// Starts the program in `sandbox`, capturing at 320x180 into its "captures" folder.
    Desktop(const Sandbox& sandbox, const Arguments& arguments, int dots_per_inch = 96);

    /// Starts the program again, in place of the one that is there.
    void start(const Arguments& arguments, Arguments environment = {});
    /// As setxkbmap names it.
    void set_layout(const std::string& layout) const;

    /// "$W" stands for the window.
    std::string xdotool(Arguments arguments) const;
    void key(const std::string& keys) const;
    /// Types `text`, and presses Return.
    void enter(const std::string& text) const {
        xdotool({"type", "--", text});
        key("Return");
    }
    /// Clicks a box, and enters `text` in it.
    void type_in(std::string_view box, const std::string& text) {
        click(box);
        enter(text);
    }
    void move_to(Pixel at) const;
    void click(Pixel at, int button = 1) const;
    void click(std::string_view name) { click(control(name).at()); }
    /// Presses the left button, and holds it until release().
    void press(Pixel at) const;
    void release() const { xdotool({"mouseup", "1"}); }
    void drag(Pixel from, Pixel to, int button = 1) const;

    std::string title() const;
    Size size() const;
    /// What the window shows.
    Image screen() const;

    ControlLog& log() { return log_->read(); }
    /// Moves the cursor, and waits for a frame that has it there. Events keep their order, so the
    /// program has then acted on all that came before.
    ControlLog& hover(Pixel at);
    /// That, with the cursor out of the way.
    ControlLog& catch_up() { return hover({1 + parkings_++ % 500, 1}); }
    /// Waits until there is one of that name, and it stands still. It moves the cursor.
    Control control(std::string_view name);
    /// Waits until there is none.
    void wait_until_gone(std::string_view name);
    /// Where the picture shows a point of the world, if its camera is this one.
    Pixel pixel_of(Vec2 point, Camera camera);

    /// Does `action`, waits for the program to announce a file, and returns its path.
    Path announced(const std::function<void()>& action) const;
    /// Presses F12.
    Image screenshot() const;
    /// Presses Ctrl+S, and reads the file.
    Scene saved_scene() const;

    os::Process& program() { return *program_; }

private:
    /// Stops a process politely, so that it removes its socket and lock.
    class Service : public os::Process {
    public:
        using Process::Process;
        ~Service() {
            interrupt();
            wait();
        }
    };

    const Sandbox& sandbox_;
    Service server_;
    std::string display_;
    std::optional<os::Process> window_manager_;
    std::optional<os::Process> program_;
    std::string window_;
    std::optional<ControlLog> log_;
    int parkings_ = 0;
};

}  // namespace springwater::test
