// Rings that spread from `centre`. Edit this under `--watch`, and the picture follows.

vec4 effect(vec2 uv) {
    vec2 way = (uv - centre) * size;
    float wave = sin(length(way) / 9.0 - 5.0 * time);
    return scene(uv + way / max(length(way), 1.0) * wave * height / size) * (1.0 + 0.15 * wave);
}
