#include "render/splat.h"

#include <algorithm>

#include "render/crowd.h"

namespace springwater {

static_assert(glsl::droplets_per_group < 256, "droplets/by_length.glsl counts them in bytes");

void Splat::sum(const Spray& spray, std::span<const gl::Serials> runs, bool picked,
                glsl::DropletPass uniforms) {
    const DrawContext& context = spray.context;
    batches_.clear();
    for (const gl::Serials run : runs) {
        for (gl::Serial first = run.first; first < run.end; first += glsl::droplets_per_group)
            batches_.emplace_back(first, run.end - first);
    }
    batch_row_.stream_to(glsl::list_unit, batches_);
    spray.field.bind();

    const gl::Target& sums = context.targets.sums();
    glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT);  // The last splat's atomics come first.
    sums.clear();
    glBindImageTexture(glsl::sums_image, sums.name(), 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);
    glsl::Features features = spray.placed({.solid = uniforms.color.a > 0.5F});
    constexpr std::size_t most_groups = 65'535;
    for (std::size_t first = 0; first < batches_.size(); first += most_groups) {
        uniforms.first_batch = static_cast<glsl::uint>(first);
        spray.set_uniforms(uniforms);
        if (context.use("droplets/splat.comp", features))
            glDispatchCompute(static_cast<GLuint>(std::min(most_groups, batches_.size() - first)),
                              1, 1);
    }
    uniforms.first_batch = 0;
    spray.set_uniforms(uniforms);
    if (picked) {
        features.crowd = true;
        if (context.use("droplets/splat.comp", features)) Crowd::dispatch_picked();
    }
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    sums.bind(glsl::picture_unit);
}

}  // namespace springwater
