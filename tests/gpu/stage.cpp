#include "gpu/stage.h"

#include "gl/driver.h"
#include "support/test.h"

namespace springwater::test {

void use_gl() {
    // A static one would outlive the driver's own statics, and could then hang on its last frame.
    thread_local const gl::HeadlessContext context;
}

Stage::Stage(const Scene& scene, Size size) : RenderedPlayer(scene), canvas(size) {}

Stage::~Stage() {
    CHECK(glGetError() == GL_NO_ERROR);
}

Image Stage::picture() {
    draw(canvas);
    return canvas.read();
}

Image Stage::picture(Camera camera, RenderOptions options) {
    renderer.draw(player.frame(), canvas, camera, options);
    return canvas.read();
}

Image Stage::picture_at(double time) {
    player.seek(time);
    return picture();
}

Vec2 Stage::to_pixels(Vec2 point) const {
    const Size size = canvas.size();
    const Camera camera = camera_of(player.scene(), size.aspect());
    return Vec2(size.width, size.height) / 2.0 +
           (point - camera.center) * Vec2(1, -1) * (size.width / camera.width);
}

Vec2 Stage::centre_of(int x, int y) const {
    const Size size = canvas.size();
    const Camera camera = camera_of(player.scene(), size.aspect());
    return camera.center + Vec2(x + 0.5 - size.width / 2.0, size.height / 2.0 - y - 0.5) *
                               (camera.width / size.width);
}

Color Stage::color_at(const Image& image, Vec2 point) const {
    const Vec2 pixel = to_pixels(point);
    REQUIRE((pixel.x >= 0 && pixel.y >= 0 && pixel.x < image.size.width &&
             pixel.y < image.size.height));
    return image.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
}

std::vector<std::string> white_on_black(const std::vector<std::string>& more) {
    std::vector<std::string> all{"background.color=#000",     "pool.material=plain",
                                 "pool.look.color=#fff",      "pool.look.deep_color=#fff",
                                 "pool.look.line_color=#fff", "pool.look.line_width=0",
                                 "pool.droplets.amount=0"};
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

}  // namespace springwater::test
