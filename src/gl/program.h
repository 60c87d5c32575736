#pragma once

#include <span>
#include <string>

#include "gl/object.h"

namespace springwater::gl {

/// A shader. The extension of its path says which stage it is.
struct ShaderSource {
    std::string_view path;
    std::string text;
};

class Program {
public:
    /// Compiles and links them. Throws SystemError with the driver's log.
    explicit Program(std::span<const ShaderSource> stages);

    void use() const { glUseProgram(object_.name()); }

private:
    Object<GL_PROGRAM> object_;
};

}  // namespace springwater::gl
