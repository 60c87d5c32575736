#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace springwater::ui {

/// Modal questions, asked one at a time.
class Questions {
public:
    struct Answer {
        std::string label;
        std::function<void(const std::string& typed)> then;
    };
    struct Question {
        std::string title;
        std::string detail;
        std::vector<Answer> answers;  ///< Return gives the first.
        const char* way_out =
            "Cancel";  ///< The label of the answer that does nothing; null for none.
        std::optional<std::string> typed;  ///< If set, there is a box to type in.
        std::function<void()> on_way_out;
    };

    /// One with this title that is already waiting is not asked twice.
    void ask(Question question);
    void draw();
    /// Gives the first waiting question one of its answers, or with none, its way out.
    void answer(std::optional<std::size_t> choice);
    /// Whether one is waiting that has not been shown.
    bool is_new() const { return !waiting_.empty() && !shown_; }

private:
    std::deque<Question> waiting_;
    bool shown_ = false;
};

}  // namespace springwater::ui
