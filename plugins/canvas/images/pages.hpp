// The textures, and the room on those that images share. Pages start tiny and grow on demand.
#pragma once

#include "images/bitmap.hpp"

#include <tenon/packet.h>

#include <stb_rect_pack.h>

#include <map>
#include <set>

namespace tenon::canvas {

class Pages {
public:
    struct Place {
        uint32_t texture = 0; ///< 0 until it has one.
        PixelRect area{};
    };

    /// A texture that is no page.
    Place own_texture(int32_t width, int32_t height, uint32_t flags);

    /// Places all that fit on the open page. The rest keep texture 0.
    void pack(std::span<Place*> places);

    /// Opens a page with more room, after `pack` has left this many pixels over. Returns a page
    /// that is gone, whose images need new places, or 0.
    uint32_t make_room(int64_t pixels);

    /// Leaves the open page as it is for good.
    void close() { open_ = 0; }

    /// Also returns a page that is gone, since it was mostly empty, or 0.
    uint32_t vacate(const Place& place);

    /// Adds the textures that were made and freed since the last call.
    void tell(std::vector<tenon_texture>& textures);
    void resend();

private:
    struct Texture {
        tenon_texture shape;
        int64_t used = 0;    ///< In pixels.
        int64_t vacated = 0; ///< Likewise.
    };

    uint32_t make(int32_t width, int32_t height, uint32_t flags);
    uint32_t drop(uint32_t texture);
    void open(int64_t pixels);

    std::map<uint32_t, Texture> textures_;
    uint32_t next_id_ = TENON_FIRST_TEXTURE;
    std::set<uint32_t> untold_;
    std::vector<uint32_t> dropped_;

    /// The page that new images go to, and its places that were vacated, by their size.
    uint32_t open_ = 0;
    stbrp_context packer_{};
    std::vector<stbrp_node> nodes_;
    std::multimap<std::pair<int32_t, int32_t>, PixelRect> vacancies_;
};

} // namespace tenon::canvas
