#version 450 core
// The baseline for a frame: one filtered read of a texture for each pixel.

layout(binding = 0) uniform sampler2D picture;

layout(location = 0) in vec2 screen;
layout(location = 0) out vec4 color;

void main() {
    color = texture(picture, screen);
}
