#include "render/crowd.h"

#include <algorithm>

namespace springwater {

static_assert(sizeof(glsl::Picked) == glsl::picked_header * sizeof(glsl::uvec2));

static_assert(glsl::crowd_cells <= 512, "a vote has nine bits for each");

int Crowd::finest_cell(const View& view) {
    // A filtered read goes up to two cells past the picture's last.
    const int longest = std::max(view.size.width, view.size.height);
    return std::max(glsl::least_cell, 1 + longest / (glsl::crowd_cells - 3));
}

void Crowd::clear() {
    size_ = 0;
    batches_.clear();
}

void Crowd::add(gl::Serials droplets) {
    for (gl::Serial first = droplets.first; first < droplets.end; first += glsl::crowd_batch) {
        const std::size_t count = std::min<std::size_t>(droplets.end - first, glsl::crowd_batch);
        batches_.emplace_back(first, count, size_, 0);
        size_ += count;
    }
}

void Crowd::part(const DrawContext& context, glsl::Features features, int cell, gl::Region pixels) {
    const auto groups = static_cast<GLuint>(batches_.size());
    const auto run = [&](ProgramId program, glsl::Features variant = {}) {
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        if (context.use(program, variant)) glDispatchCompute(groups, 1, 1);
    };
    // The last crowd's writes come first.
    glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
    cells_.clear();
    zeros_.resize(groups + groups / glsl::batches_in_block + 1);
    tallies_.stream(zeros_);
    votes_.reserve(size_);
    masks_.reserve(std::size_t{groups} * glsl::crowd_lanes);
    picked_.reserve(glsl::picked_header + size_);
    batch_row_.stream_to(glsl::list_unit, batches_);
    votes_.bind_as_image(glsl::votes_image);
    tallies_.bind_as_image(glsl::tallies_image);
    masks_.bind_as_image(glsl::masks_image);
    picked_.bind_as_image(glsl::picked_image);
    glBindImageTexture(glsl::sums_image, cells_.name(), 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);

    // With room for the filters that read them.
    constexpr int margin = 3;
    const gl::Region used = gl::Region{pixels.x / cell - margin,
                                       pixels.y / cell - margin,
                                       {pixels.size.width / cell + 2 * margin + 1,
                                        pixels.size.height / cell + 2 * margin + 1}}
                                .within(cells_.whole());
    const auto read_cells = [&](ProgramId program, const gl::Target& result) {
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
        const auto pass = context.begin(result, gl::blend::replace, used);
        cells_.bind(glsl::picture_unit);
        if (context.use(program, {.merging = features.merging})) gl::cover_target();
        result.bind(glsl::crowd_unit);
    };
    run("crowd/gather.comp", features);
    read_cells("crowd/density.frag", density_);
    glBindImageTexture(glsl::density_image, density_.name(), 0, GL_FALSE, 0, GL_READ_ONLY,
                       GL_RG16F);
    run("crowd/pick.comp");
    run("crowd/list.comp");
    read_cells("crowd/blur.frag", blur_);

    glMemoryBarrier(GL_COMMAND_BARRIER_BIT);
    picked_.bind(glsl::picked_unit);
    picked_.bind_as_commands(GL_DISPATCH_INDIRECT_BUFFER);
    picked_.bind_as_commands(GL_DRAW_INDIRECT_BUFFER);
}

void Crowd::draw_picked() {
    // OpenGL takes the offset as a pointer.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    glDrawArraysIndirect(GL_TRIANGLES, reinterpret_cast<void*>(offsetof(glsl::Picked, vertices)));
}

}  // namespace springwater
