#pragma once

#include <vector>

#include "frame/frame.h"
#include "render/droplet_field.h"
#include "render/footprint.h"
#include "render/paint_pass.h"
#include "render/picture_cache.h"
#include "render/splat_pass.h"

namespace springwater {

/// Draws the droplets of one pool or source, straight from the ring. Each burst goes to quads or to
/// the splat, by rules that depend only on the moment and not on how it was reached.
class DropletPass {
public:
    struct Spray {
        const DropletField& field;
        const Frame& frame;
        const SprayLook& look;
        const View& view;
    };

    /// Those that are drawn one by one: all, or only the mist if the rest merge.
    void draw_separate(const Spray& spray, RenderTargets& targets, PictureCache& pictures);

    /// Adds where the soft weights of those that merge may show. False if that is nowhere.
    static bool mark_field(const Spray& spray, Range surface, Footprint& footprint);
    void draw_field(const Spray& spray);

private:
    void draw_quads(const Spray& spray, bool field);

    gl::Variants shaders_{"droplets/draw.vert", "droplets/draw.frag"};
    gl::Uniforms<glsl::DropletPass> uniforms_{"droplet pass", glsl::pass_binding};
    Quads quads_;
    SplatPass splat_;
    PaintPass paint_;

    std::vector<gl::Serials> as_quads_;
    std::vector<gl::Serials> as_splat_;
    std::vector<GLint> firsts_;
    std::vector<GLsizei> counts_;
};

}  // namespace springwater
