#pragma once

#include "scene/defs/cels.h"

namespace springwater {

/// The cels that a thing last asked for. They last as long as any copy of it, and are no part of
/// its value.
class HeldCels {
public:
    const Cels& get(const Picture& picture, const Cut& cut) const;
    bool operator==(const HeldCels& /*other*/) const { return true; }

private:
    mutable std::shared_ptr<const CelStore> store_;
    mutable Cut cut_;
    mutable std::shared_ptr<const Cels> cels_;
};

/// How a body's sprite or a layer's image plays. What each member means is in its row of the
/// parameter table, animation_parameters.cpp. Each function takes the picture that it is of.
struct SpriteAnimation {
    Cut cut;
    std::optional<double> fps;
    bool repeat = true;
    double offset = 0;
    HeldCels held;

    /// Null if it is still.
    const Cels* cels(const Picture& picture) const {
        return picture && cut.source_in(picture) != FrameSource::still ? &held.get(picture, cut)
                                                                       : nullptr;
    }
    /// What gives it its size and its outline.
    const Picture& shape(const Picture& picture) const {
        const Cels* const all = cels(picture);
        return all != nullptr ? all->overlaid : picture;
    }
    const Picture& shape(Picture&& picture) const = delete;
    /// How many cycles it has played after `seconds`. With a `lap`, it is hurried or slowed to
    /// play a whole number in that time.
    double cycles_after(const Cels& cels, double seconds, double lap) const;
    /// What shows once it has played that many.
    const Picture& cel_at(const Cels& cels, double cycles) const;
    /// The two together. A still picture gives itself.
    const Picture& shown(const Picture& picture, double seconds, double lap) const;
    const Picture& shown(Picture&& picture, double seconds, double lap) const = delete;

    bool operator==(const SpriteAnimation&) const = default;
};

/// `cycle`, changed as little as it takes to go into `lap` a whole number of times. With a lap of
/// 0 it is unchanged.
double cycle_closed_over(double cycle, double lap);

}  // namespace springwater
