#include "editor/lanes.h"

#include <map>

#include "editor/labels.h"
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

}  // namespace

std::vector<Lane> lanes_of(const Scene& scene) {
    std::vector<Lane> lanes;
    std::map<std::string, std::size_t> places;
    for (const Section& list : sections()) {
        const char* const lane = label_of(list.kind).lane;
        if (lane == nullptr) continue;
        for (const Item item : list.items(scene)) {
            const std::string name =
                list.kind == ItemKind::keyframe ? scene.keyframes[item.index].key : lane;
            const auto [place, added] = places.try_emplace(name, lanes.size());
            if (added) lanes.push_back({place->first});
            const double start = std::get<double>(item.get(scene, list.at(Role::time)));
            lanes[place->second].markers.push_back({item, {start, start + length_of(scene, item)}});
        }
    }
    return lanes;
}

}  // namespace springwater::ui
