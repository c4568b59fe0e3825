#include "sprites.hpp"

#include <algorithm>
#include <bit>

namespace tenon::gl {
namespace {

constexpr const char* vertex_source =
#include "sprite.vert.inc"
    ;
constexpr const char* fragment_source =
#include "sprite.frag.inc"
    ;

constexpr GLenum records_unit = 2;

/// As many as 16-bit indices reach.
constexpr size_t most_quads_a_call = 16384;

/// Mesa's llvmpipe fills upright quads far faster than triangles, but finds them only in calls
/// that it does not have to split.
constexpr size_t llvmpipe_quads_a_call = 168;

template <class Record> constexpr size_t texels_of = sizeof(Record) / TexelBuffer::texel_bytes;

uint32_t region_of(const tenon_compact_sprite& record) {
    return record.pose % TENON_COMPACT_CENTRED;
}

uint32_t region_of(const tenon_general_sprite& record) {
    return record.pose % TENON_MAX_REGIONS;
}

} // namespace

Sprites::Shader::Shader(const Gl& gl, bool general)
    : program(gl, general ? "#define GENERAL 1\n" : "#define GENERAL 0\n", vertex_source,
              fragment_source),
      first_texel(program.uniform("first_texel")), region_count(program.uniform("region_count")),
      to_clip(program.uniform("to_clip")), texel_size(program.uniform("texel_size")) {
    program.use();
    gl.Uniform1i(program.uniform("records"), records_unit);
    gl.Uniform1i(program.uniform("regions"), Resources::regions_unit);
}

Sprites::Sprites(const Gl& gl, Resources& resources, size_t texel_limit)
    : gl_(&gl), resources_(&resources),
      texel_limit_(static_cast<size_t>(get_integer(gl, GL_MAX_TEXTURE_BUFFER_SIZE))),
      quads_a_call_(get_string(gl, GL_RENDERER).starts_with("llvmpipe") ? llvmpipe_quads_a_call
                                                                        : most_quads_a_call),
      vertex_array_(gl.GenVertexArrays, gl.DeleteVertexArrays),
      indices_(gl.GenBuffers, gl.DeleteBuffers), records_(gl, records_unit) {
    if (texel_limit != 0) {
        texel_limit_ = std::clamp(texel_limit, texels_of<tenon_general_sprite>, texel_limit_);
    }
    std::vector<uint16_t> indices;
    for (size_t quad = 0; quad < quads_a_call_; ++quad) {
        for (const size_t corner : {0U, 1U, 2U, 2U, 1U, 3U}) {
            indices.push_back(static_cast<uint16_t>(4 * quad + corner));
        }
    }
    gl.BindVertexArray(vertex_array_.id());
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
                  indices.data(), GL_STATIC_DRAW);
}

void Sprites::begin(std::span<const tenon_run> runs) {
    size_t texels = 1;
    for (const tenon_run& run : runs) {
        texels += run.count *
                  (run.format == TENON_FORMAT_GENERAL_SPRITE ? texels_of<tenon_general_sprite> : 1);
    }
    // A steady size lets the driver recycle its storage.
    capacity_ = std::min(std::bit_ceil(texels), texel_limit_);
    used_ = capacity_;
}

uint32_t Sprites::draw(const tenon_run& run, const Matrix& to_clip) {
    switch (run.format) {
    case TENON_FORMAT_COMPACT_SPRITE:
        return draw(std::span(static_cast<const tenon_compact_sprite*>(run.records), run.count),
                    to_clip);
    case TENON_FORMAT_GENERAL_SPRITE:
        return draw(std::span(static_cast<const tenon_general_sprite*>(run.records), run.count),
                    to_clip);
    default: return 0;
    }
}

template <class Record>
uint32_t Sprites::draw(std::span<const Record> records, const Matrix& to_clip) {
    constexpr bool general = std::is_same_v<Record, tenon_general_sprite>;
    std::optional<Shader>& compiled = shaders_[general ? 1 : 0];
    const Shader& shader = compiled ? *compiled : compiled.emplace(*gl_, general);
    shader.program.use();
    gl_->Uniform1ui(shader.region_count, resources_->region_count());
    gl_->UniformMatrix3x2fv(shader.to_clip, 1, GL_FALSE, to_clip.data());

    uint32_t calls = 0;
    while (!records.empty()) {
        if (capacity_ - used_ < texels_of<Record>) {
            records_.allocate(capacity_);
            used_ = 0;
        }
        const size_t count = std::min(records.size(), (capacity_ - used_) / texels_of<Record>);
        records_.write(used_, count * texels_of<Record>, records.data());
        gl_->Uniform1i(shader.first_texel, static_cast<GLint>(used_));
        used_ += count * texels_of<Record>;
        calls += draw_uploaded(records.first(count), shader);
        records = records.subspan(count);
    }
    return calls;
}

template <class Record>
uint32_t Sprites::draw_uploaded(std::span<const Record> records, const Shader& shader) {
    if (const std::optional<Material> only = resources_->only_material()) {
        return draw_quads(0, records.size(), *only, shader);
    }
    uint32_t calls = 0;
    for (size_t first = 0, end = 0; first < records.size(); first = end) {
        const Material material = resources_->material_of(region_of(records[first]));
        while (end < records.size() &&
               resources_->material_of(region_of(records[end])) == material) {
            ++end;
        }
        calls += draw_quads(first, end - first, material, shader);
    }
    return calls;
}

uint32_t Sprites::draw_quads(size_t first, size_t count, Material material, const Shader& shader) {
    const std::optional<Vec2> texel_size = resources_->bind(material);
    if (!texel_size) {
        return 0;
    }
    gl_->Uniform2f(shader.texel_size, texel_size->x, texel_size->y);
    uint32_t calls = 0;
    for (size_t done = 0; done < count; done += quads_a_call_, ++calls) {
        const size_t quads = std::min(quads_a_call_, count - done);
        gl_->DrawElementsBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(6 * quads),
                                    GL_UNSIGNED_SHORT, nullptr,
                                    static_cast<GLint>(4 * (first + done)));
    }
    return calls;
}

} // namespace tenon::gl
