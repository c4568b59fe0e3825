// Every image and glyph, as a region of a texture. Small ones share pages.
#pragma once

#include "frame/changes.hpp"
#include "images/pages.hpp"

namespace tenon::canvas {

/// Regions count up from 1. Each starts with one holder, and ends with its last.
class Atlas {
public:
    /// An image with a longer side than this gets a texture of its own.
    static constexpr int32_t longest_shared = 2046;

    /// An empty region. Throws if there are too many.
    uint32_t add(bool linear);
    void hold(uint32_t region) { ++entries_[region].holders; }

    /// The region lasts until the next `sweep`, since a frame may have drawn it.
    void release(uint32_t region);
    void sweep();

    /// These replace what a region has, unless that is already a target of this size.
    void set_pixels(uint32_t region, Bitmap bitmap);
    void set_target(uint32_t region, int32_t width, int32_t height);

    /// `area` must lie within a region that has pixels.
    void update(uint32_t region, const PixelRect& area, const tenon_color* pixels);
    void set_linear(uint32_t region, bool linear);

    /// At (0, 0). Empty for an unknown region.
    [[nodiscard]] PixelRect bounds(uint32_t region) const {
        return region < entries_.size() ? entries_[region].bounds : PixelRect{};
    }

    /// 0 unless the region is a target.
    [[nodiscard]] uint32_t target_texture(uint32_t region) const;

    /// Notes that a target no longer has the pixels that were saved.
    void note_drawn_on(uint32_t region);

    /// Moves these to pages of their own. Where an image lies decides how its filtering is rounded.
    void repack(std::vector<uint32_t> regions);

    /// Finds room for new images, and adds all that a renderer has not been told to `changes`.
    void flush(Changes& changes);

    /// Asks for each target that has been drawn on, and takes what the renderer gave.
    void ask_for_targets(Changes& changes) const;
    void keep_targets(Changes& changes);

    /// Makes the next `flush` tell everything. True if a target's pixels are lost.
    bool resend();

private:
    struct Entry {
        /// With its border, if it has one. A target has one only while that is as on the GPU.
        std::shared_ptr<Bitmap> bitmap;
        std::shared_ptr<Bitmap> spare; ///< To update while a packet shares the other.
        Pages::Place place;            ///< Of the bitmap.
        PixelRect bounds{};
        PixelRect visible{};
        PixelRect stale{};    ///< The part of the bitmap to upload.
        uint64_t drawing = 0; ///< For a target: a number for what was last drawn on it, or 0.
        uint32_t holders = 0;
        int32_t border = 0;
        bool target = false;
        bool linear = false;
        bool opaque = false; ///< As it was made, and not updated since.
        bool untold = false;
    };

    Entry& edit(uint32_t region);
    void empty(uint32_t region);
    void displace(uint32_t page);
    void unplace(uint32_t region);
    void place_all(const std::vector<uint32_t>& regions);
    void tell(uint32_t region, Changes& changes);

    Pages pages_;
    std::vector<Entry> entries_{1};
    std::vector<uint32_t> unused_;
    std::vector<uint32_t> released_;
    std::vector<uint32_t> untold_;
    uint64_t drawings_ = 0;
};

} // namespace tenon::canvas
