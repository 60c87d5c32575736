#include "gl/headless.h"
#include "gl/window.h"

namespace springwater::gl {

/// Windows gives a context only to a window, so there is one that is never shown.
class HeadlessContext::Connection {
    Window window_{Window::Hidden{}};
};

HeadlessContext::HeadlessContext() : connection_(std::make_shared<Connection>()) {}

}  // namespace springwater::gl
