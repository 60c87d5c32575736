#pragma once

#include <optional>
#include <vector>

#include "core/lists.h"
#include "frame/frame.h"
#include "gl/ring.h"
#include "render/burst_ledger.h"
#include "render/droplet_blockers.h"
#include "render/programs.h"
#include "render/surfaces.h"

namespace springwater {

/// The droplets, which live on the GPU. The CPU uploads only bursts; compute shaders spawn their
/// droplets into a ring and move them. A large burst in free flight is parked: only its droplets'
/// states are kept up, and whatever reads them flies them on by their exact arcs.
class DropletField {
public:
    /// The most that the ring holds: 128 MiB.
    static constexpr std::size_t default_limit = std::size_t{1} << 22U;

    /// Past `limit` droplets, or as many as the driver can read, the oldest give way.
    DropletField(Programs& programs, std::size_t limit);

    /// Starts the compiler on what its steps will need. The pools' heights must be bound.
    void prepare_programs();
    /// Whether a step need not wait for the compiler.
    bool is_ready() const;

    void step(const TickReport& report, Surfaces& surfaces);
    void clear();

    /// Binds the rings for a draw, and waits for the last step's writes.
    void bind() const;
    std::span<const LiveBurst> bursts() const { return ledger_.bursts(); }
    /// The droplets that may be alive.
    gl::Serials window() const { return ledger_.window(); }
    /// How many it has been stepped by.
    glsl::uint ticks() const { return ticks_; }
    std::uint32_t droplet_mask() const { return droplets_.mask(); }
    std::uint32_t burst_mask() const { return flights_.mask(); }
    /// Whether the last step had any, so that drawing must follow each droplet's Detour.
    bool has_blockers() const { return blockers_.has_value(); }
    std::uint32_t detour_mask() const { return blockers_ ? blockers_->detour_mask() : 0; }

    /// The count of live droplets a few frames ago. It never waits for the GPU.
    glsl::DropletCount recent_count();
    // These two wait for the GPU. The second copies every droplet of the window.
    glsl::DropletCount count() const;
    std::vector<glsl::Droplet> read_back() const;

private:
    void spawn(gl::Serials before);
    void run(const Variant& variant, gl::Serials droplets, glsl::DropletStep work = {});
    void dispatch(const Variant& variant, std::size_t groups, glsl::DropletStep work);
    std::size_t droplets_in_group() const;
    void integrate(const TickReport& report, glsl::DropletStep work);
    void land_parked(Tick now, glsl::DropletStep work);
    void park_bursts(const TickReport& report);

    Programs* programs_;
    bool prepared_ = false;
    BurstLedger ledger_;
    double tick_rate_ = 0;
    glsl::uint ticks_ = 0;
    std::vector<glsl::Flight> new_flights_;
    /// For each work group, where its droplets begin and end in the window: see land.comp.
    std::vector<glsl::uvec4> batches_ = with_room<glsl::uvec4>(256);

    gl::Ring<glsl::Droplet> droplets_{"droplets"};
    gl::Ring<glsl::Flight> flights_{"flights"};
    gl::Buffer<glsl::BurstRecord> records_{"new bursts"};
    gl::TexelRow<glsl::uvec4> batch_row_{"droplet batches", GL_RGBA32UI};
    gl::Uniforms uniforms_{"droplet step", glsl::pass_binding};
    std::optional<DropletBlockers> blockers_;

    gl::Buffer<glsl::DropletCount> count_{"droplet count"};
    gl::Buffer<glsl::DropletCount> count_copy_{"droplet count copy"};
    std::optional<gl::Fence> count_copied_;
    glsl::DropletCount recent_count_{};
};

}  // namespace springwater
