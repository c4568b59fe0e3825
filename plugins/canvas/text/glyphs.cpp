#include "text/glyphs.hpp"

namespace tenon::canvas {
namespace {

/// A glyph weighs its pixels and a little more, so this is at most 8,192 glyphs or 16 MiB.
constexpr int64_t usual_weight_limit = int64_t{2048} * 2048;
constexpr int64_t least_glyph_weight = 512;

/// White, with a clear margin for filtering to fade into.
Bitmap bitmap_of(const tenon_glyph_image& image, int32_t margin) {
    const auto [x, y, width, height] = image.area;
    Bitmap bitmap(width + 2 * margin, height + 2 * margin);
    const uint8_t* coverage = image.coverage;
    for (int32_t row = 0; row < height; ++row) {
        for (Pixel& pixel : bitmap.row({margin, margin, width, height}, row)) {
            const uint8_t level = *coverage++;
            pixel = {level, level, level, level};
        }
    }
    return bitmap;
}

} // namespace

// A frame that needs more than the usual limit raises it, or every frame would make all anew.
bool Glyphs::trim() {
    needed_ = needed_ == 0 ? weight_ : needed_;
    const bool over = weight_ > std::max(usual_weight_limit, needed_ + needed_ / 2);
    if (over) {
        clear();
    }
    return over;
}

void Glyphs::clear() {
    for (const auto& [key, picture] : all_) {
        if (picture.region != 0) {
            atlas_->release(picture.region);
        }
    }
    all_.clear();
    std::ranges::fill(recent_, Recent{});
    weight_ = needed_ = 0;
}

Glyphs::Picture Glyphs::find_or_make(uint64_t key, uint32_t glyph, Strike strike,
                                     uint32_t quarters) {
    if (const auto found = all_.find(key); found != all_.end()) {
        return found->second;
    }
    const tenon_glyph_image image = fonts_->rasterise(
        glyph, static_cast<float>(strike.sixteenths) / 16, static_cast<float>(quarters) / 4);
    Picture picture{};
    if (area_of(image.area) != 0) {
        const int32_t margin = strike.smooth;
        Bitmap bitmap = bitmap_of(image, margin);
        picture = {atlas_->add(linear_ || strike.smooth != 0),
                   static_cast<int16_t>(image.area.x - margin),
                   static_cast<int16_t>(image.area.y - margin)};
        atlas_->set_pixels(picture.region, std::move(bitmap));
    }
    weight_ += std::max(area_of(image.area), least_glyph_weight);
    return all_[key] = picture;
}

} // namespace tenon::canvas
