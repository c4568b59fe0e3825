layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertex_color;
layout(location = 2) in vec3 vertex_normal;
layout(location = 3) in vec2 vertex_uv;

uniform mat4 to_clip;
uniform mat4x3 to_world;
uniform vec3 eye;
uniform vec4 tint;

out vec3 from_eye;
out vec3 normal;
out vec4 paint;
out vec2 uv;

void main() {
    vec3 world = to_world * vec4(position, 1);
    gl_Position = to_clip * vec4(world, 1);
    from_eye = world - eye;

    // The cofactors keep a normal square to its surface under any scale.
    mat3 cofactors = mat3(cross(to_world[1], to_world[2]), cross(to_world[2], to_world[0]),
                          cross(to_world[0], to_world[1]));
    normal = cofactors * vertex_normal * sign(dot(cofactors[0], to_world[0]));
    paint = vertex_color * tint;
    paint.rgb *= paint.a;
    uv = vertex_uv;
}
