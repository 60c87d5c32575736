#include "playback/script.h"

#include <algorithm>
#include <utility>

#include "scene/table/schema.h"

namespace springwater {

Script::Script(Scene scene, Performance performance, Tick tick)
    : scene_(std::move(scene)),
      performance_(std::move(performance)),
      posed_(scene_),
      posed_at_(tick) {
    std::ranges::copy(performance_.keyframes, std::back_inserter(posed_.keyframes));
    animation_ = Animation(posed_);
    animation_.apply(posed_, static_cast<double>(tick));
    for (std::size_t index = 0; index < animation_.tracks().size(); ++index) {
        // A pool's look says how many bubbles a body trails.
        const Track& track = animation_.tracks()[index];
        if (track.item.kind() == ItemKind::pool ||
            (track.item.kind() != ItemKind::body && track.parameter->affects == Affects::motion))
            felt_.push_back(index);
    }

    const auto plan = [&](Schedule& schedule, const auto& own, const auto& live) {
        for (const auto* list : {&own, &live}) {
            for (std::size_t index = 0; index < list->size(); ++index)
                schedule.emplace(scene_.tick_at((*list)[index].time),
                                 EventId{index, list == &live});
        }
    };
    plan(splashes_, scene_.splashes, performance_.splashes);
    plan(bodies_, scene_.bodies, performance_.bodies);
    plan(gestures_, scene_.gestures, performance_.gestures);
}

bool Script::pose(Tick tick) {
    const Tick before = std::exchange(posed_at_, tick);
    const auto changes = [&](std::size_t track) {
        return animation_.tracks()[track].changes(before, tick);
    };
    if (std::ranges::none_of(felt_, changes)) return false;
    for (const std::size_t track : felt_)
        animation_.tracks()[track].apply(posed_, static_cast<double>(tick));
    keep_floors_under_levels(posed_);
    return true;
}

std::optional<PoolShape> Script::glide_of(PoolIndex pool) const {
    const std::span<const Track> tracks = animation_.tracks_of(item_of(ItemKind::pool, pool));
    if (tracks.empty() || posed_.pools[pool].flows()) return std::nullopt;
    const auto next = [&](const Parameter& parameter) {
        const auto track = std::ranges::find(tracks, &parameter, &Track::parameter);
        return track == tracks.end() || track->steps_at(posed_at_ + 1)
                   ? std::get<double>(parameter.field.get(posed_, pool))
                   : std::get<double>(track->at(static_cast<double>(posed_at_ + 1)));
    };
    const double level = next(parameter_of<&PoolDef::top>());
    return PoolShape(next(parameter_of<&PoolDef::left>()), next(parameter_of<&PoolDef::width>()),
                     floor_under(level, next(parameter_of<&PoolDef::bottom>())), level);
}

std::span<const Track> Script::tracks_of(EventId body) const {
    return body.live ? std::span<const Track>()
                     : animation_.tracks_of(item_of(ItemKind::body, body.index));
}

std::span<const Track> Script::pose_body(EventId body, Tick tick) {
    const std::span<const Track> tracks = tracks_of(body);
    for (const Track& track : tracks) track.apply(posed_, static_cast<double>(tick));
    return tracks;
}

EventId Script::append(auto& list, auto event, Schedule& schedule) {
    const EventId id{list.size(), true};
    schedule.emplace(scene_.tick_at(event.time), id);
    list.push_back(std::move(event));
    return id;
}

void Script::add(SplashDef splash, std::optional<PoolIndex> struck) {
    append(performance_.splashes, std::move(splash), splashes_);
    performance_.struck.push_back(struck);
}

EventId Script::add(BodyDef body) {
    return append(performance_.bodies, std::move(body), bodies_);
}

EventId Script::add(GestureDef gesture) {
    return append(performance_.gestures, std::move(gesture), gestures_);
}

}  // namespace springwater
