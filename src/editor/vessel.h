#pragma once

#include "editor/placement.h"
#include "editor/wet_space.h"

namespace springwater::ui {

/// A body with a hollow, as it stands: a container, or one that could be.
class Vessel {
public:
    /// Nothing if it has no hollow. A container has its pool's. Another body has the one that
    /// `point` is in, or else the one that a pool would be given.
    static std::optional<Vessel> of(const Scene& scene, const BodyDef& body, Pose pose,
                                    std::optional<Vec2> point = {});
    /// As the scene starts it.
    static std::optional<Vessel> of(const Scene& scene, const BodyDef& body) {
        return of(scene, body, {body.position, radians(body.angle)});
    }

    const Hollow& hollow() const { return *shape_.hollow; }
    bool surrounds(Vec2 point) const { return encloses({&hollow().space, 1}, pose_.to_own(point)); }
    /// From its lowest place up to where liquid would run out, or to its roof.
    Range levels() const;
    /// It is no higher than that, whatever the level.
    WetSpace filled_to(double level) const;
    /// A level at which it is plainly neither empty nor full.
    double usual_level() const { return std::lerp(levels().min, levels().max, 0.6); }

private:
    Vessel(BodyShape shape, Pose pose) : shape_(std::move(shape)), pose_(pose) {}

    BodyShape shape_;
    Pose pose_;
};

/// A volume with no more digits than the panel has room for.
double tidy_volume(double volume);

/// The changes that put a pool in the body of this name, where it can be seen. An empty name takes
/// it out of its container.
std::vector<Change> changes_to_contain(const Scene& scene, const PoolDef& pool,
                                       const std::string& name);

}  // namespace springwater::ui
