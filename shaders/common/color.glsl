// Colours in shaders are linear light, multiplied by alpha.

vec4 over(vec4 front, vec4 back) {
    return front + back * (1.0 - front.a);
}

// A gradient whose steps look even. Mixing light itself would crowd the dark end, so it is
// ((1 - t) √from + t √to)².
vec4 gradient(vec4 from, vec4 to, float t) {
    vec4 root = mix(sqrt(from), sqrt(to), clamp(t, 0.0, 1.0));
    return root * root;
}

// The colour as files hold it: sRGB, not multiplied by alpha.
vec3 straight_srgb(vec4 light) {
    vec3 linear = clamp(light.rgb / max(light.a, 1e-6), 0.0, 1.0);
    // A polynomial in c^(1/4) that is within 0.01 of an 8-bit step of 1.055 c^(1/2.4) - 0.055, and
    // cheaper than pow().
    vec3 root = sqrt(sqrt(linear));
    vec3 curve = ((((-0.062759 * root + 0.2727522) * root - 0.5575556) * root + 1.244214) * root +
                  0.164974) *
                     root -
                 0.0616297;
    return mix(curve, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

vec3 linear_of(vec3 srgb) {
    return mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, lessThan(srgb, vec3(0.04045)));
}

float brightest(vec4 light) {
    return max(light.r, max(light.g, light.b));
}

// A glow is light with no cover, which straight alpha cannot hold. It gets just enough.
vec4 with_glow_covered(vec4 light) {
    return vec4(light.rgb, min(max(light.a, brightest(light)), 1.0));
}
