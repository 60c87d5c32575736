#include "gl/driver.h"

#include <fmt/format.h>

#include "core/error.h"
#include "io/os.h"

namespace springwater::gl {
namespace {

void GLAD_API_PTR report(GLenum /*source*/, GLenum /*type*/, GLuint /*id*/, GLenum /*severity*/,
                         GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
    std::fputs(fmt::format("OpenGL error: {}\n", message).c_str(), stderr);
}

}  // namespace

void start_driver(GLADloadfunc find_function) {
    if (gladLoadGL(find_function) < GLAD_MAKE_VERSION(4, 5)) no_suitable_driver("it is too old");
    // The standard lets a driver offer none, though every current one has 8 or more.
    GLint blocks = 0;
    glGetIntegerv(GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS, &blocks);
    if (blocks < 4) no_suitable_driver("its vertex shaders cannot read storage buffers");

    glEnable(GL_DEBUG_OUTPUT);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_FALSE);
    glDebugMessageControl(GL_DEBUG_SOURCE_API, GL_DEBUG_TYPE_ERROR, GL_DONT_CARE, 0, nullptr,
                          GL_TRUE);
    glDebugMessageCallback(report, nullptr);
}

void no_suitable_driver(std::string_view detail) {
    throw SystemError("OpenGL 4.5 is not available ({}); {}", detail, os::driver_advice());
}

void throw_if_failed() {
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR) return;
    if (error == GL_OUT_OF_MEMORY)
        throw SystemError("the graphics driver ran out of memory; use a smaller size");
    throw SystemError("the graphics driver reported error {:#x}", error);
}

std::string renderer_name() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

bool is_software() {
    const std::string name = renderer_name();
    // Zink's name holds that of the Vulkan driver under it.
    return name.find("llvmpipe") != std::string::npos || name.starts_with("softpipe");
}

}  // namespace springwater::gl
