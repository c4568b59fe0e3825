// Just a texture times a colour: anything more would leave llvmpipe's linear path.

uniform sampler2D atlas;

in vec2 uv;
centroid in vec4 tint;
out vec4 color;

void main() {
    color = texture(atlas, uv) * tint;
}
