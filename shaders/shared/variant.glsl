#pragma once
// What tells one variant of a program from another. See common/variant.glsl.

// What a frame's pixels hold: RenderOutput.
const uint output_color = 0u;
const uint output_normals = 1u;
const uint output_motion = 2u;

// Each is a bool. What has no comment is the look's effect of that name.
struct Features {
    bool repeats;      // The picture is a tile.
    bool transparent;  // It has no backdrop.
    bool toon;         // Its style has flat tones.
    bool pixel_art;

    bool art;           // An artist's picture is bound. The next three say how it is read.
    bool nearest;       // Each pixel takes one texel, and blends none.
    bool reducible;     // Even so, from half its size down that is a texel of a mipmap.
    bool paint;         // Some of it is half clear, and must blend as in a paint program.
    bool layer;         // It is a picture layer, and not a body's sprite.
    bool quad_mapping;  // All of it is on each of a pool's columns.

    bool large;    // A pool's patterns are many pixels across.
    bool coarse;   // The slow parts of a pool's patterns are read from a texture.
    bool depths;   // So is all but the caustics and the refraction, well under the surface.
    bool ground;   // The pool has a shore: it flows, or lies among ground.
    bool flow;     // And its patterns are carried along.
    bool lapping;  // Its current carries them, in a loop.
    bool absorption, refraction, reflection, sheen, shafts, caustics, crust, highlight, foam;
    bool glow, fumes;

    bool merging;  // Droplets are drawn as soft weights, to be summed in a field.
    bool crowd;    // They are those that were picked from a crowd, and the rest are a blur.
    bool beads;    // They are a crown's, and are drawn as its liquid is.
    bool crowns;   // Some may stand on the surface, where they take the place of its line.
    bool far_wall;
    bool bubbles;
    bool strays;    // They shrink away before they get to the picture's sides or its top.
    bool blockers;  // Some body blocks water, so droplets may not have flown freely.
    bool solid;     // Their colour is more than half opaque.
};
