#include "scene/keyframes/animation.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "io/text.h"
#include "scene/keyframes/spline.h"
#include "scene/table/schema.h"
#include "scene/table/target.h"

namespace springwater {
namespace {

using TrackId = std::tuple<ItemKind, std::size_t, const Parameter*>;

double eased(Ease ease, double t) {
    switch (ease) {
        case Ease::smooth: return t * t * (3 - 2 * t);
        case Ease::spline:  // Of a colour. Other values follow their Bend.
        case Ease::linear: return t;
        case Ease::in: return t * t;
        case Ease::out: return t * (2 - t);
        case Ease::step: break;
    }
    return 0;
}

/// Each colour counts for as much as it is opaque, so one that fades to clear keeps its own hue.
Color faded(Color from, Color to, double share) {
    const double alpha = std::lerp(from.a, to.a, share);
    const double weight = from.a == to.a || alpha == 0 ? share : share * to.a / alpha;
    const auto channel = [&](std::uint8_t Color::* member) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(from.*member, to.*member, weight)));
    };
    return {channel(&Color::r), channel(&Color::g), channel(&Color::b),
            static_cast<std::uint8_t>(std::lround(alpha))};
}

Blend blended(const Blend& from, const Blend& to, double share) {
    if (const auto* number = std::get_if<double>(&from))
        return std::lerp(*number, std::get<double>(to), share);
    if (const auto* point = std::get_if<Vec2>(&from))
        return *point + (std::get<Vec2>(to) - *point) * share;
    return faded(std::get<Color>(from), std::get<Color>(to), share);
}

double x_of(const Blend& point) {
    return std::get<Vec2>(point).x;
}

/// No ease turns back between two keys, so the way from one to the next is their distance.
void measure_travel(std::span<Track::Key> keys) {
    for (std::size_t key = 1; key < keys.size(); ++key) {
        const double way = std::abs(x_of(keys[key].value) - x_of(keys[key - 1].value));
        keys[key].travelled = keys[key - 1].travelled + (keys[key].ease == Ease::step ? 0 : way);
    }
}

void count_steps(std::span<Track::Key> keys) {
    for (std::size_t key = 1; key < keys.size(); ++key) {
        const bool jumps = keys[key].ease == Ease::step && keys[key].value != keys[key - 1].value;
        keys[key].steps = keys[key - 1].steps + (jumps ? 1 : 0);
    }
}

bool suits(const Blend& value, const Parameter& parameter) {
    switch (parameter.field.type) {
        case ValueType::point: return std::holds_alternative<Vec2>(value);
        case ValueType::color: return std::holds_alternative<Color>(value);
        case ValueType::choice: return std::holds_alternative<Material>(value);
        default: return std::holds_alternative<double>(value);
    }
}

/// Sorts keyframes into tracks, one at a time.
class TrackMaker {
public:
    explicit TrackMaker(const Scene& scene) : scene_(scene), selector_(scene) {}

    void add(std::size_t index) {
        const KeyframeDef& keyframe = scene_.keyframes[index];
        Target target;
        std::vector<Item> items;
        try {
            target = read_target(keyframe.key);
            items = selector_(target);
        } catch (const InputError& error) {
            throw KeyframeError(index, parameter_of<&KeyframeDef::key>(), error.what());
        }
        check(index, target);
        const Track::Key key{static_cast<double>(scene_.tick_at(keyframe.time)), keyframe.value,
                             keyframe.ease, index};
        for (const Item item : items) {
            if (std::holds_alternative<Material>(key.value)) {
                add_material(item, key);
            } else {
                add_key(item, *target.parameter, key);
            }
        }
        if (count_ <= limits::animated_values) return;
        throw KeyframeError(index, parameter_of<&KeyframeDef::key>(),
                            fmt::format("the keyframes set too many values; the limit is {}",
                                        limits::animated_values));
    }

    std::vector<Track> finish() {
        std::vector<Track> tracks;
        for (auto& [id, track] : tracks_) {
            std::ranges::stable_sort(track.keys, {}, &Track::Key::tick);
            // Of two at one tick, the later in the file counts.
            const auto spare =
                std::ranges::unique(track.keys | std::views::reverse, {}, &Track::Key::tick);
            track.keys.erase(track.keys.begin(), track.keys.begin() + std::ssize(spare));
            const ValueType type = track.parameter->field.type;
            if (type != ValueType::color) fit_splines(track.keys);
            if (type == ValueType::point) measure_travel(track.keys);
            count_steps(track.keys);
            tracks.push_back(std::move(track));
        }
        return tracks;
    }

private:
    void check(std::size_t index, const Target& target) const {
        const KeyframeDef& keyframe = scene_.keyframes[index];
        const Parameter& parameter = *target.parameter;
        if (!target.section->takes_keyframes(parameter)) {
            throw KeyframeError(
                index, parameter_of<&KeyframeDef::key>(),
                fmt::format("{} takes no keyframes; set it once", excerpt(keyframe.key)));
        }
        const Value value = value_of(keyframe.value);
        if (suits(keyframe.value, parameter) && parameter.allows(value)) return;
        throw KeyframeError(
            index, parameter_of<&KeyframeDef::value>(),
            fmt::format("a keyframe's value for {} must be {}, not {}", parameter.key,
                        parameter.allowed(), parameter_of<&KeyframeDef::value>().spelled(value)));
    }

