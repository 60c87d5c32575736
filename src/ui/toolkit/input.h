#pragma once

#include <imgui.h>

#include <array>
#include <deque>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "io/files.h"

struct GLFWwindow;

namespace springwater::ui {

/// A key going down, in GLFW's codes for what is printed on it.
struct KeyPress {
    int key = 0;
    int modifiers = 0;
    bool repeat = false;
};

/// Carries the window's events to ImGui. ImGui 1.86 samples its input once a frame, and so loses a
/// key or a drag that begins and ends within a slow one. This queues events, and hands over only
/// as many each frame as ImGui can tell apart.
class Input {
public:
    explicit Input(GLFWwindow* window);
    ~Input();
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    /// Call between the GLFW backend's NewFrame and ImGui's.
    void deliver();
    /// Keeps events waiting while ImGui moves the focus to a box, so that typing ahead reaches it.
    /// How many frames that takes depends on ImGui's version; if no box takes it, they go on soon.
    void wait_for_focus() { held_frames_ = 8; }

    /// The keys that went down in this frame, for shortcuts.
    std::span<const KeyPress> presses() const { return presses_; }
    /// The files that were dropped on the window since the last call.
    std::vector<Path> take_dropped() { return std::exchange(dropped_, {}); }
    /// Whether an event has come, or the window needs drawing again, since deliver().
    bool waiting() const { return !events_.empty() || !dropped_.empty() || exposed_; }

private:
    /// What became of an event that was offered to ImGui.
    enum class Delivery : std::uint8_t {
        shared,    ///< Another may follow it in the same frame.
        last,      ///< It needs the rest of the frame to itself.
        deferred,  ///< It waits for the next frame.
    };

    /// A GLFW callback that queues a call of one of the functions below.
    template <auto Send, typename... Arguments>
    static void queue(GLFWwindow* window, Arguments... arguments);

    Delivery send_key(int key, int scancode, int action, int modifiers);
    Delivery send_letter(unsigned code);
    Delivery send_button(int button, int action, int modifiers);
    Delivery send_move(double x, double y);
    Delivery send_scroll(double x, double y);

    GLFWwindow* window_;
    std::deque<std::function<Delivery()>> events_;
    std::vector<KeyPress> presses_;
    ImVec2 cursor_{-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> buttons_{};
    bool moved_ = false;  ///< In this frame.
    bool exposed_ = true;
    int held_frames_ = 0;
    std::vector<Path> dropped_;
};

}  // namespace springwater::ui
