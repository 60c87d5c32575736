#pragma once
// A point in the world, split so that floats stay fine however far it is from the origin.
struct Place {
    ivec2 whole;
    vec2 part;
};

inline vec2 offset_between(Place from, Place to) {
    return vec2(to.whole - from.whole) + (to.part - from.part);
}
