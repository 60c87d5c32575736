#include "gl/compiler.h"

#include <algorithm>

#include "gl/draw_state.h"
#include "gl/driver.h"

namespace springwater::gl {

Compiler::Compiler(const Window& window) {
    const unsigned count = std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
    for (unsigned thread = 0; thread < count; ++thread) contexts_.emplace_back(window);
    for (const SharedContext& context : contexts_)
        threads_.emplace_back(
            [this, &context](const std::stop_token& stop) { work(stop, context); });
}

std::future<Program> Compiler::compile(std::vector<ShaderSource> stages, const Program* before) {
    // Workaround "llvmpipe-compiles-at-draw", only on that driver: it makes no machine code until a
    // program first draws, and then for that context and those formats alone. A rehearsal leaves
    // the code in its shader cache, where the window's context finds it.
    std::optional<DrawState> state;
    if (is_llvmpipe()) state = DrawState::current(stages.back().path.ends_with(".comp"));

    std::packaged_task<Program()> task(
        [stages = std::move(stages), state = std::move(state), before] {
            Program program(stages);
            if (state) state->rehearse(program, before);
            glFinish();  // Only then may another context use it.
            return program;
        });
    std::future<Program> result = task.get_future();
    const std::scoped_lock lock(mutex_);
    queue_.push_back(std::move(task));
    queued_.notify_one();
    return result;
}

void Compiler::abandon() {
    threads_.clear();
}

void Compiler::work(const std::stop_token& stop, const SharedContext& context) {
    const OnExit release = context.make_current();
    while (true) {
        std::unique_lock lock(mutex_);
        queued_.wait(lock, stop, [this] { return !queue_.empty(); });
        if (stop.stop_requested()) return;
        std::packaged_task<Program()> task = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        task();
        Window::wake();
    }
}

}  // namespace springwater::gl
