#pragma once

#include "frame/frame.h"
#include "gl/ring.h"
#include "render/programs.h"
#include "sim/spray/blocker_table.h"

namespace springwater {

/// What the droplets need on the GPU only while some body blocks water: the table of blockers, and
/// a Detour for each droplet.
class DropletBlockers {
public:
    /// The droplets of `flying` have met no blocker so far.
    explicit DropletBlockers(gl::Serials flying);

    /// Binds all that a tick needs to move `window`, whose droplets up to `old_end` were there in
    /// the last. Throws SystemError if the driver cannot read so many sides.
    void prepare(const TickReport& report, gl::Serials window, gl::Serial old_end);
    void bind_for_drawing() const { detours_.bind(glsl::detours_unit); }
    std::uint32_t detour_mask() const { return detours_.mask(); }

private:
    std::size_t most_texels_ = gl::Texels::most();
    BlockerTable table_;
    gl::TexelRow<glsl::vec4> row_{"blockers", GL_RGBA32F};
    gl::Ring<glsl::Detour> detours_{"detours"};
};

}  // namespace springwater
