#include "gl/driver.h"
#include "gl/window.h"

namespace springwater::gl {

// Windows gives a context only to a window, so there is one that is never shown.
HeadlessContext::HeadlessContext() : owner_(std::make_shared<Window>(Window::Hidden{})) {}

}  // namespace springwater::gl
