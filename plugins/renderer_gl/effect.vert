// The four corners of the viewport.

out vec2 tenon_uv;

void main() {
    tenon_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * tenon_uv.x - 1.0, 1.0 - 2.0 * tenon_uv.y, 0, 1);
}
