#include "quads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace tenon::gl {
namespace {

constexpr const char* quad_vertex_source =
#include "quad.vert.inc"
    ;
constexpr const char* quad_fragment_source =
#include "quad.frag.inc"
    ;

constexpr const char* shading_names = "#define COMPACT 0\n#define GENERAL 1\n#define SOLID 2\n"
                                      "#define FILLED 3\n#define MIXED 4\n";

/// As many as 16-bit indices reach.
constexpr size_t most_quads_a_call = 16384;

template <class Record> constexpr size_t texels_of = sizeof(Record) / TexelBuffer::texel_bytes;

uint32_t region_of(const tenon_compact_sprite& record) {
    return record.pose % TENON_COMPACT_CENTRED;
}

uint32_t region_of(const tenon_general_sprite& record) {
    return record.pose & 0xFFFFU;
}

Vec2 size_of(const PixelRect& area) {
    return {static_cast<float>(area.width), static_cast<float>(area.height)};
}

/// `first`, and then a scale and a shift.
tenon_transform mapped(const tenon_transform& first, Vec2 scale, Vec2 shift) {
    const auto& [x, y, origin] = first;
    return {{x.x * scale.x, x.y * scale.y},
            {y.x * scale.x, y.y * scale.y},
            {origin.x * scale.x + shift.x, origin.y * scale.y + shift.y}};
}

} // namespace

Quads::Shader::Shader(const Gl& gl, Variant variant)
    : program(gl,
              fmt::format("#define SHADING {}\n#define OPAQUE {:d}\n{}",
                          static_cast<int>(variant.shading), variant.opaque, shading_names)
                  .c_str(),
              quad_vertex_source, quad_fragment_source),
      first_texel(program.uniform("first_texel")), region_count(program.uniform("region_count")),
      to_clip(program.uniform("to_clip")), texel_size(program.uniform("texel_size")),
      half_output(program.uniform("half_output")) {
    program.use();
    program.attach("records", RecordsUnit);
    program.attach("regions", RegionsUnit);
}

