#include "effects.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <sstream>

namespace tenon::gl {
namespace {

constexpr const char* effect_vertex_source =
#include "effect.vert.inc"
    ;
constexpr const char* effect_preamble =
#include "effect.frag.inc"
    ;

/// The effect's own source counts its lines from here, which tells them from the preamble's.
constexpr int first_line = 10000;

std::span<const tenon_effect_parameter> parameters_of(const tenon_effect& effect) {
    return {effect.parameters, effect.parameter_count};
}

std::string fragment_source(const tenon_effect& effect, const char* function) {
    constexpr std::array types{"float", "vec2", "vec3", "vec4"};
    std::string source = fmt::format("#define TENON_FUNCTION {}\n{}", function, effect_preamble);
    for (const tenon_effect_parameter& parameter : parameters_of(effect)) {
        source += fmt::format("uniform {} {};\n", types.at(parameter.count - 1), parameter.name);
    }
    return fmt::format("{}#line {}\n{}\n", source, first_line + 1, effect.source);
}

/// Puts the file and line before each line of a driver's log. Mesa writes "0:12(5): ", NVIDIA
/// "0(12) : " and others "ERROR: 0:12: ".
std::string explain(const std::string& log, const tenon_effect& effect, const char* function) {
    std::string message;
    std::istringstream lines(log);
    for (std::string text; std::getline(lines, text);) {
        int line = 0;
        int used = 0;
        if (std::sscanf(text.c_str(), "%*d:%d(%*d): %n", &line, &used) != 1 &&
            std::sscanf(text.c_str(), "%*d(%d) : %n", &line, &used) != 1) {
            std::sscanf(text.c_str(), "%*[A-Z]: %*d:%d: %n", &line, &used);
        }
        text.erase(0, static_cast<size_t>(used));
        message += message.empty() ? "" : "\n";
        message += used != 0 && line > first_line
                       ? fmt::format("{}:{}: {}", effect.file, line - first_line, text)
                       : fmt::format("{}: {}. It must define `vec4 {}(vec2 uv)`, and its "
                                     "parameters need names that GLSL and Tenon do not use.",
                                     effect.file, text, function);
    }
    return message.empty() ? fmt::format("{}: the driver rejects it.", effect.file) : message;
}

GLsizei scaled(GLsizei pixels, float scale) {
    return std::max(1, static_cast<GLsizei>(std::ceil(static_cast<float>(pixels) * scale)));
}

} // namespace

size_t enabled_effects(const tenon_packet& packet) {
    size_t count = 0;
    const tenon_effect_value* values = packet.post_values;
    for (size_t i = 0; packet.post != nullptr && i < packet.post->effect_count; ++i) {
        count += values->numbers[0] != 0 ? 1U : 0U;
        values += packet.post->effects[i].parameter_count;
    }
    return count;
}

void draw_on(const Gl& gl, Picture* picture) {
    if (picture != nullptr) {
        picture->draw_on();
    } else {
        gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    }
}

Effects::Shader::Shader(const Gl& gl, const tenon_effect& effect, const char* function)
    : program(gl, "", effect_vertex_source, fragment_source(effect, function).c_str()),
      range(program.uniform("tenon_range")), texel(program.uniform("texel")),
      resolution(program.uniform("resolution")), size(program.uniform("size")),
      has_depth(program.uniform("has_depth")) {
    program.use();
    program.attach("tenon_scene", SceneUnit);
    program.attach("tenon_other", OtherUnit);
    program.attach("tenon_depth", DepthUnit);
    for (const tenon_effect_parameter& parameter : parameters_of(effect)) {
        parameters.push_back(program.uniform(parameter.name));
    }
}

Effects::Effects(const Gl& gl, const tenon_post_chain& chain) : gl_(&gl), id_(chain.id) {
    for (const tenon_effect& effect : std::span(chain.effects, chain.effect_count)) {
        for (const tenon_effect_pass& pass : std::span(effect.passes, effect.pass_count)) {
            passes_.emplace_back().shader = &compile(effect, pass.function);
        }
    }
}

uint32_t Effects::apply(const tenon_packet& packet, const Input& input, const Output& output,
                        Painter& painter) {
    const Gl& gl = *gl_;
    const std::span effects(packet.post->effects, packet.post->effect_count);
    size_t left = enabled_effects(packet);
    gl.Disable(GL_BLEND);
    bind_texture(gl, DepthUnit, GL_TEXTURE_2D, input.scene->depth_texture());

    uint32_t calls = 0;
    const Picture* previous = input.scene;
    auto next_passes = passes_.begin();
    const tenon_effect_value* next_values = packet.post_values;
    for (const tenon_effect& effect : effects) {
        const auto passes =
            std::exchange(next_passes, next_passes + static_cast<ptrdiff_t>(effect.pass_count));
        const auto* values = std::exchange(next_values, next_values + effect.parameter_count);
        if (values->numbers[0] == 0) {
            continue;
        }
        --left;
        const GLuint scene = previous->texture();
        bind_texture(gl, SceneUnit, GL_TEXTURE_2D, scene);
        for (ptrdiff_t i = 0;
             const tenon_effect_pass& pass : std::span(effect.passes, effect.pass_count)) {
            Pass& own = passes[i++];
            const bool last = static_cast<size_t>(i) == effect.pass_count;
            Output to = output;
            if (!last || left != 0) {
                to.picture = &resize(last ? results_[left % 2] : own.picture, gl,
                                     scaled(input.scene->width, pass.scale),
                                     scaled(input.scene->height, pass.scale));
                to.area = {0, 0, to.picture->width, to.picture->height};
            }
            draw_on(gl, to.picture);
            painter.set_viewport(to.area);
            bind_texture(gl, OtherUnit, GL_TEXTURE_2D,
                         pass.other >= 0 ? passes[pass.other].picture->texture() : scene);
            gl.BindTexture(GL_TEXTURE_2D, previous->texture());
            set_uniforms(*own.shader, effect, values, input);
            gl.Uniform2f(own.shader->texel, 1 / static_cast<float>(previous->width),
                         1 / static_cast<float>(previous->height));
            gl.DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
            ++calls;
            previous = to.picture;
        }
    }
    gl.Enable(GL_BLEND);
    return calls;
}

const Effects::Shader& Effects::compile(const tenon_effect& effect, const char* function) {
    try {
        return shaders_.try_emplace({effect.source, function}, *gl_, effect, function)
            .first->second;
    } catch (const ShaderError& error) {
        throw Error(explain(error.what(), effect, function));
    }
}

void Effects::set_uniforms(const Shader& shader, const tenon_effect& effect,
                           const tenon_effect_value* values, const Input& input) const {
    const Gl& gl = *gl_;
    shader.program.use();
    gl.Uniform2f(shader.resolution, static_cast<float>(input.scene->width),
                 static_cast<float>(input.scene->height));
    gl.Uniform2f(shader.size, input.size.x, input.size.y);
    gl.Uniform1i(shader.has_depth, input.view != nullptr ? 1 : 0);
    gl.Uniform2f(shader.range, input.view != nullptr ? input.view->perspective.nearest : 1,
                 input.view != nullptr ? input.view->perspective.farthest : 1);
    const std::array setters{gl.Uniform1fv, gl.Uniform2fv, gl.Uniform3fv, gl.Uniform4fv};
    for (size_t i = 0; i < effect.parameter_count; ++i) {
        setters[effect.parameters[i].count - 1](shader.parameters[i], 1, values[i].numbers);
    }
}

} // namespace tenon::gl
