// TEXTURED is 1 or 0.

uniform sampler2D atlas;
uniform usamplerBuffer regions;
uniform int region;
uniform bool lit;
uniform vec3 to_sun, sun, ambient, fog;
uniform vec2 fog_ramp; // Where it starts, and how much it grows with each unit.

in vec3 from_eye;
in vec3 normal;
in vec4 paint;
in vec2 uv;
out vec4 color;

void main() {
    vec3 own = cross(dFdx(from_eye), dFdy(from_eye));
    vec3 facing = normal != vec3(0) ? (gl_FrontFacing ? normal : -normal) : faceforward(own, from_eye, own);

    color = paint;
#if TEXTURED
    uvec2 area = texelFetch(regions, region).xy;
    vec2 pixels = vec2(area.x & 0xFFFFu, area.x >> 16) + fract(uv) * vec2(area.y & 0xFFFFu, area.y >> 16);
    color *= textureLod(atlas, pixels / vec2(textureSize(atlas, 0)), 0.0);
    if (color.a < 0.01) {
        discard;
    }
#endif
    if (lit) {
        color.rgb *= ambient + sun * max(dot(normalize(facing), to_sun), 0.0);
    }
    float haze = clamp((length(from_eye) - fog_ramp.x) * fog_ramp.y, 0.0, 1.0);
    color.rgb = mix(color.rgb, fog * color.a, haze);
}
