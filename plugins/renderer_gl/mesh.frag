// Each of TEXTURED, LIT and FOGGY is 0 unless it is wanted.

uniform sampler2D atlas;
uniform usamplerBuffer regions;
uniform int region;
uniform vec3 to_sun, sun, ambient, fog;
uniform vec2 fog_ramp; // Where it starts, and how much it grows with each unit.

in vec3 from_eye;
in vec3 normal;
in vec4 paint;
in vec2 uv;
out vec4 color;

void main() {
#if LIT
    vec3 own = cross(dFdx(from_eye), dFdy(from_eye));
    vec3 given = gl_FrontFacing ? normal : -normal;
    vec3 facing = normal != vec3(0) ? given : faceforward(own, from_eye, own);
#endif
    color = paint;
#if TEXTURED
    uvec2 area = texelFetch(regions, region).xy;
    vec4 corner_and_size = vec4(area & 0xFFFFu, area >> 16).xzyw;
    vec2 pixels = corner_and_size.xy + fract(uv) * corner_and_size.zw;
    color *= textureLod(atlas, pixels / vec2(textureSize(atlas, 0)), 0.0);
    if (color.a < 0.01) {
        discard;
    }
#endif
#if LIT
    color.rgb *= ambient + sun * max(dot(normalize(facing), to_sun), 0.0);
#endif
#if FOGGY
    float haze = clamp((length(from_eye) - fog_ramp.x) * fog_ramp.y, 0.0, 1.0);
    color.rgb = mix(color.rgb, fog * color.a, haze);
#endif
}
