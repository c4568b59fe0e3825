// What a packet brings a renderer besides its drawing, and the memory that this points to.
#pragma once

#include "images/bitmap.hpp"

#include <tenon/packet.h>

#include <algorithm>
#include <memory>

namespace tenon::canvas {

class Changes {
public:
    /// A target that is being read back, and the number of its drawing.
    struct Save {
        uint32_t region;
        uint64_t drawing;
        std::shared_ptr<Bitmap> bitmap;
    };

    /// Sends `part` of a bitmap that lies at `area`. All of it is shared, and less is copied.
    void upload(uint32_t texture, const PixelRect& area, const std::shared_ptr<Bitmap>& bitmap,
                const PixelRect& part) {
        const PixelRect to{area.x + part.x, area.y + part.y, part.width, part.height};
        if (area_of(part) == area_of(area)) {
            uploads.push_back({texture, 0, to, &bitmap->pixels[0].b});
            shared.push_back(bitmap);
            return;
        }
        copies_.resize(std::max(copies_.size(), ++copies_used_));
        std::vector<Pixel>& copy = copies_[copies_used_ - 1];
        copy.clear();
        for (int32_t y = 0; y < part.height; ++y) {
            const std::span row = bitmap->row(part, y);
            copy.insert(copy.end(), row.begin(), row.end());
        }
        uploads.push_back({texture, 0, to, &copy[0].b});
    }

    /// Keeps the lists' memory.
    void clear() {
        textures.clear();
        uploads.clear();
        regions.clear();
        buffers.clear();
        downloads.clear();
        saves.clear();
        shared.clear();
        copies_used_ = 0;
    }

    std::vector<tenon_texture> textures;
    std::vector<tenon_upload> uploads;
    std::vector<tenon_region> regions;
    std::vector<tenon_buffer> buffers;
    std::vector<tenon_download> downloads;
    std::vector<Save> saves;                         ///< One for each download.
    std::vector<std::shared_ptr<const void>> shared; ///< Kept until the packet is recycled.

private:
    std::vector<std::vector<Pixel>> copies_;
    size_t copies_used_ = 0;
};

} // namespace tenon::canvas
