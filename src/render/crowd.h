#pragma once

#include <vector>

#include "render/spray.h"

namespace springwater {

/// A texel for each of a crowd's cells.
struct CrowdGrids {
    gl::Target cells{"crowd cells", {glsl::crowd_cells, glsl::crowd_cells}, GL_R32UI};
    gl::Target density{"crowd density", cells.size(), GL_RG16F};
    gl::Target blur{"crowd blur", cells.size(), GL_R16F};
};

/// Parts a dense spray into the droplets that must be drawn one by one, and a blur that stands for
/// the rest. shaders/crowd/crowd.glsl has the method. Nothing comes back from the GPU.
class Crowd {
public:
    /// Whether a burst joins it. A smaller one would leave most of a work group idle.
    static bool takes(gl::Serials burst) { return burst.size() >= 128; }

    /// Takes a spray's large bursts, for its droplets that merge or for the others, and sets the
    /// uniforms' cell and crowding. False if they are too few for a crowd.
    bool gather(const Spray& spray, bool merging, glsl::DropletPass& uniforms);
    std::size_t size() const { return size_; }

    /// It leaves the blur and the list of the picked bound, for the `crowd` variants and their
    /// indirect draw or dispatch. Both are good within `pixels`.
    void part(const Spray& spray, glsl::DropletPass uniforms, gl::Region pixels);

    static void dispatch_picked() { glDispatchComputeIndirect(offsetof(glsl::Picked, groups_x)); }
    /// As quads, inside the caller's pass.
    void draw_picked(const Spray& spray) const;

private:
    /// They are all of one burst.
    void add(gl::Serials droplets);

    bool merging_ = false;
    std::size_t size_ = 0;
    std::vector<glsl::uvec4> batches_;
    std::vector<glsl::uint> zeros_;
    gl::TexelRow<glsl::uvec4> batch_row_{"crowd batches", GL_RGBA32UI};
    gl::TexelRow<glsl::uvec2> votes_{"crowd votes", GL_RG32UI};
    gl::TexelRow<glsl::uint> tallies_{"crowd tallies", GL_R32UI};
    gl::TexelRow<glsl::uint> masks_{"crowd masks", GL_R32UI};
    gl::TexelRow<glsl::uvec2> picked_{"picked droplets", GL_RG32UI};
    std::optional<CrowdGrids> grids_;  ///< Made for the first crowd.
};

}  // namespace springwater
