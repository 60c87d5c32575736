#include "playback/checkpoints.h"

#include <algorithm>
#include <ranges>

namespace springwater {

void Checkpoints::add(Simulation::Checkpoint checkpoint) {
    constexpr std::size_t most = 64;
    constexpr std::size_t most_bytes = std::size_t{128} << 20U;
    const auto place =
        std::ranges::lower_bound(kept_, checkpoint.tick(), {}, &Simulation::Checkpoint::tick);
    if (place != kept_.end() && place->tick() == checkpoint.tick()) return;
    const std::size_t room =
        std::clamp<std::size_t>(most_bytes / checkpoint.world.bytes(), 2, most);
    kept_.insert(place, std::move(checkpoint));
    while (kept_.size() > room) {
        const auto gap_without = [this](std::size_t index) {
            return kept_[index + 1].tick() - (index == 0 ? 0 : kept_[index - 1].tick());
        };
        const std::size_t spare =
            std::ranges::min(std::views::iota(std::size_t{0}, kept_.size() - 1), {}, gap_without);
        kept_.erase(kept_.begin() + static_cast<std::ptrdiff_t>(spare));
    }
}

const Simulation::Checkpoint* Checkpoints::for_tick(Tick tick) const {
    for (const Simulation::Checkpoint& checkpoint : kept_ | std::views::reverse) {
        if (checkpoint.tick() <= tick && checkpoint.quiet_from() <= tick) return &checkpoint;
    }
    return nullptr;
}

}  // namespace springwater
