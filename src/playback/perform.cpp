// The part of Simulation that turns the artist's commands into events.

#include "playback/simulation.h"
#include "scene/edit/checks.h"
#include "scene/table/target.h"

namespace springwater {
namespace {

/// To a thousandth of a unit, which keeps a take's file short.
double tidied(double value) {
    return std::round(std::clamp(value, -limits::coordinate, limits::coordinate) * 1000) / 1000;
}
Vec2 tidied(Vec2 point) {
    return {tidied(point.x), tidied(point.y)};
}

}  // namespace

void Simulation::perform(const Command& command) {
    if (in_take_ && scene().time_of(now() + 1) > limits::duration &&
        !std::holds_alternative<command::Release>(command))
        throw InputError("a scene lasts at most {} s; stop the take", limits::duration);
    std::visit([this](const auto& given) { carry_out(given); }, command);
}

void Simulation::carry_out(const command::Strike& strike) {
    const std::optional<PoolIndex> pool = pool_at(pools(), strike.point);
    if (!pool) return;
    const SplashDef splash{
        .time = time(),
        .push = {.x = tidied(strike.point.x), .velocity = strike.velocity, .width = strike.width}};
    const auto under = [&](const Pool& other) { return other.shape().spans(splash.push.x); };
    script_.add(splash, std::ranges::count_if(pools(), under) > 1 ? pool : std::nullopt);
}

void Simulation::carry_out(const command::Drop& drop) {
    if (bodies().size() >= limits::bodies)
        throw InputError("the limit is {} bodies at once; delete some, or reset", limits::bodies);
    // A replay admits a tick's bodies before it erases any. So in a take, one that comes after an
    // eraser waits a tick, or it might be the one to go.
    const auto has_erased = [&](EventId event) {
        return event.live && script_.gesture(event).tool == GestureKind::remove;
    };
    const bool waits = in_take_ && std::ranges::any_of(script_.gestures_at(now()), has_erased);
    BodyDef body = drop.body;
    body.time = scene().time_of(now() + (waits ? 1 : 0));
    body.position = tidied(body.position);
    if (in_take_) {
        Performance tried = script_.performance();
        tried.bodies.push_back(body);
        checked(with_performance(scene(), tried, time()));
    }
    state_.instances.admit(script_, world_);
    const EventId event = script_.add(std::move(body));
    if (!waits) state_.instances.add(event, script_, world_);
}

void Simulation::carry_out(const command::Drag& drag) {
    const Vec2 cursor = tidied(drag.cursor);
    // Its first point is where it was pressed, however far it has gone by the next tick.
    const GestureDef gesture{.tool = drag.tool,
                             .time = time(),
                             .width = drag.width,
                             .rate = scene().tick_rate,
                             .path = {cursor}};
    if (drag.tool == GestureKind::remove) {
        // Each body that is erased has a gesture of its own, and a miss has none.
        if (!state_.instances.pick(cursor, script_, world_)) return;
        state_.instances.admit(script_, world_);
        state_.instances.remove_at(cursor, script_, world_);
        script_.add(gesture);
    } else if (dragging_ && script_.gesture(dragging_->gesture).tool == drag.tool) {
        dragging_->cursor = cursor;
    } else {
        dragging_ = {script_.add(gesture), cursor};
    }
}

void Simulation::carry_out(const command::Release& /*release*/) {
    dragging_.reset();
}

void Simulation::log_cursor() {
    if (!dragging_) return;
    const GestureDef& gesture = script_.gesture(dragging_->gesture);
    if (gesture.path.size() == limits::gesture_points) {
        dragging_.reset();
    } else if (now() > scene().tick_at(gesture.time)) {
        script_.extend(dragging_->gesture, dragging_->cursor);
    }
}

void Simulation::carry_out(const command::Set& set) {
    expect(in_take_, "a take, to hold a slider's move");
    const Parameter& parameter = *set.parameter;
    const std::string key = key_for(scene(), set.item, parameter);
    const std::optional<Blend> blend = blend_of(set.value);
    if (!set.item.section->takes_keyframes(parameter) || !blend ||
        !blend_of(set.item.get(scene(), parameter)) ||
        parameter.is<&BodyDef::position, &BodyDef::angle>())
        throw InputError("{} cannot change during a take; stop the take first", key);
    // It acts from the next tick, as any keyframe does.
    const KeyframeDef keyframe{
        .key = key, .time = scene().time_of(now() + 1), .value = *blend, .ease = Ease::step};
    Performance tried = script_.performance();
    std::erase_if(tried.keyframes, [&](const KeyframeDef& other) {
        return other.key == key && other.time == keyframe.time;
    });
    tried.keyframes.push_back(keyframe);
    checked(with_performance(scene(), tried, time()));

    Script script(scene(), std::move(tried), now());
    for (const Track& track : script_.animation().tracks()) {
        const auto tick = static_cast<double>(now());
        if (script.animation().find(track.item, *track.parameter)->at(tick) != track.at(tick))
            throw InputError("{} is easing toward a keyframe, so a take cannot move it", key);
    }
    script_ = std::move(script);
    ++revision_;
}

void Simulation::begin_take() {
    expect(!improvised(), "a take to begin from a replay");
    in_take_ = true;
}

void Simulation::keep_take() {
    const Script before = replace_script(take(), {});
    state_.gestures.follow_edit(before, script_, world_);
    state_.instances.follow_take(before.scene().bodies.size());
    dragging_.reset();
    in_take_ = false;
    renewed_ = false;
}

}  // namespace springwater
