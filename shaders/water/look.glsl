// What a pool's effects are made from.
#include "common/clock.glsl"
#include "common/color.glsl"
#include "common/maps.glsl"
#include "noise/repeating.glsl"
#include "common/noise.glsl"
#include "common/style.glsl"
#include "water/water.glsl"

layout(binding = profile_unit) uniform sampler2D profile;
layout(binding = behind_unit) uniform sampler2D behind;

layout(location = 0) in vec2 position;

// The surface at some x, smoothed over a fixed width so that node density does not show.
struct Wave {
    float height;
    float rise;  // The same, from the level there.
    float slope;
    float curve;  // Negative at a crest.
    float foam;
};

Wave wave_at(float x) {
    vec4 texel = textureLod(profile, in_profile(x), 0.0);
    // Light that comes past a shore must find no step there.
    Bed bed = bed_at(x);
    float open = has.ground ? ramp(0.0, 0.4, -bed.ashore) : 1.0;
    return Wave(texel.x, open * (texel.x - bed.level), open * texel.y, open * texel.z, texel.w);
}

// How far the liquid moves by the next frame, `under` its surface. For motion vectors the profile
// holds the surface's own travel, in place of its slope and curve. Waves die away with depth.
vec2 travel_at(float x, float under) {
    vec3 texel = textureLod(profile, in_profile(x), 0.0).xyz;
    float depth = max(texel.x - bed_at(x).floor, 1e-3);
    return texel.yz * vec2(1.0, exp(-0.35 * under) * ramp(depth, 0.5 * depth, under));
}

// How far flow and current have carried the patterns. It stays 0 but while those that they carry
// are being drawn.
float carried = 0.0;

// Where a point falls in the patterns, which are fixed in the world and go on from pool to pool.
vec2 pattern_at(vec2 point) {
    return vec2(point.x + water.pattern_x - carried, point.y) / water.scale;
}

// In a tile, every pattern fits a whole number of times across. These take a frequency in the
// patterns' units, and give that number, and the frequency that it makes. Otherwise that number is
// 0.
float repeats_of(float frequency) {
    return has.repeats ? max(round(frequency * view.tile / water.scale), 1.0) : 0.0;
}
float fitted(float frequency) {
    return has.repeats ? repeats_of(frequency) * water.scale / view.tile : frequency;
}

// How many of a pattern's cells lie across one pixel.
float cells_per_pixel(vec2 frequency) {
    return max(frequency.x, frequency.y) * view.pixel / water.scale;
}

// With no mipmaps, what is too fine for the pixels is faded out.
vec4 faded_if_fine(vec4 noise, vec2 frequency) {
    return mix(noise, vec4(0.5, 0.5, 0.25, 0.42), ramp(0.5, 1.5, cells_per_pixel(frequency)));
}

// The noise at `p * frequency + shift`.
vec4 pattern_noise(vec2 p, vec2 frequency, vec2 shift) {
    p = p * vec2(fitted(frequency.x), frequency.y) + shift;
    if (!has.repeats) return noise_at(p, cells_per_pixel(frequency));
    return faded_if_fine(repeating_noise(p, vec2(repeats_of(frequency.x), noise_cells)), frequency);
}

struct Conveyor {
    float frequency;
    float period;  // The cells after which it repeats.
    float cells;   // How many it moves by in a lap.
    float share;   // Of the lap, that has gone.
};

// A grid that the current carries in a loop, with about this frequency across. It is stretched to
// move by a whole number of cells in a lap.
Conveyor conveyor_for(float frequency) {
    float distance = water.carried / water.scale;
    float cells = max(round(abs(distance) * frequency), 1.0);
    frequency = cells / abs(distance);
    return Conveyor(fitted(frequency), has.repeats ? repeats_of(frequency) : 4096.0,
                    cells * sign(distance), view.time / view.lap);
}

// As pattern_noise(), for what must be seen to go with the current even in a loop.
vec4 carried_noise(vec2 p, vec2 frequency, vec2 shift) {
    if (!has.lapping) return pattern_noise(p, frequency, shift);
    Conveyor belt = conveyor_for(frequency.x);
    p = p * vec2(belt.frequency, frequency.y) + shift - vec2(belt.cells * belt.share, 0.0);
    return faded_if_fine(
        repeating_noise(p, Lattice(vec2(belt.period, noise_cells), belt.cells, belt.share)),
        frequency);
}

// The same where it crowds together with distance, so that no one mipmap suits it.
vec4 receding_noise(vec2 p, vec2 frequency, vec2 shift) {
    return has.repeats ? pattern_noise(p, frequency, shift) : noise_at(p * frequency + shift);
}

// Three random numbers for a cell of a grid that repeats after `period` cells, where that is not 0.
vec3 pattern_random(vec2 cell, vec2 period, uint stream) {
    return cell_random(
        mix(cell, floor(mod(cell + 0.5, max(period, 1.0))), greaterThan(period, vec2(0.0))),
        stream);
}

// Where a point is in a target that is the size of the picture.
vec2 in_target(vec2 point) {
    vec2 at = 0.5 + 0.5 * to_clip(water.origin + point).xy;
    if (has.repeats) at.x = fract(at.x);
    return at;
}

// What was drawn before this pool, at a point.
vec4 behind_at(vec2 point) {
    return textureLod(behind, in_target(point), 0.0);
}

// Fades a reflection out before it reaches past the top of the picture.
float in_view(vec2 point) {
    return ramp(-1.0, -0.8, to_clip(water.origin + point).y);
}

// How squarely a slope throws the light at the eye, from 0 to 1.
float glint(float slope) {
    return ramp(-0.12, 0.14, water.light_side * slope);
}

// Turned from the light, the surface's line takes the liquid's colour and, if it can, thins.
Line line_at(float x) {
    Line line = Line(water.line_color, water.half_line);
    if (!has.highlight) return line;
    float shade = water.highlight * (1.0 - posterised(glint(wave_at(x).slope)));
    line.color.rgb = mix(line.color.rgb, water.color.rgb * line.color.a, 0.8 * shade);
    if (!flat_style()) line.half_width *= 1.0 - 0.6 * shade;
    return line;
}
