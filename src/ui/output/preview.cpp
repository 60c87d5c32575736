#include "ui/output/preview.h"

#include <algorithm>

namespace springwater::ui {

void Preview::update(Renderer& renderer, const Frame& frame, const Request& request, double share,
                     double now, bool always) {
    constexpr double settling = 0.3;
    moved_ = drawn_ != request;
    if (moved_) changed_at_ = now;
    const bool settled = is_draft_ && now - changed_at_ >= settling;
    if (!always && !moved_ && !settled) return;
    // Pixel art is small already, and its blocks must not change size.
    is_draft_ = moved_ && share < 1 && frame.scene.style.mode != StyleMode::pixel;
    const auto scaled = [&](int side) {
        return is_draft_ ? std::max(1, static_cast<int>(std::lround(side * share))) : side;
    };
    const Size size{scaled(request.size.width), scaled(request.size.height)};
    std::optional<Canvas>& canvas = is_draft_ ? draft_ : full_;
    drawn_ = request;
    if (!canvas || canvas->size() != size) canvas.emplace(size);
    renderer.draw(frame, *canvas, request.camera, request.options);
}

const gl::Texture* Preview::picture() const {
    const std::optional<Canvas>& canvas = is_draft_ ? draft_ : full_;
    return canvas ? &canvas->picture() : nullptr;
}

}  // namespace springwater::ui
