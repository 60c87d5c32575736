#include "editor/history.h"

#include <algorithm>
#include <utility>

#include "scene/table/schema.h"

namespace springwater {

namespace {

/// Each step is a whole scene, so one with thousands of things keeps fewer.
std::size_t most_steps(const Scene& scene) {
    std::size_t things = 0;
    for (const Section& part : sections()) things += part.size(scene);
    return std::clamp<std::size_t>(500'000 / things, 20, 1000);
}

}  // namespace

void History::change(Scene scene, std::string what) {
    if (scene == scene_) return;
    Scene before = std::exchange(scene_, std::move(scene));
    future_.clear();
    if (std::exchange(step_is_open_, true)) return;
    while (past_.size() >= most_steps(scene_)) past_.pop_front();
    past_.push_back({std::move(before), std::move(what)});
}

void History::end_step() {
    // A drag that ends where it began is no step.
    if (std::exchange(step_is_open_, false) && past_.back().scene == scene_) past_.pop_back();
}

bool History::move(std::deque<Step>& from, std::deque<Step>& to) {
    end_step();
    if (from.empty()) return false;
    std::swap(scene_, from.back().scene);
    to.push_back(std::move(from.back()));
    from.pop_back();
    return true;
}

}  // namespace springwater
