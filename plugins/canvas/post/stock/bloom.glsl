// Bright parts are shrunk step by step and grown again, so a wide glow costs few samples.

vec3 bright(vec2 uv) {
    vec3 color = scene(uv).rgb;
    float peak = max(color.r, max(color.g, color.b));
    return color * smoothstep(0.8 * threshold, threshold + 0.2 * (1.0 - threshold) + 0.001, peak);
}

// Four filtered samples take in all sixteen pixels, so small lights do not flicker as they move.
vec4 highlights(vec2 uv) {
    vec2 across = vec2(texel.x, -texel.y);
    vec3 sum = bright(uv - texel) + bright(uv + texel) + bright(uv - across) + bright(uv + across);
    return vec4(sum / 4.0, 1);
}

vec4 around(vec2 uv, vec2 reach) {
    vec2 across = vec2(reach.x, -reach.y);
    return 0.25 * (previous(uv - reach) + previous(uv + reach) +
                   previous(uv - across) + previous(uv + across));
}

vec4 shrink(vec2 uv) {
    return around(uv, texel);
}

vec4 grow(vec2 uv) {
    return mix(other(uv), around(uv, 0.6 * texel), clamp(spread, 0.0, 1.0));
}

vec4 finish(vec2 uv) {
    vec4 glow = mix(other(uv), around(uv, 0.6 * texel), 0.6 + 0.4 * clamp(spread, 0.0, 1.0));
    return vec4(2.0 * intensity * tint * glow.rgb, 0);
}

vec4 add_glow(vec2 uv) {
    return scene(uv) + previous(uv);
}
