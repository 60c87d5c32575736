#pragma once

#include <memory>

namespace springwater::gl {

/// An OpenGL 4.5 context that needs no display, current on this thread while it lives.
class HeadlessContext {
public:
    /// Prefers a GPU to a software driver. Throws SystemError.
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    HeadlessContext(HeadlessContext&&) = delete;
    HeadlessContext& operator=(HeadlessContext&&) = delete;

private:
    class Connection;
    std::unique_ptr<Connection> connection_;
};

}  // namespace springwater::gl
