#include "editor/questions.h"

#include <algorithm>

namespace springwater::ui {

void Questions::ask(Question question) {
    if (std::ranges::count(waiting_, question.title, &Question::title) == 0)
        waiting_.push_back(std::move(question));
}

const Question& Questions::show() {
    shown_ = true;
    return waiting_.front();
}

void Questions::answer(std::optional<std::size_t> choice) {
    const Question question = std::move(waiting_.front());
    waiting_.pop_front();
    shown_ = false;
    if (choice) question.answers.at(*choice).then();
    if (!choice && question.on_cancel) question.on_cancel();
}

}  // namespace springwater::ui
