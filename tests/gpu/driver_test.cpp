#include "gl/driver.h"

#include <cstdlib>

#include "core/error.h"
#include "gpu/stage.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Makes the driver seem to have the shortest buffer textures that the standard allows.
void short_texels(GLenum name, GLint* value) {
    GLint64 real = 0;
    glGetInteger64v(name, &real);
    *value = name == GL_MAX_TEXTURE_BUFFER_SIZE ? 65'536 : static_cast<GLint>(real);
}

}  // namespace

TEST_CASE("the tests run on the driver that was asked for") {
    use_gl();
    const char* const asked = std::getenv("GALLIUM_DRIVER");
    const std::string name = gl::renderer_name();
    CAPTURE(name);
    CHECK((asked == nullptr ? !name.empty() : name.starts_with(asked)));
}

TEST_CASE("a draw that is still queued keeps what its storage buffer and its row of texels held") {
    use_gl();
    const Canvas first({256, 256});
    const Canvas second({256, 256});
    const gl::Program paint(std::array{sources_of({"output/encode.frag"}).front(),
                                       gl::ShaderSource{"paint.frag", R"(#version 450 core
        layout(std430, binding = 0) readonly buffer Stored { vec4 stored; };
        layout(binding = 0) uniform samplerBuffer row;
        out vec4 color;
        void main() { color = stored * texelFetch(row, 0); })"}});
    const gl::VertexArray no_attributes("no attributes");
    gl::Buffer<glsl::vec4> stored("stored");
    gl::TexelRow<glsl::vec4> row("row", GL_RGBA32F);
    const auto fill = [&](const Canvas& canvas, glsl::vec4 color) {
        stored.stream_as_storage(0, {&color, 1});
        row.stream_to(0, {&color, 1});
        const gl::RenderPass pass(no_attributes, canvas.picture(), gl::blend::replace);
        gl::cover_target();
    };
    paint.use();
    fill(first, {1, 0, 0, 1});
    fill(second, {0, 0, 1, 1});
    CHECK(count_pixels(first.read(), rgb(0xff0000)) == 256 * 256);
    CHECK(count_pixels(second.read(), rgb(0x0000ff)) == 256 * 256);
}

TEST_CASE("a frame owes nothing to the state that it finds, and nothing is drawn outside a pass") {
    Stage stage(scene_from("splash = [{}]\nbody = [{}]\nbackground.top_color = '#fff'"), {64, 36});
    const Image expected = stage.picture_at(0.2);
    stage.canvas = Canvas({64, 36});
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MIN);
    CHECK(stage.picture() == expected);

    gl::cover_target();
    CHECK(glGetError() == GL_INVALID_OPERATION);
}

TEST_CASE("a texture of integers is complete from the start, and stays so when it is bound") {
    use_gl();
    const gl::Texture sums("sums", {4, 4}, GL_R32UI);
    sums.bind(0);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        GLint value = 0;
        glGetTextureParameteriv(sums.name(), filter, &value);
        CHECK(value == GL_NEAREST);
    }
}

TEST_CASE("a driver's limit on buffer textures is kept to") {
    use_gl();
    // The limit is asked for as a renderer is made.
    const auto real = std::exchange(glad_glGetIntegerv, short_texels);
    Stage spray(scene_from("splash = [{droplets = 50000}]"), {32, 18});
    Stage fine(scene_from("pool = [{width = 1000, node_density = 100}]"), {32, 18});
    glad_glGetIntegerv = real;

    spray.player.seek(0.1);
    CHECK(spray.renderer.droplets().window().size() == 65'536 / 2);
    CHECK_THROWS_AS(fine.picture(), SystemError);
}

}  // namespace springwater::test
