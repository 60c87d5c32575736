#include "render/programs.h"

#include "gpu/stage.h"
#include "io/embedded.h"
#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Compiles and links them with the reference compiler.
Outcome validate(const std::vector<gl::ShaderSource>& stages) {
    const Sandbox sandbox;
    Arguments command{"glslangValidator", "-l"};
    for (const gl::ShaderSource& stage : stages) {
        command.push_back(to_utf8(sandbox / to_utf8(Path(stage.path).filename())));
        write_file(command.back(), stage.text);
    }
    return run(command);
}

}  // namespace

TEST_CASE("every program is valid in all its variants, and every shader is in a program") {
    for (const ProgramFiles files : all_programs) {
        const Outcome outcome = validate(sources_of(files));
        CAPTURE(files.main, outcome.output);
        CHECK(outcome.status == 0);
    }
    for (const EmbeddedFile& file : shader_files()) {
        CAPTURE(file.name);
        CHECK(std::ranges::any_of(all_programs, [&](ProgramFiles files) {
            return files.main == file.name || files.vertex == file.name;
        }));
    }
}

TEST_CASE("validation finds a fault that only one variant has") {
    const auto with_line = [](const std::string& line) {
        std::vector<gl::ShaderSource> stages = sources_of({"water/deep.frag", "water/rect.vert"});
        std::string& text = stages.back().text;
        text.insert(text.rfind('}'), line);
        return validate(stages).status;
    };
    CHECK(with_line("if (has.crust && writes == output_normals) light = vec4(1.0);") == 0);
    CHECK(with_line("if (has.crust && writes == output_normals) light = vec3(1.0);") != 0);
    CHECK(with_line("if (has.crusts) light = vec4(1.0);") != 0);
}

TEST_CASE("the driver takes every program with all its features on, as constants") {
    use_gl();
    FeatureBits all{};
    all.fill(true);
    for (const ProgramFiles files : all_programs) {
        CAPTURE(files.main);
        const gl::Program program(
            sources_of(files, RenderOutput::color, std::bit_cast<glsl::Features>(all)));
        program.use();
        GLint name = 0;
        glGetIntegerv(GL_CURRENT_PROGRAM, &name);
        CHECK(glGetUniformLocation(name, "writes") + glGetUniformLocation(name, "has.art") == -2);
    }
}

}  // namespace springwater::test
