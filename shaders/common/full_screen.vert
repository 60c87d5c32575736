#version 450 core
// One triangle that covers the target.

layout(location = 0) out vec2 screen;  // 0 to 1, from the top left.

void main() {
    screen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(screen * 2.0 - 1.0, 0.0, 1.0);
}
