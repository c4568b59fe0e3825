// Where images lie on the GPU. Small ones share pages, which start tiny and grow on demand.
#pragma once

#include "frame.hpp"

#include <stb_rect_pack.h>

#include <set>

namespace tenon::canvas {

class Atlas {
public:
    /// An image with a longer side than this gets a texture of its own.
    static constexpr int32_t longest_shared = 2046;
    static constexpr int32_t max_page_side = 4096;

    /// Returns the image's region, which counts up from 1. `flags` are TENON_REGION_* ones.
    uint32_t add(Bitmap bitmap, uint32_t flags);

    /// At (0, 0). Empty for an unknown region.
    [[nodiscard]] tenon_rect bounds(uint32_t region) const;

    /// Finds room for new images, and adds all that a renderer has not been told to `changes`.
    void flush(Changes& changes);

    /// Makes the next `flush` tell everything.
    void resend();

private:
    struct Image {
        std::shared_ptr<const Bitmap> bitmap; ///< With its border, if it has one.
        int32_t border;
        tenon_region region;
    };

    /// The page that new images go to. Full ones are never touched again.
    struct Page {
        uint32_t texture = 0;
        stbrp_context packer{};
        std::vector<stbrp_node> nodes;
        std::vector<uint32_t> regions;
    };

    Image& image(uint32_t region) { return images_[region - 1]; }
    uint32_t new_texture(int32_t width, int32_t height);
    void start_page(uint32_t texture);
    void pack_waiting();
    void grow_page();

    std::vector<Image> images_;
    std::vector<tenon_texture> textures_; ///< By id.
    Page page_;
    std::vector<uint32_t> waiting_;
    std::set<uint32_t> untold_textures_;
    std::set<uint32_t> untold_regions_;
};

} // namespace tenon::canvas
