// Drawing runs of sprites. Records go to the GPU as they are, and the vertex shader expands them.
#pragma once

#include "resources.hpp"

#include <array>
#include <span>

namespace tenon::gl {

/// From a record's coordinates to clip space, as a column-major mat3x2.
using Matrix = std::array<float, 6>;

class Sprites {
public:
    /// At most `texel_limit` texels of records are on the GPU at once. 0 leaves it to the driver.
    Sprites(const Gl& gl, Resources& resources, size_t texel_limit);

    /// Makes room for a pass's records.
    void begin(std::span<const tenon_run> runs);

    /// Returns the number of draw calls.
    uint32_t draw(const tenon_run& run, const Matrix& to_clip);

private:
    struct Shader {
        Shader(const Gl& gl, bool general);

        Program program;
        GLint first_texel, region_count, to_clip, texel_size;
    };

    template <class Record> uint32_t draw(std::span<const Record> records, const Matrix& to_clip);
    template <class Record>
    uint32_t draw_uploaded(std::span<const Record> records, const Shader& shader);
    uint32_t draw_quads(size_t first, size_t count, Material material, const Shader& shader);

    const Gl* gl_;
    Resources* resources_;
    size_t texel_limit_;
    size_t quads_a_call_;

    Object vertex_array_;
    Object indices_;
    TexelBuffer records_;
    size_t capacity_ = 0;
    size_t used_ = 0;

    /// For each format, compiled when it is first drawn.
    std::array<std::optional<Shader>, 2> shaders_;
};

} // namespace tenon::gl
