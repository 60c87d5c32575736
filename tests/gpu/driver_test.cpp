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

TEST_CASE("a draw that is still queued keeps what its storage buffer held") {
    use_gl();
    const Canvas first({256, 256});
    const Canvas second({256, 256});
    const gl::Texture light("light", Image({256, 256}));
    const gl::Program quantise = compile("output/palette.frag");
    const gl::VertexArray no_attributes("no attributes");
    gl::Uniforms uniforms("pass", glsl::pass_binding);
    gl::Buffer<glsl::vec4> palette("palette");
    const auto fill = [&](const Canvas& canvas, glsl::vec4 color) {
        palette.stream({&color, 1});
        palette.bind_as_storage(glsl::palette_binding);
        const gl::RenderPass pass(no_attributes, canvas.picture(), gl::blend::replace);
        gl::cover_target();
    };
    light.bind(glsl::picture_unit);
    uniforms.set(glsl::PalettePass{.count = 1});
    quantise.use();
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
