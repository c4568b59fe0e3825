// The usual bloom: a separable Gaussian at full size, with two pixels to each filtered sample.

// The stock bloom's glow around a white square can be seen for further than this many pixels.
const int reach = 48;
const float sigma = float(reach) / 3.0;

vec4 highlights(vec2 uv) {
    vec4 color = scene(uv);
    return color * smoothstep(0.5, 0.7, max(color.r, max(color.g, color.b)));
}

vec4 blur(vec2 uv, vec2 way) {
    vec4 sum = previous(uv);
    for (int pair = 0; pair < reach / 2; ++pair) {
        float offset = 2.0 * float(pair) + 1.5;
        float weight = 2.0 * exp(-offset * offset / (2.0 * sigma * sigma));
        sum += weight * (previous(uv + offset * way) + previous(uv - offset * way));
    }
    return sum / (2.5066 * sigma);
}

vec4 across(vec2 uv) {
    return blur(uv, vec2(texel.x, 0));
}

vec4 down(vec2 uv) {
    return scene(uv) + blur(uv, vec2(0, texel.y));
}
