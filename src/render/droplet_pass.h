#pragma once

#include <vector>

#include "render/crowd.h"
#include "render/splat.h"

namespace springwater {

/// Draws the droplets of one pool or source, straight from the ring. Each burst goes to quads, to
/// the splat or into a Crowd, by rules that depend only on the moment and not on how it was
/// reached.
class DropletPass {
public:
    /// Those that are drawn one by one: all, or only the mist if the rest merge.
    void draw_separate(const Spray& spray);

    /// Adds where the soft weights of those that merge may show. False if that is nowhere.
    static bool mark_field(const Spray& spray, Footprint& footprint);
    void draw_field(const Spray& spray, const Footprint& footprint);

    /// The beads of one wall's bursts. With `.merging`, those that lie within `crowned` add their
    /// weights to its field; without, the others are drawn as liquid. The pass is the caller's.
    void draw_beads(const Spray& spray, const Footprint& crowned, glsl::Features features);

private:
    void draw_quads(const Spray& spray, ProgramId program, glsl::Features features,
                    glsl::DropletPass uniforms);

    Crowd crowd_;
    Splat splat_;
    std::vector<gl::Serials> as_quads_ = with_room<gl::Serials>(256);
    std::vector<gl::Serials> as_splat_;
    std::vector<GLint> firsts_ = with_room<GLint>(256);
    std::vector<GLsizei> counts_ = with_room<GLsizei>(256);
};

}  // namespace springwater
