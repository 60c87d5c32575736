#pragma once

#include <cstdint>
#include <vector>

#include "render/body_pass.h"
#include "render/crown_pass.h"
#include "render/draw_item.h"
#include "render/imprint_pass.h"
#include "render/noise.h"
#include "render/pass_timer.h"
#include "render/passes.h"
#include "render/ribbon_pass.h"

namespace springwater {

/// The frame that motion vectors lead to.
struct NextFrame {
    const Frame& frame;
    Camera camera;
    double interval = 0;  ///< The scene's seconds until it.
    double scale = 1;     ///< The share of the picture that the longest vector stands for.
};

/// Draws frames, and keeps the droplets of the ticks that lead to them. It needs a current GL
/// context all its life.
class Renderer final : public TickListener {
public:
    /// See DropletField for `droplet_limit`.
    explicit Renderer(std::shared_ptr<Programs> programs = std::make_shared<Programs>(),
                      std::size_t droplet_limit = DropletField::default_limit);

    void on_tick(const TickReport& report) override;
    void on_jump() override { droplets_.clear(); }

    /// The canvas gets its picture with the last of the exposures. Only motion vectors need
    /// `next_frame`.
    void draw(const Frame& frame, Canvas& canvas, Camera camera, RenderOptions options = {},
              Exposure exposure = {}, const NextFrame* next_frame = nullptr);
    /// The same, but it may give up if a program is still being compiled. It then leaves the
    /// canvas's picture as it was, has the compiler start on all that the frame needs, and returns
    /// false.
    bool draw(Unready unready, const Frame& frame, Canvas& canvas, Camera camera,
              RenderOptions options = {}, Exposure exposure = {},
              const NextFrame* next_frame = nullptr);

    const Programs& programs() const { return *resources_.programs; }
    DropletField& droplets() { return droplets_; }

    /// On a software driver, timing makes each pass wait for the one before.
    void time_passes(bool on);
    /// Of a recent frame, with the ticks that led to it. Empty unless they are being timed.
    std::span<const PassTime> pass_times() const { return timer_.times(); }

private:
    void draw_items(const DrawContext& context, RenderOptions options, bool has_headroom);
    void upload(const DrawContext& context, glsl::View motion);
    void sort_items(const Frame& frame, RenderOptions options);
    void list_quads(const DrawContext& context);
    void draw_item(const DrawContext& context, const DrawItem& item, Part part);
    void draw_pool(const DrawContext& context, std::size_t index, Part part);
    Spray spray_of(const DrawContext& context, std::size_t pool) const;
    void merge_sprays(const DrawContext& context, const DrawItem& item);

    PassTimer timer_;
    Surfaces surfaces_;
    PassResources resources_;
    DropletField droplets_;
    Noise noise_;
    gl::Uniforms view_{"view", glsl::view_binding};

    DropletPass droplet_pass_;
    CrownPass crown_pass_;
    ImprintPass imprint_pass_;
    RibbonPass ribbon_pass_;
    BodyPass body_pass_;

    CrownShape traced_;
    std::vector<PoolView> pool_views_;
    std::vector<DrawItem> items_;
};

}  // namespace springwater
