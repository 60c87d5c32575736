#include "render/droplet_blockers.h"

#include "core/error.h"

namespace springwater {

static_assert(sizeof(glsl::Detour) == sizeof(glsl::Droplet), "so their rings can be as long");

DropletBlockers::DropletBlockers(gl::Serials flying) {
    detours_.fit(flying.size(), {});
    detours_.write(flying.first,
                   std::vector(flying.size(), glsl::Detour{.room = glsl::endless_room}));
}

void DropletBlockers::prepare(const TickReport& report, gl::Serials window, gl::Serial old_end) {
    const bool tiles = !report.pools.empty() && report.pools[0].endless;
    table_.update(report.blockers,
                  tiles ? std::optional(report.pools[0].shape.extent()) : std::nullopt);
    if (table_.texels().size() > most_texels_)
        throw SystemError(
            "the bodies that block water have more corners than this graphics driver can read; "
            "turn off blocks_water for some");
    row_.stream_to(glsl::blockers_unit, table_.texels());

    // Resizing copies what the last step wrote.
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    detours_.fit(window.size(), {window.first, old_end});
    detours_.bind_as_image(glsl::detours_image);
}

}  // namespace springwater
