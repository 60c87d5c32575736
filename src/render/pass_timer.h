#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "gl/object.h"

namespace springwater {

/// The parts of a frame that are timed.
enum class Pass : std::uint8_t {
    motion,
    upload,
    backdrop,
    bodies,
    band,
    liquid,
    aura,
    droplets,
    merging,
    crowns,
    output
};

struct PassTime {
    std::string_view name;
    double seconds = 0;
};

/// Finds out how long the GPU spends on each pass. While it is off it makes no GL call.
class PassTimer {
public:
    enum class Method : std::uint8_t {
        off,
        /// Timestamps, read a few frames later. It never waits for the GPU.
        queries,
        /// Waits for each pass and reads the clock.
        /// Workaround "software-timestamps", only on software drivers: their queries read 0 for
        /// compute work.
        waiting,
    };

    void use(Method method);
    /// What follows belongs to `pass` or, with none, to no pass.
    void enter(std::optional<Pass> pass);
    void end_frame();

    /// Every pass, in a fixed order, as of the latest frame that is known. Empty while it is off.
    std::span<const PassTime> times() const {
        return std::span(times_).first(method_ == Method::off ? 0 : times_.size());
    }

private:
    /// The moment at which a pass began.
    struct Mark {
        std::optional<Pass> pass;
        gl::Object<GL_QUERY> query;
        std::chrono::nanoseconds time{};
    };
    using Timeline = std::vector<Mark>;

    bool fetch(Timeline& frame) const;

    Method method_ = Method::off;
    std::deque<Timeline> frames_{1};  ///< The oldest first, and last the one being drawn.
    std::array<PassTime, static_cast<std::size_t>(Pass::output) + 1> times_{{{"droplet motion"},
                                                                             {"upload"},
                                                                             {"backdrop"},
                                                                             {"bodies"},
                                                                             {"surface band"},
                                                                             {"liquid"},
                                                                             {"glow"},
                                                                             {"droplets"},
                                                                             {"merged droplets"},
                                                                             {"crowns"},
                                                                             {"output"}}};
};

}  // namespace springwater
