#pragma once

#include <memory>
#include <string>

#include "core/geometry.h"
#include "core/scope.h"

struct GLFWwindow;

namespace springwater::gl {

/// The program's window, with an OpenGL 4.5 context that is current on this thread.
class Window {
public:
    /// `size` is before the screen's scale, and is reduced to fit the screen. Throws SystemError.
    Window(const std::string& title, Size size, Size smallest);

    /// Only the context, for drawing off screen. Throws SystemError.
    struct Hidden {};
    explicit Window(Hidden /*tag*/) : Window("Springwater", {16, 16}) {}

    /// Ends a wait for events. Any thread may call it.
    static void wake();

    GLFWwindow* handle() const { return window_; }
    /// Shows what has been drawn, and waits for the next frame to be due.
    void present();
    /// In pixels. It is 0x0 on some systems while minimised.
    Size framebuffer_size() const;
    bool minimised() const;
    /// Pixels for each unit of layout: 2 on a typical HiDPI screen.
    float content_scale() const;

private:
    Window(const std::string& title, Size size);

    OnExit terminate_;  ///< GLFW destroys the window as it ends.
    GLFWwindow* window_ = nullptr;
    double next_frame_ = 0;  ///< On GLFW's clock.
};

/// A second context, for another thread, which shares a window's programs. Make it and destroy it
/// on the window's thread.
class SharedContext {
public:
    /// Throws SystemError.
    explicit SharedContext(const Window& window);

    /// On the calling thread, until the result goes.
    [[nodiscard]] OnExit make_current() const;

private:
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> hidden_;
};

}  // namespace springwater::gl
