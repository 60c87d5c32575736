#pragma once

#include <optional>
#include <vector>

#include "scene/table/parameter.h"

namespace springwater::ui {

/// A value for one of a thing's parameters.
struct Change {
    const Parameter* parameter = nullptr;
    Value value;
};

/// To a multiple of `grain`, and through text, so that it is the decimal that the panel and the
/// file will show.
double rounded_to(double value, double grain);

/// The box by which a thing is moved and resized on the canvas.
struct Placement {
    enum class Resize : std::uint8_t { none, across, freely, evenly };

    Vec2 center{0};
    Vec2 size{0};
    double angle = 0;  ///< Degrees, counter-clockwise.
    Resize resize = Resize::none;
    bool turns = false;

    /// From its centre and along its own sides, and back.
    Vec2 to_local(Vec2 point) const { return rotated(point - center, direction(-radians(angle))); }
    Vec2 to_world(Vec2 local) const { return center + rotated(local, direction(radians(angle))); }
    /// With the side or corner `grip` dragged by `offset`, and the opposite one where it was. Each
    /// of the grip's parts is -1, 0 or 1.
    Placement resized(Vec2 grip, Vec2 offset) const;
};

/// Nothing for what has no place. `aspect` is the camera's.
std::optional<Placement> placement_of(const Scene& scene, Item item, double aspect);

/// The changes that give the thing a new placement, rounded to multiples of `grain`.
std::vector<Change> changes_for(const Scene& scene, Item item, const Placement& from,
                                const Placement& to, double grain);

/// Puts a new thing where the artist is looking, and at `time`.
void put_in_view(Scene& scene, Item item, Camera view, double time);

/// Whether a box of this size is a little clear of where the bodies start, ground aside.
bool is_clear(const Scene& scene, Vec2 place, Vec2 size);

/// The place nearest to `wanted` at which a box of this size is in view and clear. It looks to
/// each side, and then in rows further up.
Vec2 clear_place(const Scene& scene, Vec2 wanted, Vec2 size, Camera view);

/// Moves a new copy a little aside, or later, since the original would hide it. `first_keyframe`
/// is the first that was copied with it.
void set_aside(Scene& scene, Item copy, std::size_t first_keyframe);

}  // namespace springwater::ui
