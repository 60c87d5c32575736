#version 450 core
// Takes every sampler's place: see Programs::use(). It never runs, and these units are never bound.

layout(binding = 32) uniform sampler2D unbound[16];

layout(location = 0) out vec4 color;

void main() {
    color = vec4(0.0);
    for (int unit = 0; unit < 16; ++unit) color.x += float(textureQueryLevels(unbound[unit]));
}
