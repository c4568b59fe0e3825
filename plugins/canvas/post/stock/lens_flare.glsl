// Light that bounces between a lens's elements shows bright spots again, across the centre.

vec3 bright(vec2 uv) {
    vec3 color = scene(uv).rgb;
    return color * smoothstep(threshold, 1.001, dot(color, vec3(0.3, 0.5, 0.2)) + 0.05);
}

vec4 highlights(vec2 uv) {
    vec2 across = vec2(texel.x, -texel.y);
    vec3 sum = bright(uv - texel) + bright(uv + texel) + bright(uv - across) + bright(uv + across);
    return vec4(sum / 4.0, 1);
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

// How much light there is in the direction that `uv` has from the centre, in a frame made square.
vec4 bearings(vec2 uv) {
    vec2 way = normalize(uv - 0.5 + 0.0001) * vec2(size.y / size.x, 1);
    way *= 0.5 / max(abs(way.x), abs(way.y));
    float sum = 0.0;
    for (float along = 2.5; along < 32.0; ++along) {
        sum += dot(previous(0.5 + way * along / 32.0).rgb, vec3(1.0 / 3.0));
    }
    return vec4(1.0 - exp(-0.5 * sum));
}

// Spreads that light around the centre.
vec4 arcs(vec2 uv) {
    float angle = atan(uv.y - 0.5, uv.x - 0.5 + 0.0001);
    float sum = 0.0;
    for (float turn = -1.2; turn < 1.21; turn += 0.06) {
        vec2 place = 0.5 + 0.45 * vec2(cos(angle + turn), sin(angle + turn));
        sum += previous(place).r * exp(-3.5 * turn * turn);
    }
    return vec4(1.0 - exp(-0.5 * sum));
}

// Each colour bends by a different amount.
vec3 dispersed(vec2 uv, vec2 way) {
    vec2 inside = min(uv, 1.0 - uv);
    return vec3(other(uv + way * fringe).r, other(uv).g, other(uv - way * fringe).b) *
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
        vec3 seen = dispersed(0.5 + offset / scale, 0.4 * outwards);
        light += 0.3 * seen * coating / max(1.0, abs(scale));
    }

    // A ring about the centre, brightest opposite a light.
    float band = (reach - halo_radius) / 0.03;
    vec3 rainbow = exp(-1.4 * (band - vec3(0.6, 0, -0.6)) * (band - vec3(0.6, 0, -0.6)));
    light += halo * 0.35 * rainbow * previous(0.5 - 0.5 * offset * aspect / max(reach, 0.0001)).r;
    return vec4(light * intensity, 0);
}

vec4 add_flare(vec2 uv) {
    return scene(uv) + previous(uv);
}
