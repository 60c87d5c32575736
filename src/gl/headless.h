#pragma once

#include <memory>

namespace springwater::gl {

/// An OpenGL 4.5 context that needs no display, current on this thread while it lives.
class HeadlessContext {
public:
    /// Prefers a GPU to a software driver. Throws SystemError.
    HeadlessContext();

private:
    class Connection;
    std::shared_ptr<Connection> connection_;
};

}  // namespace springwater::gl
