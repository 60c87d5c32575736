#include "playback/outdated.h"

#include <algorithm>

#include "scene/table/schema.h"

namespace springwater {
namespace {

/// What a change to a parameter outdates, in a scene that does not loop.
Outdated outdated_by(const Scene& scene, const Parameter& parameter) {
    if (parameter.is<&Look::bubbles, &Look::scale>()) return Outdated::droplets;
    if (parameter.sub_table() == parameter_of<&CrownDesc::height>().sub_table() &&
        std::ranges::none_of(scene.pools, &PoolDef::makes_crowns))
        return Outdated::nothing;
    // A material acts only through the keys that it sets. Depth says which thing a gesture meets.
    const bool unfelt = parameter.affects == Affects::look ||
                        parameter.is<&Scene::duration, &PoolDef::material>() ||
                        (parameter.is<&PoolDef::z, &BodyDef::z>() && scene.gestures.empty());
    return unfelt ? Outdated::nothing : Outdated::everything;
}

/// Whether a tick could tell two of a parameter's values apart.
bool differ(const Parameter& parameter, const Value& a, const Value& b) {
    // Foam is simulated only if it shows at all.
    if (parameter.is<&Look::foam>()) return (std::get<double>(a) > 0) != (std::get<double>(b) > 0);
    // A picture that was read again has the same path, and may have another outline.
    if (const auto* picture = std::get_if<Picture>(&a))
        return picture->image != std::get<Picture>(b).image;
    return a != b;
}

Outdated outdated_by_values(const Scene& before, const Scene& after) {
    Outdated most = Outdated::nothing;
    for (const Section& part : sections()) {
        if (part.affects == Affects::look || part.kind == ItemKind::keyframe) continue;
        if (part.size(before) != part.size(after)) return Outdated::everything;
        for (const Parameter& parameter : part.parameters) {
            const Outdated outdated = outdated_by(after, parameter);
            for (Item item{&part}; outdated > most && item.index < part.size(after); ++item.index) {
                if (differ(parameter, item.get(before, parameter), item.get(after, parameter)))
                    most = outdated;
            }
        }
    }
    return most;
}

/// Of the tracks that `script` has, and `other` lacks or has otherwise.
Outdated outdated_by_tracks(const Script& script, const Script& other) {
    Outdated most = Outdated::nothing;
    for (const Track& track : script.animation().tracks()) {
        const auto alike = [&](const Track::Key& a, const Track::Key& b) {
            return a.tick == b.tick && a.ease == b.ease &&
                   !differ(*track.parameter, value_of(a.value), value_of(b.value));
        };
        const Track* const same = other.animation().find(track.item, *track.parameter);
        if (same == nullptr || !std::ranges::equal(track.keys, same->keys, alike))
            most = std::max(most, outdated_by(script.scene(), *track.parameter));
    }
    return most;
}

}  // namespace

Outdated outdated_by_edit(const Script& before, const Script& after) {
    return std::max({outdated_by_values(before.scene(), after.scene()),
                     outdated_by_tracks(before, after), outdated_by_tracks(after, before)});
}

}  // namespace springwater
