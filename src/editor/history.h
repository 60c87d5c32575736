#pragma once

#include <deque>
#include <optional>
#include <string>

#include "scene/scene.h"

namespace springwater::ui {

/// The scenes that undo and redo lead to. The present one is playback's, and is passed in as `now`.
class History {
public:
    /// Call it for each change. Changes join one step until end_step(), so a drag is undone whole.
    /// `what` names the step.
    void record(const Scene& before, std::string what);
    void end_step(const Scene& now);

    /// The name of the step that each would act on; null if there is none.
    const std::string* undo_name() const { return past_.empty() ? nullptr : &past_.back().what; }
    const std::string* redo_name() const {
        return future_.empty() ? nullptr : &future_.back().what;
    }
    std::optional<Scene> undo(const Scene& now) { return move(now, past_, future_); }
    std::optional<Scene> redo(const Scene& now) { return move(now, future_, past_); }

private:
    struct Step {
        Scene scene;
        std::string what;
    };

    std::optional<Scene> move(const Scene& now, std::deque<Step>& from, std::deque<Step>& to);

    std::deque<Step> past_;
    std::deque<Step> future_;
    bool step_is_open_ = false;
};

}  // namespace springwater::ui
