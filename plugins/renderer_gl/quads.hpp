// Drawing runs of sprites and shapes. Records go to the GPU as they are, and the vertex shader
// expands each to a quad.
#pragma once

#include "llvmpipe.hpp"
#include "surface.hpp"

#include <array>
#include <map>
#include <span>

namespace tenon::gl {

class Quads {
public:
    /// At most `texel_limit` texels of records are in a buffer. 0 leaves it to the driver.
    Quads(const Gl& gl, Resources& resources, size_t texel_limit);

    /// Makes room for a packet's records.
    void begin(std::span<const tenon_pass> passes);

    /// Must come before `draw` whenever something else has drawn, or the surface has changed.
    void resume(const Surface& surface);

    /// What the viewport must be for this surface. It may reach beyond its area.
    [[nodiscard]] const PixelRect& viewport() const { return viewport_; }

    /// Returns the number of draw calls.
    uint32_t draw(const tenon_run& run);

private:
    /// From a record's coordinates to clip space, as a column-major mat3x2.
    using Matrix = std::array<float, 6>;

    struct Shader {
        Shader(const Gl& gl, Variant variant);

        Program program;
        GLint first_texel, region_count, to_clip, texel_size, half_output;
    };

    /// What the driver was last told, so that it is not told again.
    struct Bindings {
        const Shader* shader = nullptr;
        Variant variant{};
        const TexelBuffer* records = nullptr;
        std::optional<Matrix> to_clip;
        std::optional<size_t> first_texel;
        std::optional<Material> material;
    };

    template <class Record> uint32_t draw_records(const tenon_run& run);
    template <class Record>
    uint32_t draw_stored(std::span<const Record> records, const tenon_run& run, size_t first_texel);
    template <class Record>
    std::pair<size_t, Variant> take_stretch(std::span<const Record> records, const tenon_run& run,
                                            Material material);
    void use(Variant variant, size_t first_texel);
    uint32_t draw_quads(size_t first, size_t count, Material material);
    void read_from(const TexelBuffer& records);

    const Gl* gl_;
    Resources* resources_;
    size_t texel_limit_;
    bool software_;
    size_t quads_a_call_;
    GLint longest_viewport_side_;

    Object vertex_array_;
    Object indices_;

    /// Frames take turns with these, so the GPU has long finished with the one that is written.
    struct Stream {
        TexelBuffer store;
        size_t capacity = 0; ///< In texels.
    };
    std::array<Stream, 3> streams_;
    size_t turn_ = 0;
    size_t used_ = 0;

    Surface surface_{};
    PixelRect viewport_{};
    tenon_transform to_pixels_{}; ///< From a record's coordinates, and from the viewport's corner.
    Matrix to_clip_{};
    Bindings bound_;
    llvmpipe::Backlog backlog_;

    std::map<Variant, Shader> shaders_; ///< Each is compiled when it is first drawn.
};

} // namespace tenon::gl
