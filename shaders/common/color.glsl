// Colours in shaders are linear light, multiplied by alpha.

vec4 over(vec4 front, vec4 back) {
    return front + back * (1.0 - front.a);
}

// A gradient whose steps look even. Mixing light itself would crowd the dark end.
vec4 gradient(vec4 from, vec4 to, float t) {
    vec4 root = mix(sqrt(from), sqrt(to), clamp(t, 0.0, 1.0));
    return root * root;
}

// The colour as files hold it: sRGB, not multiplied by alpha.
vec3 straight_srgb(vec4 light) {
    vec3 linear = clamp(light.rgb / max(light.a, 1e-6), 0.0, 1.0);
    // A fit to sRGB's power curve, within 0.01 of a step of 8 bits, and cheaper than pow().
    vec3 root = sqrt(sqrt(linear));
    vec3 curve = ((((-0.062759 * root + 0.2727522) * root - 0.5575556) * root + 1.244214) * root +
                  0.164974) *
                     root -
                 0.0616297;
    return mix(curve, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}
