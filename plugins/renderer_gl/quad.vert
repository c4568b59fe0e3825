// Expands a record into four corners. shading.hpp lists the variants.

uniform usamplerBuffer records;
uniform usamplerBuffer regions;
uniform int first_texel;
uniform uint region_count;
uniform mat3x2 to_clip;
uniform vec2 texel_size;

out vec2 uv; // For a shape: the way from its centre, along its own axes.
// Without `centroid`, the linear path of Mesa 22.3's llvmpipe draws wrong tints after one frame.
centroid out vec4 tint;

#if SHADING >= FILLED
uniform vec2 half_output; // In pixels.
out vec4 extent;          // A shape's half size and a pixel's size, or a sprite's limits of uv.
out vec2 edge;            // A shape's radius and outline. A sprite's radius is negative.
#endif

vec2 halves(uint word) {
    return vec2(ivec2(word & 0xFFFFu, word >> 16));
}

vec2 turned(vec2 point, vec2 axis) {
    return point.x * axis + point.y * vec2(-axis.y, axis.x);
}

// Whole quarter turns are exact, so that such sprites stay on the pixel grid.
vec2 axis_of(uint angle) {
    float rest = float(int(angle & 0x3FFFu)) * (6.283185307179586 / 65536.0);
    vec2 axis = rest == 0.0 ? vec2(1, 0) : vec2(cos(rest), sin(rest));
    axis = (angle & 0x4000u) != 0u ? vec2(-axis.y, axis.x) : axis;
    return (angle & 0x8000u) != 0u ? -axis : axis;
}

vec2 sprite(uvec4 head, int at, bvec2 far_side) {
    uint index = head.w & (SHADING == COMPACT ? 0x7FFFu : 0xFFFFu);
    uvec4 region = texelFetch(regions, index < region_count ? int(index) : 0);
    vec2 size = halves(region.y);

    // `corner` is in the image's pixels, and stays inside its visible part.
#if SHADING == COMPACT
    vec2 corner = mix(halves(region.z), halves(region.w), far_side);
    vec2 offset = corner - ((head.w & 0x8000u) != 0u ? 0.5 : 0.0) * size;
#else
    vec4 scale_and_origin = uintBitsToFloat(texelFetch(records, at + 1));
    vec4 source = vec4(ivec4(texelFetch(records, at + 2)));
    bool whole = source.zw == vec2(0);
    source = whole ? vec4(0, 0, size) : vec4(source.xy, max(source.zw, 0.0));
    vec2 corner = clamp(mix(source.xy, source.xy + source.zw, far_side), halves(region.z),
                        halves(region.w));
    vec2 offset = (corner - source.xy - scale_and_origin.zw * source.zw) * scale_and_origin.xy;
    // A pixel's centre on the very edge of a sheet's cell must not round into the next cell.
    corner += whole ? vec2(0) : mix(vec2(0.01), vec2(-0.01), far_side);
#endif
#if SHADING == MIXED
    vec2 first = halves(region.x) + source.xy;
    extent = vec4(first + 0.5, first + source.zw - 0.5) * texel_size.xyxy;
    edge = vec2(-1, 0);
#endif
    uv = (halves(region.x) + corner) * texel_size;
    return uintBitsToFloat(head.xy) + turned(offset, axis_of(head.w >> 16));
}

#if SHADING >= FILLED
// How far a pixel reaches along an axis and across it, in the record's units.
vec2 pixel_along(vec2 axis) {
    vec2 along = mat2(to_clip) * axis * half_output;
    vec2 across = mat2(to_clip) * vec2(-axis.y, axis.x) * half_output;
    return vec2(length(across), length(along)) / abs(along.x * across.y - along.y * across.x);
}

vec2 miter_of(uint word) {
    return vec2(int(word << 16) >> 16, int(word) >> 16) / 4096.0;
}

