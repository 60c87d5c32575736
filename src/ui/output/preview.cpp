#include "ui/output/preview.h"

#include <algorithm>

namespace springwater::ui {
namespace {

/// Undoes the changes that call for other shaders, and leaves the rest.
void keep_effects_of(const Look& before, Look& look) {
    for (double Look::* const effect :
         {&Look::absorption, &Look::refraction, &Look::reflection, &Look::sheen, &Look::shafts,
          &Look::caustics, &Look::motes, &Look::crust, &Look::highlight, &Look::foam, &Look::band,
          &Look::glow, &Look::embers, &Look::fumes}) {
        if ((before.*effect > 0) != (look.*effect > 0)) look.*effect = before.*effect;
    }
    look.texture = before.texture;
    look.texture_mapping = before.texture_mapping;
}

}  // namespace

void Preview::update(Renderer& renderer, const Frame& frame, const Request& request, double share,
                     double now, bool always) {
    constexpr double settling = 0.3;
    moved_ = drawn_ != request;
    if (moved_) changed_at_ = now;
    const bool settled = is_draft_ && now - changed_at_ >= settling;
    const bool may_be_ready = state_ == State::current ||
                              renderer.programs().pending() != pending_ || pending_ == 0 ||
                              !drawn_ || drawn_->revision != request.revision;
    if (!always && !moved_ && !settled && (state_ == State::current || !may_be_ready)) return;

    // Pixel art is small already, and its blocks must not change size.
    is_draft_ = moved_ && share < 1 && frame.scene.style.mode != StyleMode::pixel;
    const auto scaled = [&](int side) {
        return is_draft_ ? std::max(1, static_cast<int>(std::lround(side * share))) : side;
    };
    drawn_ = request;
    state_ = State::current;  // What fails is not tried again until something changes.
    Canvas& canvas = canvas_for({scaled(request.size.width), scaled(request.size.height)});
    // The first picture's few shaders go ahead of all that its effects need.
    const bool first = shown_ == nullptr && !style_;
    if (!first && may_be_ready &&
        renderer.draw(Unready::give_up, frame, canvas, request.camera, request.options)) {
        note_look(frame.scene);
        shown_ = &canvas;
        renderer.droplets().prepare_programs();
        return;
    }
    const bool drawn = draw_with_older_effects(renderer, frame, canvas);
    if (drawn) shown_ = &canvas;
    state_ = drawn && style_ ? State::older_effects : State::stalled;
    pending_ = renderer.programs().pending();
}

Canvas& Preview::canvas_for(Size size) {
    std::optional<Canvas>& canvas = is_draft_ ? draft_ : full_;
    if (canvas && canvas->size() == size) return *canvas;
    if (canvas && shown_ == &*canvas) shown_ = nullptr;
    return canvas.emplace(size);
}

bool Preview::draw_with_older_effects(Renderer& renderer, const Frame& frame,
                                      Canvas& canvas) const {
    Scene older = frame.scene;
    if (style_ && style_->mode != older.style.mode) older.style = *style_;
    for (std::size_t pool = 0; pool < older.pools.size(); ++pool) {
        Look& look = older.pools[pool].look;
        // A pool that is new has none yet, but for absorption, which is most of its colour.
        keep_effects_of(pool < looks_.size() ? looks_[pool] : Look{.absorption = look.absorption},
                        look);
    }
    const Request& request = drawn_.value();
    return renderer.draw(Unready::give_up, frame.of(older), canvas, request.camera,
                         request.options);
}

void Preview::note_look(const Scene& scene) {
    style_ = scene.style;
    looks_.resize(scene.pools.size());
    std::ranges::transform(scene.pools, looks_.begin(), &PoolDef::look);
}

}  // namespace springwater::ui
