#pragma once

#include <vector>

#include "render/crowd.h"
#include "render/draw_context.h"
#include "render/droplet_field.h"
#include "render/pool_view.h"

namespace springwater {

/// Draws the droplets of one pool or source, straight from the ring. Each burst goes to quads, to
/// the splat or into a Crowd, by rules that depend only on the moment and not on how it was
/// reached.
class DropletPass {
public:
    struct Spray {
        const DropletField& field;
        const SprayLook& look;
        const DrawContext& context;
        std::span<const PoolView> pools;
    };

    /// Those that are drawn one by one: all, or only the mist if the rest merge.
    void draw_separate(const Spray& spray);

    /// Adds where the soft weights of those that merge may show, over a surface that is nowhere
    /// lower than `trough` from its level. False if that is nowhere.
    static bool mark_field(const Spray& spray, double trough, Footprint& footprint);
    void draw_field(const Spray& spray, const Footprint& footprint);

    /// The beads of one wall's bursts. With `.merging`, those that lie within `crowned` add their
    /// weights to its field; without, the others are drawn as liquid. The pass is the caller's.
    void draw_beads(const Spray& spray, const Footprint& crowned, glsl::Features features);

private:
    void draw_quads(const Spray& spray, ProgramId program, glsl::Features features,
                    glsl::DropletPass uniforms);
    static void draw_picked(const Spray& spray, glsl::Features features);
    /// Puts the large bursts in the crowd. False if they are too few for one.
    bool gather_crowd(const Spray& spray, bool merging, glsl::DropletPass& uniforms);
    void part_crowd(const Spray& spray, bool merging, glsl::DropletPass uniforms, gl::Region area);
    void splat(const Spray& spray, glsl::DropletPass uniforms, bool picked);

    gl::Uniforms uniforms_{"spray", glsl::spray_binding};
    Crowd crowd_;
    std::vector<gl::Serials> as_quads_ = with_room<gl::Serials>(256);
    std::vector<gl::Serials> as_splat_;
    std::vector<GLint> firsts_ = with_room<GLint>(256);
    std::vector<GLsizei> counts_ = with_room<GLsizei>(256);
    std::vector<glsl::uvec2> batches_;  ///< One for each of the splat's work groups.
    gl::TexelRow<glsl::uvec2> batch_row_{"splat batches", GL_RG32UI};
};

}  // namespace springwater
