#pragma once

#include <vector>

#include "gl/ring.h"
#include "render/draw_context.h"

namespace springwater {

/// Parts a dense spray into the droplets that must be drawn one by one, and a blur that stands for
/// the rest. shaders/crowd/crowd.glsl has the method. Nothing comes back from the GPU.
class Crowd {
public:
    /// A smaller burst would leave most of a work group idle.
    static constexpr std::size_t smallest_burst = 128;

    /// The least side of a cell in this view, in pixels.
    static int finest_cell(const View& view);

    void clear();
    /// They are all of one burst.
    void add(gl::Serials droplets);
    std::size_t size() const { return size_; }

    /// The droplets' rings and the pass's uniforms must be bound. It leaves the blur and the list
    /// of the picked bound, for the `crowd` variants and their indirect draw or dispatch. Both
    /// are good within `pixels`, which the uniforms must have as their `area`.
    void part(const DrawContext& context, glsl::Features features, int cell, gl::Region pixels);

    static void dispatch_picked() { glDispatchComputeIndirect(offsetof(glsl::Picked, groups_x)); }
    static void draw_picked();

private:
    std::size_t size_ = 0;
    std::vector<glsl::uvec4> batches_;
    std::vector<glsl::uint> zeros_;
    gl::TexelRow<glsl::uvec4> batch_row_{"crowd batches", GL_RGBA32UI};
    gl::TexelRow<glsl::uvec2> votes_{"crowd votes", GL_RG32UI};
    gl::TexelRow<glsl::uint> tallies_{"crowd tallies", GL_R32UI};
    gl::TexelRow<glsl::uint> masks_{"crowd masks", GL_R32UI};
    gl::TexelRow<glsl::uvec2> picked_{"picked droplets", GL_RG32UI};
    gl::Target cells_{"crowd cells", {glsl::crowd_cells, glsl::crowd_cells}, GL_R32UI};
    gl::Target density_{"crowd density", cells_.size(), GL_RG16F};
    gl::Target blur_{"crowd blur", cells_.size(), GL_R16F};
};

}  // namespace springwater
