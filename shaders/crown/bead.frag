#version 450 core
// A drop that is clear of all crowns. It looks as it would in their field, and needs none.
#include "crown/bead.glsl"
#include "crown/shade.glsl"

layout(location = 6) in vec2 in_view;

// Workaround "lavapipe-fourth-block": Mesa 22.3's software Vulkan crashes on a program that reads
// four uniform blocks. So this does without the table of surfaces, and only its own pool hides it.
float height_over_pool() {
    vec2 point = in_view - water.origin;
    float x = point.x - water.pool_x.x;
    float surface = height_at(water.surface, x);
    float floor = floor_under(point.x);
    bool over_pool = spans(water.surface, x) && point.y > floor && surface > floor + 0.004;
    return over_pool ? point.y - surface : 1e3;
}

void main() {
    Skin skin = bead_skin();
    skin.inside += 2.0 * water.softness * log(max(shape.z, 1e-3));
    Liquid liquid = writes_map()
                        ? mapped(skin)
                        : finished(body_of(skin, 1.0), skin, 1.0, Line(water.line_color, 0.0), 1.0);
    emit(thinned(liquid, coverage(height_over_pool() - water.half_line)), 1.0);
}
