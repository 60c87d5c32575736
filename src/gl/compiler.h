#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "gl/program.h"
#include "gl/window.h"

namespace springwater::gl {

/// Compiles programs for a window on other threads, so that the window need not wait.
class Compiler {
public:
    /// The window must outlive it.
    explicit Compiler(const Window& window);

    /// They are begun in the order asked. Call it with all bound as for the program's draws.
    /// `before` is what draw_nothing() is given before each of those, or null. The result throws
    /// what Program's constructor does.
    std::future<Program> compile(std::vector<ShaderSource> stages, const Program* before);
    /// Waits for the programs in hand, and compiles no more.
    void abandon();

private:
    void work(const std::stop_token& stop, const SharedContext& context);

    std::mutex mutex_;
    std::condition_variable_any queued_;
    std::deque<std::packaged_task<Program()>> queue_;
    std::vector<SharedContext> contexts_;
    std::vector<std::jthread> threads_;  ///< Last, so that they end first.
};

}  // namespace springwater::gl
