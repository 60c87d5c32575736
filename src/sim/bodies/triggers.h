#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/bodies/body.h"
#include "sim/water/pool.h"

namespace springwater {

/// The triggers of a pool, as one body meets them. Each is the column under one reference edge, up
/// to the moving surface. For a body that would cover very many, neighbours are merged.
class TriggerRow {
public:
    TriggerRow(const Pool& pool, const Body& body);

    std::size_t count() const { return count_; }
    double width() const { return width_; }
    Range span(std::size_t trigger) const {
        const double from = left_ + width_ * static_cast<double>(trigger);
        return {from, from + width_};
    }
    /// The nearest to x.
    std::size_t at(double x) const {
        return static_cast<std::size_t>(
            std::clamp((x - left_) / width_, 0.0, static_cast<double>(count_ - 1)));
    }

private:
    double left_;
    std::size_t count_;
    double width_;
};

/// A body at one trigger.
struct Touch {
    enum class Event : std::uint8_t { enters, stays, leaves };

    std::size_t trigger = 0;
    Event event = Event::stays;
    Range across;        ///< The part of the trigger that the body is over.
    double arm = 0;      ///< The x of that part, from the centre of mass as it was then.
    double under = 0;    ///< How far the top of the body is below the surface there, if it is.
    double draught = 0;  ///< How far its underside is.
};

/// Finds which triggers bodies enter, stay in and leave.
class TriggerScan {
public:
    /// Follows a body along its last tick's path through one pool, and updates its triggers. It
    /// looks at least twice in each trigger's width, so a fast or thin body cannot skip one.
    /// The result is sorted by trigger, and lasts until the next call.
    std::span<const Touch> follow(Body& body, const Pool& pool, PoolIndex pool_index);

private:
    void look(const Body& body, Pose pose, const Pool& pool, const TriggerRow& row);
    void measure_columns(Pose pose, const TriggerRow& row, std::size_t first);
    void note(const Touch& touch);

    std::vector<Contour> contours_;
    std::vector<Range> columns_;  ///< The body's lowest and highest y over each trigger.
    std::vector<std::size_t> inside_;
    std::vector<std::size_t> now_inside_;
    std::vector<Touch> touches_;
};

}  // namespace springwater
