#include "editor/lanes.h"

#include <map>

#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

double length_of(const Scene& scene, Item item) {
    if (item.section->key == "gesture") {
        const GestureDef& gesture = scene.gestures[item.index];
        return static_cast<double>(gesture.path.size()) / gesture.rate;
    }
    const Parameter* const length =
        item.section->find(item.section->key == "body" ? "lifetime" : "duration");
    const Value value = length == nullptr ? Value() : item.get(scene, *length);
    return std::holds_alternative<double>(value) ? std::get<double>(value) : 0;
}

std::string lane_for(const Scene& scene, Item item) {
    const std::string_view kind = item.section->key;
    if (kind == "keyframe") return scene.keyframes[item.index].key;
    if (kind == "splash") return "Splashes";
    if (kind == "gesture") return "Gestures";
    return kind == "body" ? "Bodies" : "Sources";
}

}  // namespace

std::vector<Lane> lanes_of(const Scene& scene) {
    std::vector<Lane> lanes;
    std::map<std::string, std::size_t> places;
    for (const Section& list : sections()) {
        const Parameter* const time = list.list ? list.find("time") : nullptr;
        if (time == nullptr) continue;
        for (const Item item : list.items(scene)) {
            const auto [place, added] = places.try_emplace(lane_for(scene, item), lanes.size());
            if (added) lanes.push_back({place->first});
            const double start = std::get<double>(item.get(scene, *time));
            lanes[place->second].markers.push_back({item, {start, start + length_of(scene, item)}});
        }
    }
    return lanes;
}

}  // namespace springwater::ui
