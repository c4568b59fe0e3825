// Expands a sprite's record into four corners. GENERAL is 1 for the general format, 0 for compact.

uniform usamplerBuffer records;
uniform usamplerBuffer regions;
uniform int first_texel;
uniform uint region_count;
uniform mat3x2 to_clip;
uniform vec2 texel_size;

out vec2 uv;
// Without `centroid`, the linear path of Mesa 22.3's llvmpipe draws wrong tints after one frame.
centroid out vec4 tint;

vec2 halves(uint word) {
    return vec2(ivec2(word & 0xFFFFu, word >> 16));
}

// Whole quarter turns are exact, so that such sprites stay on the pixel grid.
vec2 rotate(vec2 point, uint angle) {
    float rest = float(int(angle & 0x3FFFu)) * (6.283185307179586 / 65536.0);
    vec2 turn = rest == 0.0 ? vec2(1, 0) : vec2(cos(rest), sin(rest));
    turn = (angle & 0x4000u) != 0u ? vec2(-turn.y, turn.x) : turn;
    turn = (angle & 0x8000u) != 0u ? -turn : turn;
    return point.x * turn + point.y * vec2(-turn.y, turn.x);
}

void main() {
    int at = first_texel + (gl_VertexID >> 2) * (GENERAL == 1 ? 3 : 1);
    bvec2 far_side = bvec2(gl_VertexID & 1, gl_VertexID & 2);

    uvec4 head = texelFetch(records, at); // x, y, tint, region and angle
    uint index = head.w & (GENERAL == 1 ? 0xFFFFu : 0x7FFFu);
    uvec4 region = texelFetch(regions, index < region_count ? int(index) : 0);
    vec2 size = halves(region.y);

    // `corner` is in the image's pixels, and stays inside its visible part.
#if GENERAL
    vec4 scale_and_origin = uintBitsToFloat(texelFetch(records, at + 1));
    vec4 source = vec4(ivec4(texelFetch(records, at + 2)));
    source = source.zw == vec2(0) ? vec4(0, 0, size) : vec4(source.xy, max(source.zw, 0.0));
    vec2 corner = clamp(mix(source.xy, source.xy + source.zw, far_side), halves(region.z),
                        halves(region.w));
    vec2 offset = (corner - source.xy - scale_and_origin.zw * source.zw) * scale_and_origin.xy;
#else
    vec2 corner = mix(halves(region.z), halves(region.w), far_side);
    vec2 offset = corner - ((head.w & 0x8000u) != 0u ? 0.5 : 0.0) * size;
#endif

    vec2 position = uintBitsToFloat(head.xy) + rotate(offset, head.w >> 16);
    gl_Position = vec4(to_clip * vec3(position, 1), 0, 1);
    uv = (halves(region.x) + corner) * texel_size;

    vec4 straight = vec4(ivec4(uvec4(head.z) >> uvec4(0, 8, 16, 24) & 0xFFu)) / 255.0;
    tint = vec4(straight.rgb * straight.a, straight.a);
}