vec2 box(uvec4 head, vec4 sizes, vec2 side) {
    vec2 axis = axis_of(head.w >> 16);
    vec2 half_size = abs(sizes.xy);
    float shortest = min(half_size.x, half_size.y);
    extent = vec4(half_size, pixel_along(axis));
    edge = vec2(clamp(sizes.z, 0.0, shortest), sizes.w > 0.0 ? sizes.w : 2.0 * shortest);
    uv = side * (half_size + 0.5 * extent.zw);
    return uintBitsToFloat(head.xy) + turned(uv, axis);
}

// A box along the line, which reaches on where the next piece joins.
vec2 stroke(vec2 from, vec2 to, uvec4 tail, bool is_round, vec2 side) {
    float span = distance(from, to);
    vec2 axis = span > 0.0 ? (to - from) / span : vec2(1, 0);
    vec2 pixel = pixel_along(axis);
    float half_width = max(uintBitsToFloat(tail.w), 0.0) / 2.0;
    float radius = is_round ? half_width : 0.0;
    float reach = half_width + 0.5 * pixel.y;
    float beyond = 8.0 * reach + pixel.x;
    vec2 ends = vec2(tail.x != 0u ? -beyond : -radius, span + (tail.y != 0u ? beyond : radius));

    uint miter = side.x < 0.0 ? tail.x : tail.y;
    vec2 corner = (side.x < 0.0 ? from : to) +
                  (miter != 0u ? -side.y * reach * miter_of(miter)
                               : turned(side * vec2(radius + 0.5 * pixel.x, reach), axis));
    uv = turned(corner - from, vec2(axis.x, -axis.y)) - vec2((ends.x + ends.y) / 2.0, 0);
    extent = vec4((ends.y - ends.x) / 2.0, half_width, pixel);
    edge = vec2(radius, 2.0 * half_width);
    return corner;
}

// A corner of a polygon, inside or outside its soft edge. That is a box's edge, in whole pixels.
vec2 polygon(vec2 point, uint miter, float side) {
    vec2 pixel = pixel_along(vec2(1, 0));
    uv = vec2(1.0 + 0.5 * side, 0);
    extent = vec4(1);
    edge = vec2(0, 2);
    return point + 0.5 * side * pixel * miter_of(miter);
}

vec2 shape(uvec4 head, int at, bvec2 far_side) {
    uint kind = head.w & 0xFu;
    vec2 side = mix(vec2(-1), vec2(1), far_side);
    vec2 first = uintBitsToFloat(head.xy);
    vec4 middle = uintBitsToFloat(texelFetch(records, at + 1));
    uvec4 tail = texelFetch(records, at + 2);
    if (kind == 0u) {
        return box(head, middle, side);
    }
    if (kind < 3u) {
        return stroke(first, middle.xy, tail, kind == 2u, side);
    }
    bool third = kind == 3u && far_side.y;
    return polygon(third ? middle.zw : far_side.x ? middle.xy : first,
                   third ? tail.z : far_side.x ? tail.y : tail.x, kind == 3u ? -1.0 : side.y);
}
#endif

void main() {
    int at = first_texel + (gl_VertexID >> 2) * (SHADING == COMPACT ? 1 : 3);
    bvec2 far_side = bvec2(gl_VertexID & 1, gl_VertexID & 2);
    uvec4 head = texelFetch(records, at); // x, y, tint and pose
#if SHADING == SOLID
    vec2 half_size = uintBitsToFloat(texelFetch(records, at + 1).xy);
    vec2 position = uintBitsToFloat(head.xy) + mix(-half_size, half_size, far_side);
#elif SHADING == FILLED
    vec2 position = shape(head, at, far_side);
#elif SHADING == MIXED
    bool is_shape = (head.w & 0xFFF0u) == 0xFFF0u;
    vec2 position = is_shape ? shape(head, at, far_side) : sprite(head, at, far_side);
#else
    vec2 position = sprite(head, at, far_side);
#endif
    gl_Position = vec4(to_clip * vec3(position, 1), 0, 1);

    vec4 straight = vec4(ivec4(uvec4(head.z) >> uvec4(0, 8, 16, 24) & 0xFFu)) / 255.0;
    tint = vec4(straight.rgb * straight.a, straight.a);
}
