#pragma once

#include <string_view>

#include "gl/object.h"

namespace springwater::gl {

class Program {
public:
    /// These link the embedded shaders with these paths under shaders/, and throw SystemError with
    /// the driver's log. Each word of `variant` is defined as a macro. With no `vertex`, the other
    /// is a compute shader.
    explicit Program(std::string_view compute);
    Program(std::string_view vertex, std::string_view fragment, std::string_view variant = {});

    void use() const { glUseProgram(object_.name()); }

private:
    Object<GL_PROGRAM> object_;
};

}  // namespace springwater::gl
