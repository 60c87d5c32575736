#include "gl/program.h"

#include <fmt/format.h>

#include <array>
#include <sstream>
#include <string>

#include "core/error.h"
#include "gl/driver.h"
#include "io/embedded.h"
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
    throw SystemError(fmt::format("the driver ({}) rejected {}; update it, or report this: {}",
                                  renderer_name(), path, trimmed(log.data())));
}

void attach(GLuint program, std::string_view path, std::string_view variant) {
    const std::optional<std::string_view> embedded = find_embedded(shader_files(), path);
    expect(embedded.has_value(), "a shader that was embedded");
    std::string source(*embedded);
    std::istringstream macros{std::string(variant)};
    for (std::string macro; macros >> macro;) {
        source.insert(source.find('\n') + 1, fmt::format("#define {}\n", macro));
    }

    const GLuint shader = glCreateShader(stage_of(path));
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It now lasts as long as the program.
    const char* const text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) reject(path, shader, glGetShaderInfoLog);
}

void link(GLuint program, std::string_view path) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) reject(path, program, glGetProgramInfoLog);
}

}  // namespace

Program::Program(std::string_view compute) : object_(compute) {
    attach(object_.name(), compute, {});
    link(object_.name(), compute);
}

Program::Program(std::string_view vertex, std::string_view fragment, std::string_view variant)
    : object_(fragment) {
    if (!vertex.empty()) attach(object_.name(), vertex, variant);
    attach(object_.name(), fragment, variant);
    link(object_.name(), fragment);
}

}  // namespace springwater::gl
