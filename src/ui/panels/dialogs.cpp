#include <fmt/format.h>

#include "io/text.h"
#include "ui/panels/panels.h"

namespace springwater::ui {
namespace {

bool key_pressed(auto key) {
#if IMGUI_VERSION_NUM < 18700
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
#else
    return ImGui::IsKeyPressed(key, false);
#endif
}

/// Begins the centred modal popup `id`, if it is open. If so, end it with ImGui::EndPopup().
bool begin_dialog(const char* id, std::string_view title, float width) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(screen / 2, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(width, screen.x - em(2)), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.5F));
    const bool open = ImGui::BeginPopupModal(id, nullptr, fixed_window);
    ImGui::PopStyleVar();
    if (!open) return false;
    name_scope("dialog");
    heading(title);
    ImGui::Spacing();
    return true;
}

bool dialog_button(const char* label, bool main = false) {
    return button(label, em(6.5F, 1.75F), main ? palette::selected : palette::field);
}

bool cancel_button(const char* label) {
    return dialog_button(label) || key_pressed(ImGuiKey_Escape);
}

/// Returns whether a file was double-clicked.
bool draw_entries(FileBrowser& browser) {
    std::optional<FileBrowser::Entry> chosen;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(palette::bar));
    ImGui::BeginChild("entries", {0, std::min(em(16), 0.45F * ImGui::GetIO().DisplaySize.y)}, true);
    ImGui::PopStyleColor();
    for (const FileBrowser::Entry& entry : browser.entries) {
        if (!list_entry(
                fmt::format("{}  {}", entry.is_file ? icon::file : icon::folder, entry.name),
                entry.is_file && entry.name == browser.name,
                ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups))
            continue;
        if (entry.is_file) browser.name = entry.name;
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) chosen = entry;
    }
    if (const auto& extensions = browser.request.extensions; browser.entries.empty())
        wrapped_text(extensions.empty() ? "Nothing here"
                                        : fmt::format("No {} files here", alternatives(extensions)),
                     palette::muted);
    ImGui::EndChild();
    if (chosen && !chosen->is_file) browser.go_to(browser.folder / path_from_utf8(chosen->name));
    return chosen && chosen->is_file;
}

}  // namespace

void draw_file_browser(FileBrowser& browser) {
    using enum FileBrowser::Purpose;
    const FileBrowser::Purpose purpose = browser.request.purpose;
    if (std::exchange(browser.opening, false)) ImGui::OpenPopup("files");
    if (!begin_dialog("files", browser.request.title, em(36))) return;
    if (icon_button(icon::up, "Go to the folder above"))
        browser.go_to(browser.folder.parent_path());
    ImGui::SameLine();
    if (text_input("folder", browser.typed_folder, -1, ImGuiInputTextFlags_EnterReturnsTrue))
        browser.go_to(path_from_utf8(browser.typed_folder));
    bool accepted = draw_entries(browser);

    if (ImGui::IsWindowAppearing()) focus_next_control();
    if (text_input(
            "name", browser.name, -1,
            ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll,
            purpose == folder ? "A new folder here, or nothing for this one" : "File name")) {
        accepted = true;
        ImGui::SetKeyboardFocusHere(-1);
    }
    if (!browser.problem.empty()) wrapped_text(browser.problem, palette::warning);
    accepted = dialog_button(purpose == save ? "Save" : "Choose", true) || accepted;
    ImGui::SameLine();
    if (cancel_button("Cancel") || (accepted && browser.accept())) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void draw_question(Questions& questions) {
    if (!questions.any()) return;
    if (!ImGui::IsPopupOpen("question")) {
        if (ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) return;
        ImGui::OpenPopup("question");
    }
    const Question& question = questions.show();
    const bool cancels = question.cancel_label != nullptr;
    const auto buttons = static_cast<float>(question.answers.size() + (cancels ? 1 : 0));
    if (!begin_dialog("question", question.title, em(std::max(24.0F, 1.5F + 6.9F * buttons))))
        return;
    if (!question.detail.empty()) wrapped_text(question.detail, palette::muted);
    if (question.typed != nullptr) {
        if (ImGui::IsWindowAppearing()) focus_next_control();
        text_input("typed", *question.typed, -1, ImGuiInputTextFlags_AutoSelectAll);
    }
    ImGui::Spacing();
    std::optional<std::size_t> choice;
    if (key_pressed(ImGuiKey_Enter) && !ImGui::IsWindowAppearing()) choice = 0;
    for (std::size_t index = 0; index < question.answers.size(); ++index) {
        if (dialog_button(question.answers[index].label.c_str(), index == 0)) choice = index;
        ImGui::SameLine();
    }
    const bool over = (cancels && cancel_button(question.cancel_label)) || choice;
    if (over) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (over) questions.answer(choice);
}

void draw_help(bool opening) {
    if (opening) ImGui::OpenPopup("help");
    if (!begin_dialog("help", "Mouse and keys", em(42))) return;
    const auto line = [](std::string_view keys, std::string_view effect) {
        text(keys, palette::accent);
        ImGui::SameLine(em(8.5F));
        text(effect);
    };
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, em(0.4F, 0.2F));
    ImGui::BeginGroup();
    line("Click or drag", "Use the tool");
    line("Wheel", "Zoom");
    line("Right drag", "Pan; so does a middle drag");
    for (const Shortcut& shortcut : shortcuts) {
        if (shortcut.action == Action::overlay) {
            ImGui::EndGroup();
            ImGui::SameLine(em(21.5F));
            ImGui::BeginGroup();
            line("Shift and drag", "Move in a straight line");
        }
        if (shortcut.key != 0) line(shortcut.keys, shortcut.label);
    }
    ImGui::EndGroup();
    ImGui::PopStyleVar();
    ImGui::Spacing();
    if (cancel_button("Close")) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void draw_notices(Notices& notices, Area over) {
    const Notices::Clock::time_point now = Notices::Clock::now();
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const float pad = em(0.6F);
    const float wrap = std::max(over.size.x - em(4), em(8));
    float bottom = over.far_corner().y - em(1);
    for (const Notices::Notice& notice : notices.show()) {
        const float opacity =
            std::min(1.0F, 2 * std::chrono::duration<float>(notice.ends - now).count());
        want_letters(notice.message);
        const ImVec2 size = ImGui::CalcTextSize(notice.message.c_str(), nullptr, false, wrap);
        const ImVec2 corner(over.corner.x + em(1), bottom - size.y - 2 * pad);
        list.AddRectFilled(corner, {corner.x + size.x + 3 * pad, bottom},
                           packed(palette::bar, 0.94F * opacity), em(0.25F));
        list.AddRectFilled(corner, {corner.x + em(0.2F), bottom},
                           packed(notice.complaint ? palette::danger : palette::accent, opacity));
        list.AddText(nullptr, 0, {corner.x + 1.7F * pad, corner.y + pad},
                     packed(palette::text, opacity), notice.message.c_str(), nullptr, wrap);
        bottom = corner.y - pad;
    }
}

}  // namespace springwater::ui
