// Eases from 0 at `from` to 1 at `to`. Unlike smoothstep, it is defined when `to` is the smaller.
float ramp(float from, float to, float value) {
    float t = clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}