Quads::Quads(const Gl& gl, Resources& resources, size_t texel_limit)
    : gl_(&gl), resources_(&resources),
      texel_limit_(static_cast<size_t>(get_integer(gl, GL_MAX_TEXTURE_BUFFER_SIZE))),
      software_(get_string(gl, GL_RENDERER).starts_with("llvmpipe")),
      quads_a_call_(software_ ? llvmpipe::quads_a_call : most_quads_a_call),
      longest_viewport_side_(get_integer(gl, GL_MAX_RENDERBUFFER_SIZE)),
      vertex_array_(gl.GenVertexArrays, gl.DeleteVertexArrays),
      indices_(gl.GenBuffers, gl.DeleteBuffers),
      streams_{{{TexelBuffer(gl)}, {TexelBuffer(gl)}, {TexelBuffer(gl)}}} {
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

void Quads::begin(std::span<const tenon_pass> passes) {
    size_t texels = texels_of<tenon_general_sprite>;
    for (const tenon_pass& pass : passes) {
        for (const tenon_run& run : std::span(pass.runs, pass.run_count)) {
            const Resources::Buffer* kept = resources_->buffer(run.buffer);
            if (kept == nullptr || kept->size > texel_limit_ * TexelBuffer::texel_bytes) {
                texels += run.count * tenon_record_size(run.format) / TexelBuffer::texel_bytes;
            }
        }
    }
    turn_ = (turn_ + 1) % streams_.size();
    used_ = 0;
    auto& [store, capacity] = streams_[turn_];
    const size_t wanted = std::min(std::bit_ceil(texels), texel_limit_);
    if (wanted > capacity || wanted < capacity / 16) {
        store.allocate(capacity = wanted);
    }
}

void Quads::resume(const Surface& surface) {
    surface_ = surface;
    viewport_ =
        software_ ? llvmpipe::viewport_around(surface.area, longest_viewport_side_) : surface.area;
    bound_ = {};
    backlog_ = {};
    gl_->BindVertexArray(vertex_array_.id());
}

uint32_t Quads::draw(const tenon_run& run) {
    const Vec2 area = size_of(surface_.area);
    const Vec2 scale{area.x / surface_.size.x, -surface_.up() * area.y / surface_.size.y};
    const Vec2 corner{static_cast<float>(surface_.area.x - viewport_.x),
                      static_cast<float>(surface_.area.y - viewport_.y) +
                          (surface_.up() > 0 ? area.y : 0)};
    to_pixels_ = mapped(run.transform, scale, corner);
    const Vec2 viewport = size_of(viewport_);
    to_clip_ = twin<Matrix>(mapped(to_pixels_, {2 / viewport.x, 2 / viewport.y}, {-1, -1}));
    switch (run.format) {
    case TENON_FORMAT_COMPACT_SPRITE: return draw_records<tenon_compact_sprite>(run);
    case TENON_FORMAT_GENERAL_SPRITE:
    case TENON_FORMAT_MIXED: return draw_records<tenon_general_sprite>(run);
    default: return 0;
    }
}

template <class Record> uint32_t Quads::draw_records(const tenon_run& run) {
    std::span records(static_cast<const Record*>(run.records), run.count);
    const Resources::Buffer* kept = resources_->buffer(run.buffer);
    if (kept != nullptr && kept->size <= texel_limit_ * TexelBuffer::texel_bytes) {
        read_from(kept->store);
        return draw_stored(records, run, run.offset / TexelBuffer::texel_bytes);
    }
    const auto& [store, capacity] = streams_[turn_];
    read_from(store);
    uint32_t calls = 0;
    while (!records.empty()) {
        if (capacity - used_ < texels_of<Record>) {
            store.allocate(capacity);
            used_ = 0;
        }
        const size_t count = std::min(records.size(), (capacity - used_) / texels_of<Record>);
        store.write(used_, count * texels_of<Record>, records.data());
        calls += draw_stored(records.first(count), run, used_);
        used_ += count * texels_of<Record>;
        records = records.subspan(count);
    }
    return calls;
}

template <class Record>
uint32_t Quads::draw_stored(std::span<const Record> records, const tenon_run& run,
                            size_t first_texel) {
    const Material hint =
        run.region != 0 ? resources_->material_of(run.region) : resources_->only_material();
    // Shapes must not take the surface's own material, which is skipped.
    const bool known = hint.texture != 0 && hint.texture != surface_.texture;
    uint32_t calls = 0;
    for (size_t first = 0, end = 0; first < records.size(); first = end) {
        Material material = known ? hint : Material{};
        for (end = known ? records.size() : end; end < records.size(); ++end) {
            const Material next = resources_->material_of(region_of(records[end]));
            if (next != material && next.texture != 0) {
                if (material.texture != 0) {
                    break;
                }
                material = next;
            }
        }
        while (first < end) {
            const auto [count, variant] =
                take_stretch(records.subspan(first, end - first), run, material);
            // Whole records are skipped by the base vertex, so the uniform seldom changes.
            use(variant, first_texel % texels_of<Record>);
            calls += draw_quads(first_texel / texels_of<Record> + first, count, material);
            first += count;
        }
    }
    return calls;
}

template <class Record>
std::pair<size_t, Variant> Quads::take_stretch(std::span<const Record> records,
                                               const tenon_run& run, Material material) {
    if (software_) {
        const auto stretch = llvmpipe::first_stretch(records, {resources_, to_pixels_, run.blend});
        if (backlog_.add(stretch)) {
            gl_->Flush();
        }
        return {stretch.count, stretch.variant};
    }
    if constexpr (std::is_same_v<Record, tenon_compact_sprite>) {
        return {records.size(), {Shading::Compact}};
    } else {
        // Only the mixed variant keeps filtering inside a sheet's cell.
        const auto is_cell = [](const Record& record) { return record.source.width != 0; };
        const bool mixed =
            run.format == TENON_FORMAT_MIXED ||
            ((material.flags & TENON_REGION_LINEAR) != 0 && std::ranges::any_of(records, is_cell));
        return {records.size(), {mixed ? Shading::Mixed : Shading::General}};
    }
}

void Quads::use(Variant variant, size_t first_texel) {
    if (bound_.shader == nullptr || bound_.variant != variant) {
        const Shader& shader = shaders_.try_emplace(variant, *gl_, variant).first->second;
        bound_ = {.shader = &shader,
                  .variant = variant,
                  .records = bound_.records,
                  .to_clip{},
                  .first_texel{},
                  .material{}};
        shader.program.use();
        gl_->Uniform1ui(shader.region_count, resources_->region_count());
        const Vec2 half = size_of(viewport_) / 2;
        gl_->Uniform2f(shader.half_output, half.x, half.y);
    }
    const Shader& shader = *bound_.shader;
    if (std::exchange(bound_.to_clip, to_clip_) != to_clip_) {
        gl_->UniformMatrix3x2fv(shader.to_clip, 1, GL_FALSE, to_clip_.data());
    }
    if (std::exchange(bound_.first_texel, first_texel) != first_texel) {
        gl_->Uniform1i(shader.first_texel, static_cast<GLint>(first_texel));
    }
}

uint32_t Quads::draw_quads(size_t first, size_t count, Material material) {
    if (material.texture != 0 && material.texture == surface_.texture) {
        return 0; // OpenGL leaves it undefined what a target looks like on itself.
    }
    if (material.texture != 0 && bound_.material != material) {
        const std::optional<Vec2> texel_size = resources_->bind(material);
        if (!texel_size) {
            return 0;
        }
        bound_.material = material;
        gl_->Uniform2f(bound_.shader->texel_size, texel_size->x, texel_size->y);
    }
    if (bound_.variant.opaque) {
        gl_->Disable(GL_BLEND);
    }
    uint32_t calls = 0;
    for (size_t done = 0; done < count; done += quads_a_call_, ++calls) {
        const size_t quads = std::min(quads_a_call_, count - done);
        gl_->DrawElementsBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(6 * quads),
                                    GL_UNSIGNED_SHORT, nullptr,
                                    static_cast<GLint>(4 * (first + done)));
    }
    if (bound_.variant.opaque) {
        gl_->Enable(GL_BLEND);
    }
    return calls;
}

void Quads::read_from(const TexelBuffer& records) {
    if (std::exchange(bound_.records, &records) != &records) {
        records.bind(RecordsUnit);
    }
}

} // namespace tenon::gl