    void add_material(Item pool, Track::Key key) {
        // The pool's own material means its own look, tuning and all.
        Scene dressed({scene_.pools[pool.index]});
        if (const auto material = std::get<Material>(key.value);
            material != dressed.pools[0].material)
            dressed.pools[0].apply_material(material);
        for (const Parameter& parameter : pool.section->parameters) {
            const bool of_look =
                parameter.sub_table() == parameter_of<&Look::color>().sub_table() ||
                parameter.is<&DropletSettings::color>() ||
                (dressed.pools[0].makes_crowns() &&
                 parameter.sub_table() == parameter_of<&CrownDesc::height>().sub_table());
            if (!of_look || !pool.section->takes_keyframes(parameter)) continue;
            key.value = *blend_of(parameter.field.get(dressed, 0));
            add_key(pool, parameter, key);
        }
    }

    void add_key(Item item, const Parameter& parameter, const Track::Key& key) {
        Track& track =
            tracks_.try_emplace({item.kind(), item.index, &parameter}, Track{item, &parameter})
                .first->second;
        // An automatic value cannot be eased from, so its track starts at its first keyframe's.
        if (const std::optional<Blend> own = blend_of(item.get(scene_, parameter));
            own && track.keys.empty()) {
            track.keys.push_back({0, *own});
        }
        track.keys.push_back(key);
        ++count_;
    }

    const Scene& scene_;
    Selector selector_;
    std::map<TrackId, Track> tracks_;
    std::size_t count_ = 0;
};

}  // namespace

Blend Track::at(double tick) const {
    const auto next = std::ranges::upper_bound(keys, tick, {}, &Key::tick);
    if (next == keys.begin()) return next->value;
    const Key& last = *std::prev(next);
    if (next == keys.end()) return last.value;
    const double share = (tick - last.tick) / (next->tick - last.tick);
    const Blend value = next->bend ? along_spline(last, *next, share)
                                   : blended(last.value, next->value, eased(next->ease, share));
    return parameter->field.type == ValueType::whole ? std::round(std::get<double>(value)) : value;
}

double Track::travelled_by(double tick) const {
    const auto next = std::ranges::upper_bound(keys, tick, {}, &Key::tick);
    if (next == keys.begin()) return 0;
    const Key& last = *std::prev(next);
    return last.travelled + std::abs(x_of(at(tick)) - x_of(last.value));
}

bool Track::heads_left_at(double tick) const {
    bool left = false;
    for (std::size_t key = 1; key < keys.size(); ++key) {
        if (keys[key].travelled == keys[key - 1].travelled) continue;
        if (keys[key - 1].tick > tick && keys[key - 1].travelled > 0) break;
        left = x_of(keys[key].value) < x_of(keys[key - 1].value);
    }
    return left;
}

bool Track::steps_at(Tick tick) const {
    return steps_by(static_cast<double>(tick)) > steps_by(static_cast<double>(tick - 1));
}

std::size_t Track::steps_by(double tick) const {
    const auto next = std::ranges::upper_bound(keys, tick, {}, &Key::tick);
    return next == keys.begin() ? 0 : std::prev(next)->steps;
}

Animation::Animation(const Scene& scene) {
    TrackMaker maker(scene);
    for (std::size_t index = 0; index < scene.keyframes.size(); ++index) maker.add(index);
    tracks_ = maker.finish();
}

void keep_floors_under_levels(Scene& scene) {
    for (PoolDef& pool : scene.pools) {
        if (!pool.flows()) pool.bottom = floor_under(pool.top, pool.bottom);
    }
}

void Animation::apply(Scene& scene, double tick) const {
    for (const Track& track : tracks_) track.apply(scene, tick);
    keep_floors_under_levels(scene);
}

void Animation::apply_to_stage(Scene& scene, double tick) const {
    const auto of_bodies = std::ranges::equal_range(
        tracks_, ItemKind::body, {}, [](const Track& track) { return track.item.kind(); });
    for (const Track& track : std::span(tracks_.begin(), of_bodies.begin()))
        track.apply(scene, tick);
    for (const Track& track : std::span(of_bodies.end(), tracks_.end())) track.apply(scene, tick);
    keep_floors_under_levels(scene);
}

std::span<const Track> Animation::tracks_of(Item item) const {
    return std::ranges::equal_range(
        tracks_, std::pair(item.kind(), item.index), {},
        [](const Track& track) { return std::pair(track.item.kind(), track.item.index); });
}

const Track* Animation::find(Item item, const Parameter& parameter) const {
    const std::span<const Track> tracks = tracks_of(item);
    const auto found = std::ranges::find(tracks, &parameter, &Track::parameter);
    return found != tracks.end() ? &*found : nullptr;
}

}  // namespace springwater
