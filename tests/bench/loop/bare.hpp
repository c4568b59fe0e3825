// The least that draws hello's sprite on OpenGL 3.3. Each bare program takes IMAGE.png FRAMES.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#include <png.h>

#include <cstdint>
#include <string>
#include <vector>

namespace bench {

constexpr const char* vertex_source = R"(#version 330 core
uniform vec3 place; // x, width and height
out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4((vec2(place.x, 0) + uv * place.yz) / vec2(640, -360) + vec2(-1, 1), 0, 1);
})";

constexpr const char* fragment_source = R"(#version 330 core
uniform sampler2D image;
in vec2 uv;
out vec4 color;
void main() { color = texture(image, uv); })";

inline void attach(GLuint program, GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

/// `present` shows a frame and takes the window's events.
template <class Present> int draw_frames(int argc, char** argv, Present&& present) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    if (argc != 3 || png_image_begin_read_from_file(&image, argv[1]) == 0) {
        return 1;
    }
    image.format = PNG_FORMAT_RGBA;
    std::vector<uint8_t> pixels(size_t{4} * image.width * image.height);
    png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr);

    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex_source);
    attach(program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(program);
    glUseProgram(program);
    GLuint vertex_array = 0;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, static_cast<GLsizei>(image.width),
                 static_cast<GLsizei>(image.height), 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

    for (int x = 1; x <= std::stoi(argv[2]); ++x) {
        glClear(GL_COLOR_BUFFER_BIT);
        glUniform3f(glGetUniformLocation(program, "place"), static_cast<float>(x),
                    static_cast<float>(image.width), static_cast<float>(image.height));
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        present();
    }
    return 0;
}

} // namespace bench
