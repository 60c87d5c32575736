#include "editor/history.h"

#include <algorithm>
#include <utility>

#include "scene/table/schema.h"

namespace springwater::ui {

void History::record(const Scene& before, std::string what) {
    future_.clear();
    if (std::exchange(step_is_open_, true)) return;
    // Each step is a whole scene, so one with thousands of things keeps fewer.
    std::size_t things = 0;
    for (const Section& part : sections()) things += part.size(before);
    while (past_.size() >= std::clamp<std::size_t>(500'000 / things, 20, 1000)) past_.pop_front();
    past_.push_back({before, std::move(what)});
}

void History::end_step(const Scene& now) {
    // A drag that ends where it began is no step.
    if (std::exchange(step_is_open_, false) && past_.back().scene == now) past_.pop_back();
}

std::optional<Scene> History::move(const Scene& now, std::deque<Step>& from, std::deque<Step>& to) {
    end_step(now);
    if (from.empty()) return std::nullopt;
    Step step = std::move(from.back());
    from.pop_back();
    to.push_back({now, std::move(step.what)});
    return std::move(step.scene);
}

}  // namespace springwater::ui
