// The GPU's copy of the canvas's textures and buffers, and the table that says where images lie.
#pragma once

#include "gl.hpp"

#include <tenon/packet.h>
#include <tenon/vec2.hpp>

#include <map>
#include <unordered_map>

namespace tenon::gl {

/// What must be bound to draw a region. Sprites that share it share a draw call.
struct Material {
    uint32_t texture = 0; ///< 0 for a shape or an unknown region, which go with any material.
    uint32_t flags = 0;

    auto operator<=>(const Material&) const = default;
};

class Resources {
public:
    struct Buffer {
        explicit Buffer(const Gl& gl) : store(gl) {}

        TexelBuffer store;
        size_t size = 0;
        std::optional<Object> vertex_array; ///< Once it has been drawn as a mesh.
    };

    explicit Resources(const Gl& gl) : gl_(&gl), table_(gl) { table_.bind(RegionsUnit); }

    /// Applies the packet's textures, uploads, regions and buffers.
    void update(const tenon_packet& packet);
    void download(tenon_download& download);

    /// These give null for an unknown id.
    [[nodiscard]] Picture* picture(uint32_t id);
    [[nodiscard]] Buffer* buffer(uint32_t id);

    [[nodiscard]] uint32_t region_count() const { return static_cast<uint32_t>(materials_.size()); }

    /// An unknown region has region 0's material, and like it draws nothing.
    [[nodiscard]] Material material_of(uint32_t region) const {
        return materials_[region < materials_.size() ? region : 0];
    }

    /// In pixels.
    [[nodiscard]] float area_of(uint32_t region) const {
        const Packed& packed = regions_[region < regions_.size() ? region : 0];
        return static_cast<float>(packed.width) * static_cast<float>(packed.height);
    }

    [[nodiscard]] bool is_opaque(uint32_t region) const {
        return region < opaque_.size() && opaque_[region];
    }

    /// The material of every region, if they share one, and else texture 0.
    [[nodiscard]] Material only_material() const;

    /// Returns the size of the texture's pixels in its own coordinates, or nothing if it is gone.
    std::optional<Vec2> bind(Material material);

private:
    struct Texture {
        Texture(const Gl& gl, const tenon_texture& shape)
            : picture(gl, shape.width, shape.height) {}

        Picture picture;
        bool linear = false;
    };

    /// A region as the vertex shader reads it.
    struct Packed {
        uint16_t x, y, width, height;
        uint16_t left, top, right, bottom;
    };

    void make(const tenon_texture& texture);
    void make(const tenon_buffer& buffer);
    void upload(const tenon_upload& upload);
    void set(const tenon_region& region);

    const Gl* gl_;
    std::map<uint32_t, Texture> textures_;
    std::unordered_map<uint32_t, Buffer> buffers_;
    std::vector<Packed> regions_{1};
    std::vector<Material> materials_{1};
    std::vector<bool> opaque_;
    std::map<Material, size_t> uses_;
    TexelBuffer table_;
    size_t table_texels_ = 0;
};

} // namespace tenon::gl
