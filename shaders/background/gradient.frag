#version 450 core
#include "background/backdrop.glsl"

void main() {
    light = gradient(backdrop.top_color, backdrop.bottom_color, posterised(screen.y));
}
