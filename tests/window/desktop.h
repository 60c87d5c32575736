#pragma once

#include <optional>

#include "io/os.h"
#include "scene/scene.h"
#include "support/programs.h"

namespace springwater::test {

struct Pixel {
    int x = 0;
    int y = 0;
};

/// One of the panel's sliders, found by its colours on the screen.
struct SliderOnScreen {
    int left = 0;
    int right = 0;
    int y = 0;

    Pixel at(double share) const { return {left + static_cast<int>(share * (right - left)), y}; }
};

/// The program in a real window, on an X server and a window manager of its own, worked by xdotool.
/// Pixels are counted from the window's top left.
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
    void type_at(Pixel box, const std::string& text) const {
        click(box);
        enter(text);
    }
    void click(Pixel at, int button = 1) const;
    void drag(Pixel from, Pixel to, int button = 1) const;

    std::string title() const;
    Size size() const;
    /// What the window shows.
    Image screen() const;
    std::vector<SliderOnScreen> sliders() const;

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
};

}  // namespace springwater::test
