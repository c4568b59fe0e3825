// What an effect's function is given. Its parameters and its source follow, and TENON_FUNCTION
// names it. Pictures have their bottom row first, and uv runs from the top.

uniform sampler2D tenon_previous, tenon_scene, tenon_other, tenon_depth;
uniform vec2 tenon_range; // The nearest and farthest distances of the view.

uniform vec2 texel;
uniform vec2 resolution;
uniform vec2 size;
uniform bool has_depth;

in vec2 tenon_uv;
out vec4 tenon_color;

vec4 previous(vec2 uv) {
    return texture(tenon_previous, vec2(uv.x, 1.0 - uv.y));
}

vec4 scene(vec2 uv) {
    return texture(tenon_scene, vec2(uv.x, 1.0 - uv.y));
}

vec4 other(vec2 uv) {
    return texture(tenon_other, vec2(uv.x, 1.0 - uv.y));
}

float depth(vec2 uv) {
    float stored = has_depth ? texture(tenon_depth, vec2(uv.x, 1.0 - uv.y)).r : 1.0;
    return tenon_range.x * tenon_range.y / mix(tenon_range.y, tenon_range.x, stored);
}

vec4 TENON_FUNCTION(vec2 uv);

void main() {
    tenon_color = TENON_FUNCTION(tenon_uv);
}
