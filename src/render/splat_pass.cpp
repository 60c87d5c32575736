#include "render/splat_pass.h"

#include <algorithm>

namespace springwater {

static_assert(glsl::droplets_per_group < 256, "droplets/by_length.glsl counts them in bytes");

void SplatPass::draw(const DrawContext& context, std::span<const gl::Serials> runs,
                     glsl::DropletPass uniforms, gl::Region area) {
    uniforms.area = {area.x, area.y, area.x + area.size.width, area.y + area.size.height};
    batches_.clear();
    for (const gl::Serials run : runs) {
        for (gl::Serial first = run.first; first < run.end; first += glsl::droplets_per_group)
            batches_.emplace_back(first, run.end - first);
    }
    batch_buffer_.stream(batches_);
    batch_buffer_.bind_as_storage(glsl::batches_binding);

    const gl::Texture& sums = context.targets.sums();
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);  // The last splat's atomics come first.
    sums.clear();
    glBindImageTexture(glsl::sums_image, sums.name(), 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);
    context.use("droplets/splat.comp", {.solid = uniforms.color.a > 0.5F});
    constexpr std::size_t most_groups = 65'535;
    for (std::size_t first = 0; first < batches_.size(); first += most_groups) {
        uniforms.first_batch = static_cast<glsl::uint>(first);
        context.set_uniforms(uniforms);
        glDispatchCompute(static_cast<GLuint>(std::min(most_groups, batches_.size() - first)), 1,
                          1);
    }
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);

    sums.bind(glsl::picture_unit);
    const auto pass = context.begin(context.targets.light(), gl::blend::over, area);
    context.use("droplets/resolve.frag");
    gl::cover_target();
}

}  // namespace springwater
