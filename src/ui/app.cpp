#include "ui/app.h"

#include <fmt/core.h>

#include <cmath>
#include <functional>
#include <utility>

#include "scene/presets.h"
#include "ui/bars.h"
#include "ui/dialogs.h"
#include "ui/gui.h"
#include "ui/panel.h"

namespace springwater::ui {
namespace {

/// The window's loop, and what its buttons and keys do.
class App {
public:
    explicit App(Launch launch)
        : window_("Springwater", {1280, 720}, {720, 480}),
          gui_(window_, launch.scale),
          workspace_(std::move(launch.scene), std::move(launch.name), launch.file),
          captures_(workspace_, std::move(launch.captures)) {}

    void run() {
        while (!quitting_ && !os::interrupted()) {
            wait_for_events();
            captures_.announce();
            if (window_.minimised()) continue;
            const double start = glfwGetTime();
            play(start);
            gui_.begin_frame();
            obey_keys();
            draw();
            gui_.end_frame();
            frame_seconds_ += (glfwGetTime() - start - frame_seconds_) * 0.1;
        }
        captures_.finish();
    }

private:
    void wait_for_events() {
        if (gui_.input().active()) last_input_ = glfwGetTime();
        // Tooltips and dialogs take a few frames to settle after the last event.
        const bool idle = workspace_.paused && glfwGetTime() - last_input_ > 1;
        if (idle || window_.minimised()) {
            glfwWaitEventsTimeout(0.25);
        } else {
            glfwPollEvents();
        }
        if (glfwWindowShouldClose(window_.handle()) == GLFW_TRUE) {
            glfwSetWindowShouldClose(window_.handle(), GLFW_FALSE);
            perform(Action::quit);
            if (!quitting_ && window_.minimised()) glfwRestoreWindow(window_.handle());
        }
    }

    void play(double now) {
        const double elapsed = Player::playable(now - std::exchange(last_played_, now));
        if (workspace_.paused) return;
        if (captures_.recorded_seconds()) {
            captures_.record(elapsed);
        } else {
            workspace_.player.advance(elapsed * workspace_.speed);
        }
    }

    void obey_keys() {
        const bool busy =
            ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
        for (const KeyPress& press : gui_.input().presses()) {
            if (press.key == GLFW_KEY_ESCAPE) close_menus();
            const int modifiers =
                press.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SHIFT | GLFW_MOD_ALT);
            for (const Shortcut& shortcut : shortcuts) {
                const bool captures =
                    shortcut.action == Action::screenshot || shortcut.action == Action::record;
                if (shortcut.key == press.key && shortcut.modifiers == modifiers &&
                    (!busy || captures) && (!press.repeat || shortcut.action == Action::step)) {
                    perform(shortcut.action);
                }
            }
        }
    }

    void draw() {
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        const float top = std::round(em(2.4F));
        const float bottom = std::round(em(1.7F));
        const float side = std::round(std::min(em(22), screen.x * 0.55F));
        const float height = screen.y - top - bottom;
        const Area picture{{side, top}, {screen.x - side, height}};

        const ToolbarRequest request =
            draw_toolbar({{0, 0}, {screen.x, top}}, workspace_, viewport_, captures_, gallery_);
        if (request.action) perform(*request.action);
        if (request.preset) use(*request.preset);
        panel_.draw({{0, top}, {side, height}});
        viewport_.draw(picture);
        draw_status_line({{0, screen.y - bottom}, {screen.x, bottom}}, workspace_, captures_,
                         frame_seconds_);
        draw_unsaved_work_question();
        browser_.draw();
        draw_help(std::exchange(wants_help_, false));
        workspace_.notices.draw(picture);
        update_title();
    }

