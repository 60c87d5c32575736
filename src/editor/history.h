#pragma once

#include <deque>
#include <string>
#include <vector>

#include "scene/scene.h"

namespace springwater {

/// A scene and its edits, for undo and redo.
class History {
public:
    explicit History(Scene scene) : scene_(std::move(scene)) {}

    const Scene& scene() const { return scene_; }

    /// Changes join one step until end_step(), so a drag is undone whole. `what` names the step.
    void change(Scene scene, std::string what);
    void end_step();

    /// The name of the step that each would act on; null if there is none.
    const std::string* undo_name() const { return past_.empty() ? nullptr : &past_.back().what; }
    const std::string* redo_name() const {
        return future_.empty() ? nullptr : &future_.back().what;
    }
    bool undo() { return move(past_, future_); }
    bool redo() { return move(future_, past_); }

private:
    struct Step {
        Scene scene;
        std::string what;
    };

    bool move(std::deque<Step>& from, std::deque<Step>& to);

    Scene scene_;
    std::deque<Step> past_;
    std::deque<Step> future_;
    bool step_is_open_ = false;
};

}  // namespace springwater
