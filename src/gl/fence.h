#pragma once

#include <glad/gl.h>

#include <memory>
#include <type_traits>

namespace springwater::gl {

/// Marks this point in the GPU's work.
class Fence {
public:
    /// Never waits.
    bool passed() const {
        return glClientWaitSync(sync_.get(), GL_SYNC_FLUSH_COMMANDS_BIT, 0) != GL_TIMEOUT_EXPIRED;
    }

private:
    struct Delete {
        void operator()(GLsync sync) const { glDeleteSync(sync); }
    };
    std::unique_ptr<std::remove_pointer_t<GLsync>, Delete> sync_{
        glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)};
};

}  // namespace springwater::gl
