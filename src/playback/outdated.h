#pragma once

#include "playback/script.h"

namespace springwater {

/// How much of what has been played an edit makes out of date.
enum class Outdated : std::uint8_t {
    nothing,   ///< It only has to be drawn again.
    droplets,  ///< Those in the air. The checkpoints still hold.
    everything,
};

Outdated outdated_by_edit(const Script& before, const Script& after);

}  // namespace springwater
