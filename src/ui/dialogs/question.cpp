#include "ui/dialogs/question.h"

#include "ui/dialogs/dialogs.h"
#include "ui/toolkit/widgets.h"

namespace springwater::ui {

void Questions::ask(Question question) {
    if (std::ranges::count(waiting_, question.title, &Question::title) == 0)
        waiting_.push_back(std::move(question));
}

void Questions::draw() {
    if (waiting_.empty()) return;
    if (!ImGui::IsPopupOpen("question")) {
        if (ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) return;
        ImGui::OpenPopup("question");
    }
    Question& question = waiting_.front();
    const auto buttons =
        static_cast<float>(question.answers.size() + (question.way_out != nullptr ? 1 : 0));
    if (!begin_dialog("question", question.title, em(std::max(24.0F, 1.5F + 6.9F * buttons))))
        return;
    shown_ = true;
    if (!question.detail.empty()) wrapped_text(question.detail, palette::muted);
    if (question.typed) {
        if (ImGui::IsWindowAppearing()) focus_next_control();
        ImGui::SetNextItemWidth(-1);
        text_input("##typed", *question.typed, ImGuiInputTextFlags_AutoSelectAll);
    }
    ImGui::Spacing();
    std::optional<std::size_t> choice;
    if (return_pressed() && !ImGui::IsWindowAppearing()) choice = 0;
    for (std::size_t index = 0; index < question.answers.size(); ++index) {
        if (dialog_button(question.answers[index].label.c_str(), index == 0)) choice = index;
        ImGui::SameLine();
    }
    const bool over = (question.way_out != nullptr && cancel_button(question.way_out)) || choice;
    if (over) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (over) answer(choice);
}

void Questions::answer(std::optional<std::size_t> choice) {
    const Question question = std::move(waiting_.front());
    waiting_.pop_front();
    shown_ = false;
    if (choice) question.answers.at(*choice).then(question.typed.value_or(""));
    if (!choice && question.on_way_out) question.on_way_out();
}

}  // namespace springwater::ui
