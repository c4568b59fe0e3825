// Depth of field. Each point spreads into the shape of the aperture, wider the further it is from
// the plane of focus. A frame with no meshes has no depth, and all of it spreads alike.

const float tau = 6.2831853;

// Signed, as a share of `radius`: negative in front of the focus.
float defocus(vec2 uv) {
    return has_depth ? clamp(aperture * (1.0 - focus / depth(uv)), -1.0, 1.0) : 1.0;
}

// Alpha carries the defocus from pass to pass.
float unpacked(vec4 texel_value) {
    return 2.0 * texel_value.a - 1.0;
}

// The frame stops at white, so this guesses how bright a point really was.
float weight_of(vec3 color) {
    float peak = max(color.r, max(color.g, color.b));
    peak *= peak;
    peak *= peak;
    return 1.0 + 40.0 * highlights * peak * peak;
}

// Four pixels in one, which is as near as the nearest of them.
vec4 measure(vec2 uv) {
    vec4 sum = vec4(0);
    float nearest = 1.0;
    for (int i = 0; i < 4; ++i) {
        vec2 place = uv + (vec2(i & 1, i >> 1) - 0.5) * texel;
        vec3 color = scene(place).rgb;
        sum += vec4(color, 1) * weight_of(color);
        nearest = min(nearest, defocus(place));
    }
    return vec4(sum.rgb / sum.a, 0.5 + 0.5 * nearest);
}

// Filtering across an edge in depth would smear what is sharp into what is not.
vec4 point_at(vec2 uv) {
    return previous(has_depth ? (floor(uv / texel) + 0.5) * texel : uv);
}

// The point of the aperture's edge that is this share of the way around it.
vec2 rim(float share) {
    float sides = blades < 3.0 ? 24.0 : floor(blades);
    float side = floor(share * sides);
    vec2 angles = (side + vec2(0, 1)) * tau / sides + 0.3;
    vec4 corners = vec4(cos(angles), sin(angles));
    return mix(corners.xz, corners.yw, share * sides - side);
}

const int rings = 4;

vec4 gather(vec2 uv) {
    vec4 centre = previous(uv);
    float own = unpacked(centre);
    vec4 sum = vec4(centre.rgb, 1) * weight_of(centre.rgb);
    float widest = abs(own);
    for (int ring = 1; ring <= rings; ++ring) {
        float reach = float(ring) / float(rings);
        for (int i = 0; i < 6 * ring; ++i) {
            vec4 point = point_at(uv - rim(float(i) / float(6 * ring)) * reach * radius / size);
            // What lies behind this point cannot spread over it further than it spreads itself.
            float theirs = unpacked(point);
            float spread = theirs > own ? min(abs(theirs), abs(own)) : abs(theirs);
            float reaches = clamp((spread - reach) * float(rings) + 1.0, 0.0, 1.0);
            sum += vec4(point.rgb, 1) * weight_of(point.rgb) * reaches;
            widest = max(widest, spread * reaches * (1.0 - 0.8 * reach));
        }
    }
    return vec4(sum.rgb / sum.a, widest);
}

// Closes the gaps between the samples, and keeps a highlight's edge.
vec4 fill(vec2 uv) {
    vec4 centre = previous(uv);
    vec4 sum = vec4(centre.rgb, 1) * weight_of(centre.rgb);
    float widest = centre.a;
    vec2 gap = centre.a * radius / (size * 2.0 * float(rings));
    for (int i = 0; i < 6; ++i) {
        vec4 point = point_at(uv - rim(float(i) / 6.0) * gap);
        sum += vec4(point.rgb, 1) * weight_of(point.rgb) * point.a;
        widest += point.a;
    }
    return vec4(sum.rgb / sum.a, widest / 7.0);
}

vec4 blend(vec2 uv) {
    vec4 blurred = previous(uv);
    float pixels = max(blurred.a, abs(defocus(uv))) * radius * resolution.y / size.y;
    return vec4(mix(scene(uv).rgb, blurred.rgb, smoothstep(0.7, 2.5, pixels)), 1);
}
