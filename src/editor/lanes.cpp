#include "editor/lanes.h"

#include <map>

#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

double length_of(const Scene& scene, Item item) {
    if (item.kind() == ItemKind::gesture) {
        const GestureDef& gesture = scene.gestures[item.index];
        return static_cast<double>(gesture.path.size()) / gesture.rate;
    }
    const Parameter* const length = item.section->find(Role::duration);
    const Value value = length == nullptr ? Value() : item.get(scene, *length);
    return std::holds_alternative<double>(value) ? std::get<double>(value) : 0;
}

/// Nothing for a kind of thing that has no time.
std::optional<std::string> lane_for(const Scene& scene, Item item) {
    using enum ItemKind;
    switch (item.kind()) {
        case keyframe: return scene.keyframes[item.index].key;
        case splash: return "Splashes";
        case gesture: return "Gestures";
        case body: return "Bodies";
        case rain:
        case drip:
        case waterfall:
        case fountain:
        case bubbles: return "Sources";
        case world:
        case camera:
        case background:
        case style:
        case mouse:
        case pool:
        case wave:
        case layer:
        case exported: break;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Lane> lanes_of(const Scene& scene) {
    std::vector<Lane> lanes;
    std::map<std::string, std::size_t> places;
    for (const Section& list : sections()) {
        for (const Item item : list.items(scene)) {
            const std::optional<std::string> name = lane_for(scene, item);
            if (!name) continue;
            const auto [place, added] = places.try_emplace(*name, lanes.size());
            if (added) lanes.push_back({place->first});
            const double start = std::get<double>(item.get(scene, list.at(Role::time)));
            lanes[place->second].markers.push_back({item, {start, start + length_of(scene, item)}});
        }
    }
    return lanes;
}

}  // namespace springwater::ui
