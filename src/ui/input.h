#pragma once

#include <imgui.h>

#include <array>
#include <deque>
#include <span>
#include <variant>
#include <vector>

struct GLFWwindow;

namespace springwater::ui {

/// A key going down, in GLFW's codes.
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

    /// The keys that went down in this frame, for shortcuts.
    std::span<const KeyPress> presses() const { return presses_; }
    /// Whether this frame had any event, or more are waiting.
    bool active() const { return active_; }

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
    bool active_ = false;
};

}  // namespace springwater::ui
