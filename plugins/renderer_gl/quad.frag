uniform sampler2D atlas;

in vec2 uv;
centroid in vec4 tint;
out vec4 color;

#if SHADING >= FILLED
in vec4 extent;
in vec2 edge;

// The share of this pixel that a box with round corners covers.
float cover(vec2 half_size, float radius) {
    vec2 point = abs(uv);
    vec2 pixel = extent.zw;
    vec2 straight = clamp(min(half_size - point, 0.5 * pixel) + min(half_size + point, 0.5 * pixel),
                          vec2(0), pixel) / pixel;
    vec2 corner = point - half_size + radius;
    float reach = length(corner);
    float curved = clamp(0.5 - (reach - radius) * reach / length(corner * pixel), 0.0, 1.0);
    bool in_corner = radius > 0.0 && corner.x > 0.0 && corner.y > 0.0;
    return in_corner ? min(curved, straight.x * straight.y) : straight.x * straight.y;
}
#endif

void main() {
#if SHADING == SOLID
    color = tint;
#elif SHADING == FILLED
    color = cover(extent.xy, edge.x) * tint;
#elif SHADING == MIXED
    if (edge.x < -0.5) {
        color = textureLod(atlas, clamp(uv, extent.xy, extent.zw), 0.0) * tint;
    } else {
        float hole = cover(extent.xy - edge.y, edge.x - edge.y);
        color = max(cover(extent.xy, edge.x) - hole, 0.0) * tint;
    }
#elif OPAQUE
    color = texture(atlas, uv);
#else
    // Just a texture times a colour: anything more would leave llvmpipe's linear path.
    color = texture(atlas, uv) * tint;
#endif
}
