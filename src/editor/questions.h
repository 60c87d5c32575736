#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace springwater::ui {

struct Question {
    struct Answer {
        std::string label;
        std::function<void()> then;
    };

    std::string title;
    std::string detail;
    std::vector<Answer> answers;          ///< Return gives the first.
    const char* cancel_label = "Cancel";  ///< Null if it must be answered.
    std::string* typed = nullptr;         ///< If set, there is a box that edits this text.
    std::function<void()> on_cancel;
};

/// Modal questions, asked one at a time.
class Questions {
public:
    /// One with this title that is already waiting is not asked twice.
    void ask(Question question) {
        if (std::ranges::count(waiting_, question.title, &Question::title) == 0)
            waiting_.push_back(std::move(question));
    }
    bool any() const { return !waiting_.empty(); }
    /// Whether one is waiting that has not been shown.
    bool is_new() const { return any() && !shown_; }
    /// The first of those that wait.
    const Question& show() {
        shown_ = true;
        return waiting_.front();
    }
    /// Gives that question one of its answers, or with none, cancels it.
    void answer(std::optional<std::size_t> choice) {
        const Question question = std::move(waiting_.front());
        waiting_.pop_front();
        shown_ = false;
        if (choice) question.answers.at(*choice).then();
        if (!choice && question.on_cancel) question.on_cancel();
    }

private:
    std::deque<Question> waiting_;
    bool shown_ = false;
};

}  // namespace springwater::ui
