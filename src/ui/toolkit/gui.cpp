#include "ui/toolkit/gui.h"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>

#include "ui/toolkit/control_log.h"
#include "ui/toolkit/theme.h"

namespace springwater::ui {

Gui::Gui(gl::Window& window, std::optional<double> scale)
    : input(window.handle()), window_(window), forced_scale_(scale) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;  // Or it would litter the current folder.
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
#if IMGUI_VERSION_NUM >= 18700
    // Input paces the events itself. Until this backend hears that the cursor has entered, it polls
    // the cursor ahead of them.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
    ImGui_ImplGlfw_CursorEnterCallback(window.handle(), GLFW_TRUE);
#endif
    ImGui_ImplOpenGL3_Init("#version 450 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Gui::refresh_theme() {
    // Wayland scales the window's coordinates itself, and X11 and Windows do not. Taking its part
    // out of the layout's scale keeps the panel from being enlarged twice.
    int width = 0;
    glfwGetWindowSize(window_.handle(), &width, nullptr);
    const float ratio = static_cast<float>(window_.framebuffer_size().width) /
                        static_cast<float>(std::max(width, 1));
    const float sharpness = std::max(1.0F, std::round(4 * ratio) / 4);
    const auto layout_scale =
        static_cast<float>(forced_scale_.value_or(window_.content_scale())) / sharpness;
    const bool more_letters = borrowed_.find_wanted();
    if (!more_letters && layout_scale == layout_scale_ && sharpness == sharpness_) return;
    layout_scale_ = layout_scale;
    sharpness_ = sharpness;
    apply_theme(layout_scale, sharpness, borrowed_);
#if IMGUI_VERSION_NUM < 19200  // Later ones keep the texture up to date themselves.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void Gui::begin_frame() {
    refresh_theme();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    input.deliver();
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    // ImGui puts back the program that it finds in use, which may be one that has been deleted.
    glUseProgram(0);
    const ImVec4 ground = unpacked(palette::bar);
    glClearColor(ground.x, ground.y, ground.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    window_.present();
    log_frame();
}

}  // namespace springwater::ui
