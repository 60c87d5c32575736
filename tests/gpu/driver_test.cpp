#include "gl/driver.h"

#include <cstdlib>

#include "core/error.h"
#include "gpu/stage.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Makes the driver seem to have the shortest buffer textures that the standard allows.
class ShortTexels {
public:
    ShortTexels() {
        use_gl();
        real() = std::exchange(glad_glGetIntegerv, [](GLenum name, GLint* value) {
            real()(name, value);
            if (name == GL_MAX_TEXTURE_BUFFER_SIZE) *value = 65'536;
        });
    }
    ~ShortTexels() { glad_glGetIntegerv = real(); }
    ShortTexels(const ShortTexels&) = delete;
    ShortTexels& operator=(const ShortTexels&) = delete;
    ShortTexels(ShortTexels&&) = delete;
    ShortTexels& operator=(ShortTexels&&) = delete;

private:
    static PFNGLGETINTEGERVPROC& real() {
        static PFNGLGETINTEGERVPROC function = nullptr;
        return function;
    }
};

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
    const gl::Program quantise("common/full_screen.vert", "output/palette.frag");
    gl::Uniforms<glsl::PalettePass> uniforms("pass", glsl::pass_binding);
    gl::Buffer<glsl::vec4> palette("palette");
    const auto fill = [&](const Canvas& canvas, glsl::vec4 color) {
        palette.stream({&color, 1});
        palette.bind_as_storage(glsl::palette_binding);
        canvas.picture().bind();
        Quads().cover_target();
    };
    light.bind(glsl::picture_unit);
    uniforms.set({.count = 1});
    quantise.use();
    fill(first, {1, 0, 0, 1});
    fill(second, {0, 0, 1, 1});
    CHECK(count_pixels(first.read(), rgb(0xff0000)) == 256 * 256);
    CHECK(count_pixels(second.read(), rgb(0x0000ff)) == 256 * 256);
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
    const ShortTexels limit;
    Stage spray(scene_from("splash = [{droplets = 50000}]"), {32, 18});
    spray.player.seek(0.1);
    CHECK(spray.renderer.droplets().window().size() == 65'536 / 2);

    Stage fine(scene_from("pool = [{width = 1000, node_density = 100}]"), {32, 18});
    CHECK_THROWS_AS(fine.picture(), SystemError);
}

}  // namespace springwater::test
