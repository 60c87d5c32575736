#pragma once

#include <imgui.h>

#include <array>
#include <deque>
#include <span>
#include <utility>
#include <variant>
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
    Input(Input&&) = delete;
    Input& operator=(Input&&) = delete;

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
    struct Key {
        int key = 0;
        int scancode = 0;
        int action = 0;
        int modifiers = 0;
    };
    struct Letter {
        unsigned code = 0;
    };
    struct Button {
        int button = 0;
        int action = 0;
        int modifiers = 0;
    };
    struct Move {
        ImVec2 to;
    };
    struct Scroll {
        double x = 0;
        double y = 0;
    };
    using Event = std::variant<Key, Letter, Button, Move, Scroll>;

    static Input* of(GLFWwindow* window);
    static void queue(GLFWwindow* window, Event event);

    // Each returns whether another event may follow it in the same frame.
    bool send(const Key& key);
    bool send(const Letter& letter);
    bool send(const Button& button);
    bool send(const Move& move);
    bool send(const Scroll& scroll);

    GLFWwindow* window_;
    std::deque<Event> events_;
    std::vector<KeyPress> presses_;
    ImVec2 cursor_{-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> buttons_{};

    bool exposed_ = true;
    int held_frames_ = 0;
    std::vector<Path> dropped_;
};

}  // namespace springwater::ui
