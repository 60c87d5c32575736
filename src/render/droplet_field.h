#pragma once

#include <optional>
#include <vector>

#include "core/lists.h"
#include "frame/frame.h"
#include "gl/ring.h"
#include "render/droplet_blockers.h"
#include "render/programs.h"
#include "render/surfaces.h"

namespace springwater {

/// The longest that a burst's ring lasts.
inline constexpr double ring_seconds = 0.5;

/// The droplets, which live on the GPU. The CPU uploads only bursts; compute shaders spawn their
/// droplets into a ring and move them. A large burst that is far above all water is parked: its
/// droplets are left as they are, and whatever reads them flies them on by their exact arcs.
class DropletField {
public:
    /// The most that the ring holds: 128 MiB.
    static constexpr std::size_t default_limit = std::size_t{1} << 22U;

    /// The most that a burst's droplets may have met.
    enum class Met : std::uint8_t { nothing, still_solid, moving_solid };

    /// How high the drops that a crown sheds go, which is far less than its record allows.
    struct Ceiling {
        double peak = 0;       ///< Over its origin.
        double last_born = 0;  ///< Seconds after the hit.
        glsl::Droplet then{};  ///< As high as any is then, and rising as fast.
    };

    /// A burst that may still have droplets alive.
    struct LiveBurst {
        gl::Serials droplets;
        Burst burst;
        double age = 0;   ///< Seconds.
        double sunk = 0;  ///< How far under its origin a droplet may have left from.
        Tick ends = 0;    ///< The world's tick from which none can be seen.
        Met met = Met::nothing;
        std::optional<Ceiling> ceiling;
        glsl::uint parked = 0;  ///< As in glsl::Flight.

        /// At the moment that is drawn.
        double age_in(const Frame& frame) const { return age - frame.lag(); }
    };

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
    std::span<const LiveBurst> bursts() const { return bursts_; }
    /// The droplets that may be alive.
    gl::Serials window() const { return window_; }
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
    void admit(const TickReport& report);
    void drop_old_bursts(Tick now);
    void note_hollows(const TickReport& report);
    void note_solids(const TickReport& report);
    void prepare_blockers(const TickReport& report, gl::Serial old_end);
    void spawn(gl::Serials before);
    void run(const Variant& variant, gl::Serials droplets, glsl::DropletStep work = {});
    void dispatch(const Variant& variant, std::size_t groups, glsl::DropletStep work);
    void integrate(const Variant& variant, const TickReport& report);
    bool can_park(const LiveBurst& live) const;
    void park_bursts();
    void note_landings(const TickReport& report);

    Programs* programs_;
    bool prepared_ = false;
    std::size_t limit_;
    std::size_t most_bursts_;
    double tick_rate_ = 0;
    glsl::uint ticks_ = 0;
    double clear_above_ = 0;  ///< In this tick, no droplet can meet anything above this y.
    gl::Serials window_;
    gl::Serial first_burst_ = 0;  ///< The serial number of `bursts_.front()`.
    std::vector<LiveBurst> bursts_ = with_room<LiveBurst>(256);
    std::vector<glsl::BurstRecord> new_records_;
    std::vector<glsl::Flight> new_flights_;
    /// For each work group, where its droplets begin and end in the window.
    std::vector<glsl::uvec2> batches_ = with_room<glsl::uvec2>(256);

    gl::Ring<glsl::Droplet> droplets_{"droplets"};
    gl::Ring<glsl::Flight> flights_{"flights"};
    gl::Buffer<glsl::BurstRecord> records_{"new bursts"};
    gl::TexelRow<glsl::uvec2> batch_row_{"droplet batches", GL_RG32UI};
    gl::Uniforms uniforms_{"droplet step", glsl::pass_binding};
    std::optional<DropletBlockers> blockers_;

    gl::Buffer<glsl::DropletCount> count_{"droplet count"};
    gl::Buffer<glsl::DropletCount> count_copy_{"droplet count copy"};
    std::optional<gl::Fence> count_copied_;
    glsl::DropletCount recent_count_{};
};

/// Whether they are a splash's or a fountain's. Rain and waterfalls come from outside the picture
/// on purpose, so no picture is fitted to them.
inline bool is_thrown_up(Owner owner) {
    return owner.kind == Owner::Kind::pool || owner.kind == Owner::Kind::fountain;
}

/// What the CPU can tell of a burst's droplets without following any.
struct SprayExtent {
    /// No head is outside this, in the world.
    Bounds bounds;
    double speed = 0;  ///< About that of the fastest.
};

/// Unset unless it is a crown's, and has few enough drops to follow each.
std::optional<DropletField::Ceiling> ceiling_of(const glsl::BurstRecord& record);

/// The lowest that any of a stream's droplets can be now, if they have all left and flown freely.
double lowest_of(const DropletField::LiveBurst& live);

/// Whether no droplet of a burst that stays within `across` can get past this pool.
bool must_land_in(const PoolFrame& pool, std::size_t index, const Burst& burst, Range across);

/// For all of the last `seconds`.
SprayExtent extent_of(const DropletField::LiveBurst& live, double seconds);

}  // namespace springwater
