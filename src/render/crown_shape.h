#pragma once

#include <vector>

#include "frame/frame.h"
#include "render/options.h"

namespace springwater {

/// One part of a crown at one moment: its ribs, and the webs between them. It keeps its lists, so a
/// steady frame allocates nothing.
class CrownShape {
public:
    /// Traces a burst's sheet, `age` seconds after its hit, finely enough for pixels of this size.
    /// False if none of it is above the surface.
    bool trace(const Burst& burst, double age, const Frame& frame, double pixel);

    /// Sets each knot's travel, from a later trace of the same burst.
    void lead_to(const CrownShape& later);

    /// Rib after rib, from the left. Each is a knot past its tip, its rows, and a knot that is well
    /// under the surface. Their positions are from the burst's origin.
    std::span<const glsl::StrandKnot> knots() const { return knots_; }
    std::size_t knots_each() const { return rows_ + 2; }
    /// Their `ribs` are the first rows, counted from the start of knots().
    std::span<const glsl::Web> webs() const { return webs_; }
    /// Of the ribs' middle lines above the surface, in the world.
    Bounds bounds() const { return bounds_; }

private:
    struct Moment;

    bool add_rib(const Moment& moment, const glsl::Rib& rib);
    void keep_clear(const Moment& moment, std::span<glsl::StrandKnot> rows);
    void finish_ribs(const Moment& moment);
    void add_web(const Moment& moment, glsl::uint index);

    std::size_t rows_ = 0;
    std::vector<glsl::StrandKnot> knots_;
    std::vector<glsl::Web> webs_;
    std::vector<Blocker> solids_;
    Bounds bounds_;
};

}  // namespace springwater
