// Light that bounces between a lens's elements shows bright spots again, across the centre.

vec3 bright(vec2 uv) {
    vec3 color = scene(uv).rgb;
    return color * smoothstep(threshold, 1.001, dot(color, vec3(0.3, 0.5, 0.2)) + 0.05);
}

vec4 highlights(vec2 uv) {
    vec2 across = vec2(texel.x, -texel.y);
    return vec4(bright(uv - texel) + bright(uv + texel) + bright(uv - across) + bright(uv + across), 4) / 4.0;
}

vec4 soften(vec2 uv) {
    vec4 sum = vec4(0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            sum += previous(uv + 1.3 * vec2(x, y) * texel) * float((2 - abs(x)) * (2 - abs(y)));
        }
    }
    return sum / 16.0;
}

// Each colour bends by a different amount.
vec3 dispersed(vec2 uv, vec2 way) {
    vec2 inside = min(uv, 1.0 - uv);
    return vec3(previous(uv + way * fringe).r, previous(uv).g, previous(uv - way * fringe).b) *
           smoothstep(0.0, 0.03, min(inside.x, inside.y));
}

vec4 reflections(vec2 uv) {
    vec2 aspect = vec2(size.x / size.y, 1);
    vec2 offset = uv - 0.5;
    float reach = length(offset * aspect);
    vec2 outwards = offset / max(reach, 0.0001);

    vec3 light = vec3(0);
    for (float ghost = 0.0; ghost < min(ghosts, 16.0); ++ghost) {
        // They lie on the line through the light and the centre, and grow with their distance.
        float place = 0.5 - spacing * (ghost + (ghost > 0.5 ? 1.3 : 0.0));
        vec3 coating = 0.62 + 0.38 * cos(ghost * 1.9 + vec3(0.6, 2.4, 4.0));
        float scale = abs(place) < 0.1 ? 0.1 : place;
        light += dispersed(0.5 + offset / scale, outwards * 0.4) * coating * 0.3 / max(1.0, abs(scale));
    }

    // A ring about the centre, brightest opposite a light.
    float band = (reach - halo_radius) / 0.035;
    vec3 rainbow = exp(-1.6 * (band - vec3(0.5, 0, -0.5)) * (band - vec3(0.5, 0, -0.5)));
    if (abs(band) < 2.5) {
        vec3 opposite = vec3(0);
        for (float along = 0.0; along < 24.0; ++along) {
            opposite += dispersed(0.5 - outwards * (along + 0.5) / 28.0, vec2(0));
        }
        light += halo * 0.3 * rainbow * (1.0 - exp(-opposite));
    }
    return vec4(light * intensity, 0);
}

vec4 add_flare(vec2 uv) {
    return scene(uv) + previous(uv);
}
