#include "gl/window.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <span>
#include <thread>

#include "core/error.h"
#include "gl/driver.h"

namespace springwater::gl {
namespace {

std::string last_glfw_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description == nullptr ? "no reason given" : description;
}

bool on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    // Before 3.4, each GLFW is built for one platform.
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

/// Seconds between frames on the quickest screen.
double refresh_period() {
    int count = 0;
    GLFWmonitor** const monitors = glfwGetMonitors(&count);
    int rate = 60;
    for (GLFWmonitor* const monitor : std::span(monitors, count)) {
        if (const GLFWvidmode* const mode = glfwGetVideoMode(monitor))
            rate = std::max(rate, mode->refreshRate);
    }
    return 1.0 / rate;
}

void fit_to_screen(GLFWwindow* window) {
    GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) return;
    Size screen;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.width, &screen.height);
    Size size;
    glfwGetWindowSize(window, &size.width, &size.height);
    const Size fitted{std::min(size.width, screen.width), std::min(size.height, screen.height)};
    if (fitted != size && fitted.area() > 0) glfwSetWindowSize(window, fitted.width, fitted.height);
}

}  // namespace

Window::Window(const std::string& title, Size size) : terminate_(glfwTerminate) {
    if (glfwInit() == GLFW_FALSE)
        throw SystemError(
            "there is no display to open a window on ({}); start it from a desktop, or "
            "make pictures without one: springwater render lake -o lake.png",
            last_glfw_error());
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Springwater");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "springwater");
#ifdef GLFW_WAYLAND_APP_ID
    // The desktop entry's name, by which the icon is found.
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "springwater");
#endif
    window_ = glfwCreateWindow(size.width, size.height, title.c_str(), nullptr, nullptr);
    if (window_ == nullptr) no_suitable_driver(last_glfw_error());

    glfwMakeContextCurrent(handle());
    start_driver(glfwGetProcAddress);
}

Window::Window(const std::string& title, Size size, Size smallest) : Window(title, size) {
    // Workaround "wayland-hidden-swap": a swap that waits for the screen waits for as long as the
    // window is out of sight, which stops an export. Wayland never tears, so present() keeps time.
    glfwSwapInterval(on_wayland() ? 0 : 1);
    fit_to_screen(handle());
    glfwSetWindowSizeLimits(handle(), smallest.width, smallest.height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    glfwShowWindow(handle());
}

void Window::wake() {
    glfwPostEmptyEvent();
}

void Window::present() {
    glfwSwapBuffers(handle());
    if (!on_wayland()) return;
    const double now = glfwGetTime();
    next_frame_ = std::max(next_frame_ + refresh_period(), now);
    std::this_thread::sleep_for(std::chrono::duration<double>(next_frame_ - now));
}

Size Window::framebuffer_size() const {
    Size size;
    glfwGetFramebufferSize(handle(), &size.width, &size.height);
    return size;
}

bool Window::minimised() const {
    return glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) == GLFW_TRUE ||
           framebuffer_size().area() == 0;
}

float Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle(), &scale, nullptr);
    return std::clamp(scale, 0.5F, 4.0F);
}

// The hints are still those that the window was made with, so it is not shown.
SharedContext::SharedContext(const Window& window)
    : hidden_(glfwCreateWindow(16, 16, "", nullptr, window.handle()), glfwDestroyWindow) {
    if (!hidden_) no_suitable_driver(last_glfw_error());
}

OnExit SharedContext::make_current() const {
    glfwMakeContextCurrent(hidden_.get());
    return OnExit([] { glfwMakeContextCurrent(nullptr); });
}

}  // namespace springwater::gl
