#include "ui/output/preview.h"

#include <algorithm>
#include <array>

namespace springwater::ui {
namespace {

constexpr std::array shares{1.0, 0.75, 0.5, 0.35};

}  // namespace

double Resolution::share() const {
    return shares.at(step_);
}

void Resolution::note(double seconds) {
    constexpr double too_slow = 0.05;
    constexpr double comfortable = 0.04;
    // A median, since a new size, a seek or a new shader makes one frame slow.
    constexpr std::size_t judged = 7;
    recent_.push_back(seconds);
    if (recent_.size() < judged) return;
    std::ranges::sort(recent_);
    const double usual = recent_[judged / 2];
    recent_.clear();
    const auto expected_at = [usual, own = share()](std::size_t step) {
        return usual * std::pow(shares.at(step) / own, 2);
    };
    while (step_ + 1 < shares.size() && expected_at(step_) > too_slow) ++step_;
    while (step_ > 0 && expected_at(step_ - 1) < comfortable) --step_;
}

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
    return canvas ? &canvas->picture().texture() : nullptr;
}

}  // namespace springwater::ui
