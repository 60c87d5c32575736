#include "gl/program.h"

#include <array>

#include "core/error.h"
#include "gl/driver.h"
#include "io/text.h"

namespace springwater::gl {
namespace {

GLenum stage_of(std::string_view path) {
    if (path.ends_with(".vert")) return GL_VERTEX_SHADER;
    return path.ends_with(".frag") ? GL_FRAGMENT_SHADER : GL_COMPUTE_SHADER;
}

[[noreturn]] void reject(std::string_view path, GLuint name, PFNGLGETSHADERINFOLOGPROC read_log) {
    std::array<char, 2048> log{};
    read_log(name, static_cast<GLsizei>(log.size()), nullptr, log.data());
    throw SystemError("the driver ({}) rejected {}; update it, or report this: {}", renderer_name(),
                      path, trimmed(log.data()));
}

void attach(GLuint program, const ShaderSource& source) {
    const GLuint shader = glCreateShader(stage_of(source.path));
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It now lasts as long as the program.
    const char* const text = source.text.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) reject(source.path, shader, glGetShaderInfoLog);
}

}  // namespace

Program::Program(std::span<const ShaderSource> stages) : object_(stages.back().path) {
    for (const ShaderSource& stage : stages) attach(object_.name(), stage);
    glLinkProgram(object_.name());
    GLint linked = GL_FALSE;
    glGetProgramiv(object_.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) reject(stages.back().path, object_.name(), glGetProgramInfoLog);
}

}  // namespace springwater::gl
