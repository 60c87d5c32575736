#include "render/splat_pass.h"

#include <algorithm>

namespace springwater {

static_assert(glsl::droplets_per_group < 256, "droplets/by_length.glsl counts them in bytes");

void SplatPass::draw(std::span<const gl::Serials> runs, glsl::DropletPass uniforms, gl::Region area,
                     RenderTargets& targets) {
    uniforms.area = {area.x, area.y, area.x + area.size.width, area.y + area.size.height};
    stretches_.clear();
    for (const gl::Serials run : runs) {
        for (gl::Serial first = run.first; first < run.end; first += glsl::droplets_per_group)
            stretches_.emplace_back(first, run.end - first);
    }
    stretch_buffer_.stream(stretches_);
    stretch_buffer_.bind_as_storage(glsl::stretches_binding);

    const gl::Texture& sums = targets.sums();
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);  // The last splat's atomics come first.
    sums.clear();
    glBindImageTexture(glsl::sums_image, sums.name(), 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);
    splat_.use({{"SOLID", uniforms.color.a > 0.5F}});
    constexpr std::size_t most_groups = 65'535;
    for (std::size_t first = 0; first < stretches_.size(); first += most_groups) {
        uniforms.first_stretch = static_cast<glsl::uint>(first);
        uniforms_.set(uniforms);
        glDispatchCompute(static_cast<GLuint>(std::min(most_groups, stretches_.size() - first)), 1,
                          1);
    }
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);

    sums.bind(glsl::picture_unit);
    resolve_.use();
    const gl::Scissor scissor(area);
    quads_.cover_target();
}

}  // namespace springwater
