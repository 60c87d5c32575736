#include "render/crowd.h"

#include <algorithm>

namespace springwater {

static_assert(sizeof(glsl::Picked) == glsl::picked_header * sizeof(glsl::uvec2));

static_assert(glsl::crowd_cells <= 512, "a vote has nine bits for each");

namespace {

/// From this many droplets a spray begins to be a crowd, and at twice as many it wholly is.
constexpr double fewest_crowded = 20'000;
constexpr double fewest_merging_crowded = 8000;

/// The least side of a cell in this view, in pixels.
int finest_cell(const View& view) {
    // A filtered read goes up to two cells past the picture's last.
    const int longest = std::max(view.size.width, view.size.height);
    return std::max(glsl::least_cell, 1 + longest / (glsl::crowd_cells - 3));
}

}  // namespace

bool Crowd::gather(const Spray& spray, bool merging, glsl::DropletPass& uniforms) {
    const View& view = spray.context.view;
    if (!spray.can_be_summed()) return false;
    merging_ = merging;
    size_ = 0;
    batches_.clear();
    double radius = 0;
    spray.for_bursts([&](const LiveBurst& live, gl::Serials droplets) {
        if (!takes(droplets)) return;
        add(droplets);
        radius = std::max<double>(radius, live.burst.record.radius);
    });
    const double fewest = merging ? fewest_merging_crowded : fewest_crowded;
    const auto count = static_cast<double>(size_);
    if (count <= fewest) return false;

    // The blur's grain is about as coarse as the droplets that it stands for.
    radius *= merging ? 0.9 * glsl::merging_size(uniforms.merge, 0) : 2;
    if (!merging && (spray.look.merge > 0 || spray.look.beads)) radius *= glsl::mist_size;
    const int cell =
        std::max(finest_cell(view), static_cast<int>(std::min(radius / view.pixel() + 0.5, 64.0)));
    uniforms.cell = static_cast<float>(cell);
    uniforms.crowding = static_cast<float>(ramp(fewest, 2 * fewest, count));
    return true;
}

void Crowd::add(gl::Serials droplets) {
    for (gl::Serial first = droplets.first; first < droplets.end; first += glsl::crowd_batch) {
        const std::size_t count = std::min<std::size_t>(droplets.end - first, glsl::crowd_batch);
        batches_.emplace_back(first, count, size_, 0);
        size_ += count;
    }
}

void Crowd::part(const Spray& spray, glsl::DropletPass uniforms, gl::Region pixels) {
    const DrawContext& context = spray.context;
    const auto cell = static_cast<int>(uniforms.cell);
    uniforms.area = corners_of(pixels);
    spray.set_uniforms(uniforms);
    spray.field.bind();
    const CrowdGrids& grids = grids_ ? *grids_ : grids_.emplace();
    const auto groups = static_cast<GLuint>(batches_.size());
    const auto run = [&](ProgramId program, glsl::Features variant = {}) {
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        if (context.use(program, variant)) glDispatchCompute(groups, 1, 1);
    };
    // The last crowd's writes come first.
    glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
    grids.cells.clear();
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
    glBindImageTexture(glsl::sums_image, grids.cells.name(), 0, GL_FALSE, 0, GL_READ_WRITE,
                       GL_R32UI);

    // With room for the filters that read them.
    constexpr int margin = 3;
    const gl::Region used = gl::Region{pixels.x / cell - margin,
                                       pixels.y / cell - margin,
                                       {pixels.size.width / cell + 2 * margin + 1,
                                        pixels.size.height / cell + 2 * margin + 1}}
                                .within(grids.cells.whole());
    const auto read_cells = [&](ProgramId program, const gl::Target& result) {
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
        const auto pass = context.begin(result, gl::blend::replace, used);
        grids.cells.bind(glsl::picture_unit);
        if (context.use(program, {.merging = merging_})) gl::cover_target();
        result.bind(glsl::crowd_unit);
    };
    run("crowd/gather.comp", spray.placed({.merging = merging_}));
    read_cells("crowd/density.frag", grids.density);
    glBindImageTexture(glsl::density_image, grids.density.name(), 0, GL_FALSE, 0, GL_READ_ONLY,
                       GL_RG16F);
    run("crowd/pick.comp");
    run("crowd/list.comp");
    read_cells("crowd/blur.frag", grids.blur);

    glMemoryBarrier(GL_COMMAND_BARRIER_BIT);
    picked_.bind(glsl::picked_unit);
    picked_.bind_as_commands(GL_DISPATCH_INDIRECT_BUFFER);
    picked_.bind_as_commands(GL_DRAW_INDIRECT_BUFFER);
}

void Crowd::draw_picked(const Spray& spray) const {
    if (!spray.context.use("droplets/draw.frag",
                           spray.placed({.merging = merging_, .crowd = true})))
        return;
    // OpenGL takes the offset as a pointer.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    glDrawArraysIndirect(GL_TRIANGLES, reinterpret_cast<void*>(offsetof(glsl::Picked, vertices)));
}

}  // namespace springwater