    void perform(Action action) {
        switch (action) {
            case Action::open: after_unsaved_work([this] { browse_to_open(); }); break;
            case Action::save: save({}); break;
            case Action::save_as: browse_to_save({}); break;
            case Action::quit: after_unsaved_work([this] { quitting_ = true; }); break;
            case Action::splash_tool: workspace_.tool = Tool::splash; break;
            case Action::drop_tool: workspace_.tool = Tool::drop; break;
            case Action::grab_tool: workspace_.tool = Tool::grab; break;
            case Action::delete_tool: workspace_.tool = Tool::remove; break;
            case Action::pause: workspace_.paused = !workspace_.paused; break;
            case Action::step:
                workspace_.paused = true;
                workspace_.player.step();
                break;
            case Action::restart: workspace_.player.start(workspace_.scene()); break;
            case Action::slow_motion: workspace_.speed = workspace_.speed == 1 ? 0.25 : 1; break;
            case Action::frame: workspace_.view.reset(); break;
            case Action::overlay: viewport_.shows_overlay = !viewport_.shows_overlay; break;
            case Action::screenshot: captures_.screenshot(); break;
            case Action::record: captures_.toggle_recording(); break;
            case Action::help: wants_help_ = true; break;
        }
    }

    void use(PresetGallery::Pick pick) {
        const SceneText preset = *find_preset(pick.name);
        if (pick.look_only) {
            workspace_.borrow_look(preset);
        } else {
            after_unsaved_work([this, preset] { workspace_.open(preset); });
        }
    }

    void browse_to_open() {
        browser_.open({.title = "Open a scene",
                       .extensions = {".toml"},
                       .start = workspace_.folder(),
                       .use = [this](const Path& file) { return workspace_.open_file(file); }});
    }

    /// Saves the scene, asking where if it has no file, and then calls `next`, if given.
    void save(const std::function<void()>& next) {
        if (!workspace_.file()) {
            browse_to_save(next);
        } else if (workspace_.save_as(*workspace_.file()) && next) {
            next();
        }
    }

    void browse_to_save(const std::function<void()>& next) {
        browser_.open({.title = "Save the scene as",
                       .extensions = {".toml"},
                       .start = workspace_.folder() / path_from_utf8(workspace_.name() + ".toml"),
                       .saving = true,
                       .use = [this, next](const Path& file) {
                           const bool saved = workspace_.save_as(file);
                           if (saved && next) next();
                           return saved;
                       }});
    }

    /// Calls `next`, which drops the scene, once nothing would be lost by it.
    void after_unsaved_work(std::function<void()> next) {
        if (workspace_.modified()) {
            waiting_ = std::move(next);
        } else {
            next();
        }
    }

    void draw_unsaved_work_question() {
        if (!waiting_) return;
        if (!ImGui::IsPopupOpen("unsaved")) ImGui::OpenPopup("unsaved");
        if (!begin_dialog("unsaved", fmt::format("Save the changes to {}?", workspace_.name()),
                          em(22))) {
            return;
        }
        const bool saving = dialog_button("Save", true);
        ImGui::SameLine();
        const bool dropping = dialog_button("Don't save");
        ImGui::SameLine();
        if (cancel_button() || saving || dropping) {
            ImGui::CloseCurrentPopup();
            const std::function<void()> next = std::exchange(waiting_, nullptr);
            if (saving) save(next);
            if (dropping) next();
        }
        ImGui::EndPopup();
    }

    void update_title() {
        std::string title =
            fmt::format("{}{} - Springwater", workspace_.name(), workspace_.modified() ? "*" : "");
        if (title == title_) return;
        title_ = std::move(title);
        glfwSetWindowTitle(window_.handle(), title_.c_str());
    }

    gl::Window window_;
    Gui gui_;
    Workspace workspace_;
    Captures captures_;
    MouseTools tools_{workspace_};
    FileBrowser browser_;
    PresetGallery gallery_;
    Viewport viewport_{workspace_, captures_, tools_};
    Panel panel_{workspace_, captures_, browser_};

    std::function<void()> waiting_;  ///< For an answer about unsaved work.
    std::string title_;
    double last_played_ = glfwGetTime();
    double last_input_ = 0;
    double frame_seconds_ = 1.0 / 60;
    bool wants_help_ = false;
    bool quitting_ = false;
};

}  // namespace

void run_window(Launch launch) {
    App app(std::move(launch));
    os::defer_interrupts();
    app.run();
}

}  // namespace springwater::ui
