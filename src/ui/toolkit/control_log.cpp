#include "ui/toolkit/control_log.h"

#include <imgui_internal.h>

#include <cstdlib>
#include <fstream>
#include <map>

namespace springwater::ui {
namespace {

struct ControlLog {
    ControlLog() {
        if (const char* const path = std::getenv("SPRINGWATER_CONTROL_LOG")) file.open(path);
    }

    std::ofstream file;
    std::map<ImGuiID, std::string> scopes;
};

/// Null if none is wanted.
ControlLog* control_log() {
    static ControlLog log;
    return log.file.is_open() ? &log : nullptr;
}

}  // namespace

void name_scope(std::string_view name) {
    if (ControlLog* const log = control_log())
        log->scopes[ImGui::GetCurrentWindowRead()->IDStack.back()] = std::string(name) + '/';
}

void name_control(std::string_view name, ImVec2 from, ImVec2 to) {
    ControlLog* const log = control_log();
    const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
    if (log == nullptr || window.Hidden || !ImGui::IsRectVisible(from, to)) return;
    log->file << from.x << ' ' << from.y << ' ' << to.x << ' ' << to.y << ' ';
    for (const ImGuiID id : window.IDStack) log->file << log->scopes[id];
    log->file << name.substr(0, std::min(name.find('\n'), name.find("###"))) << '\n';
}

void log_frame() {
    const ImVec2 cursor = ImGui::GetMousePos();
    if (ControlLog* const log = control_log())
        log->file << "frame " << cursor.x << ' ' << cursor.y << '\n' << std::flush;
}

void log_idle() {
    if (ControlLog* const log = control_log()) log->file << "idle\n" << std::flush;
}

}  // namespace springwater::ui
