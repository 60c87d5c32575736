#include "playback/gestures.h"

namespace springwater {
namespace {

/// Nothing once it has passed the end of its path.
std::optional<Vec2> cursor_after(const GestureDef& gesture, Tick ticks, double tick_rate) {
    const double along = static_cast<double>(ticks) * (gesture.rate / tick_rate);
    const auto point = static_cast<std::size_t>(along);
    if (point >= gesture.path.size()) return std::nullopt;
    const Vec2 next = gesture.path[std::min(point + 1, gesture.path.size() - 1)];
    return gesture.path[point] + (next - gesture.path[point]) * (along - std::floor(along));
}

}  // namespace

void Gestures::end_if(World& world, auto condition) {
    std::erase_if(playing_, [&](const Playing& playing) {
        if (!condition(playing)) return false;
        world.let_go(playing.hand);
        return true;
    });
}

void Gestures::follow_edit(const Script& before, const Script& after, World& world) {
    end_if(world, [&](const Playing& playing) {
        const EventId event = playing.event;
        const auto& list = event.live ? after.performance().gestures : after.scene().gestures;
        return event.index >= list.size() || list[event.index].tool != before.gesture(event).tool ||
               list[event.index].time != before.gesture(event).time;
    });
}

void Gestures::play(const Script& script, Instances& instances, World& world) {
    const Clock clock = world.clock();
    const auto cursor_of = [&](const Playing& playing) {
        return cursor_after(script.gesture(playing.event), clock.now - playing.began,
                            world.desc().tick_rate);
    };
    for (const EventId event : script.gestures_at(clock.in_lap()))
        playing_.push_back({event, clock.now, HandId{begun_++}});
    end_if(world, [&](const Playing& playing) { return !cursor_of(playing); });

    // A live eraser acts at once, and so before anything else. Others must too. A live one's work
    // is already done.
    for (const Playing& playing : playing_) {
        if (script.gesture(playing.event).tool == GestureKind::remove && !playing.event.live)
            instances.remove_at(*cursor_of(playing), script, world);
    }
    for (const Playing& playing : playing_) {
        const GestureDef& gesture = script.gesture(playing.event);
        const Vec2 cursor = *cursor_of(playing);
        if (gesture.tool == GestureKind::stir) world.stir(playing.hand, cursor, gesture.width);
        if (gesture.tool != GestureKind::grab || world.pull(playing.hand, cursor)) continue;
        if (const std::optional<BodyId> body =
                instances.pick(cursor, script, world, BodyType::loose))
            world.grab(playing.hand, *body, cursor);
    }
}

}  // namespace springwater
