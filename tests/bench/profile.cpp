#include <fmt/format.h>

#include "bench/playing.h"

namespace springwater::bench {

void Profile::add_frame(RenderedPlayer& rendered, Canvas& canvas) {
    rendered.renderer.time_passes(true);
    // A GPU's timestamps are read a frame later.
    play_frames(rendered, canvas, gl::is_software() ? 1 : 2);
    const std::span<const PassTime> times = rendered.renderer.pass_times();
    totals_.resize(times.size());
    for (std::size_t pass = 0; pass < times.size(); ++pass)
        totals_[pass] = {times[pass].name, totals_[pass].seconds + times[pass].seconds};
    ++frames_;
    rendered.renderer.time_passes(false);
}

void Profile::print() const {
    fmt::print("  mean ms:");
    for (const PassTime& total : totals_) {
        const double milliseconds = 1000 * total.seconds / frames_;
        if (milliseconds >= 0.05) fmt::print(" {} {:.1f};", total.name, milliseconds);
    }
    fmt::print("\n");
}

}  // namespace springwater::bench
