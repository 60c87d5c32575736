#include "render/programs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/embedded.h"

namespace springwater {
namespace {

void make_constant(std::string& text, std::string_view declaration, std::string_view value) {
    const std::string uniform = fmt::format("uniform {};", declaration);
    if (const std::size_t at = text.find(uniform); at != std::string::npos)
        text.replace(at, uniform.size(), fmt::format("const {} = {};", declaration, value));
}

}  // namespace

std::vector<gl::ShaderSource> sources_of(ProgramFiles files) {
    std::vector<gl::ShaderSource> stages;
    for (const std::string_view path : {files.vertex, files.main}) {
        if (!path.empty())
            stages.push_back({path, std::string(find_embedded(shader_files(), path).value())});
    }
    return stages;
}

gl::Program compile(ProgramFiles files, RenderOutput output, glsl::Features features) {
    std::vector<gl::ShaderSource> stages = sources_of(files);
    for (gl::ShaderSource& stage : stages) {
        make_constant(stage.text, "uint writes", fmt::format("{}u", static_cast<int>(output)));
        make_constant(stage.text, "Features has",
                      fmt::format("Features({})", fmt::join(bits_of(features), ", ")));
    }
    return gl::Program(stages);
}

}  // namespace springwater
