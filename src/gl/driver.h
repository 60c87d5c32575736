#pragma once

#include <glad/gl.h>

#include <memory>
#include <string>
#include <string_view>

namespace springwater::gl {

/// Loads OpenGL's functions for the current context, and has the driver report misuse on standard
/// error. Throws SystemError if the context is not good enough.
void start_driver(GLADloadfunc find_function);

/// Throws the SystemError that says how to get OpenGL 4.5.
[[noreturn]] void no_suitable_driver(std::string_view detail);

/// Throws SystemError if any GL call has failed since the last check.
void throw_if_failed();

std::string renderer_name();

/// Whether the driver draws on the processor, with no GPU.
bool is_software();

/// Whether it is Mesa's usual software driver itself, and not Zink on top of one.
inline bool is_llvmpipe() {
    return renderer_name().starts_with("llvmpipe");
}

/// An OpenGL 4.5 context that needs no display, current on this thread while it lives.
class HeadlessContext {
public:
    /// Prefers a GPU to a software driver. Throws SystemError.
    HeadlessContext();

private:
    std::shared_ptr<void> owner_;  ///< What the context lasts as long as: a display or a window.
};

}  // namespace springwater::gl
