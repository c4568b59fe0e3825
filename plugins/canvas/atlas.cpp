#include "atlas.hpp"

#include <tenon/error.hpp>

#include <algorithm>
#include <utility>

namespace tenon::canvas {
namespace {

constexpr int32_t least_page_side = 64;

} // namespace

uint32_t Atlas::add(Bitmap bitmap, uint32_t flags) {
    const auto index = static_cast<uint32_t>(images_.size() + 1);
    if (index == TENON_MAX_REGIONS) {
        throw Error(
            "a game may load 65,535 images. Put small ones on a sheet, and draw its parts.");
    }
    // Filtering reaches one pixel further.
    const tenon_rect visible = visible_area(bitmap, (flags & TENON_REGION_LINEAR) != 0 ? 1 : 0);
    tenon_region region{index, 0, flags, {0, 0, bitmap.width, bitmap.height}, visible};
    const bool shared = std::max(bitmap.width, bitmap.height) <= longest_shared;
    if (shared) {
        bitmap = with_border(bitmap);
        waiting_.push_back(index);
    } else {
        region.texture = new_texture(bitmap.width, bitmap.height);
        untold_regions_.insert(index);
    }
    images_.push_back({std::make_shared<const Bitmap>(std::move(bitmap)), shared ? 1 : 0, region});
    return index;
}

tenon_rect Atlas::bounds(uint32_t region) const {
    if (region == 0 || region > images_.size()) {
        return {};
    }
    const tenon_rect& area = images_[region - 1].region.area;
    return {0, 0, area.width, area.height};
}

void Atlas::flush(Changes& changes) {
    while (!waiting_.empty()) {
        if (page_.nodes.empty()) {
            start_page(new_texture(least_page_side, least_page_side));
        }
        pack_waiting();
        if (waiting_.empty()) {
            break;
        }
        if (textures_[page_.texture].height < max_page_side) {
            grow_page();
        } else {
            page_ = {};
        }
    }

    for (const uint32_t id : std::exchange(untold_textures_, {})) {
        changes.textures.push_back(textures_[id]);
    }
    for (const uint32_t index : std::exchange(untold_regions_, {})) {
        const auto& [bitmap, border, region] = image(index);
        const tenon_rect area{region.area.x - border, region.area.y - border, bitmap->width,
                              bitmap->height};
        changes.uploads.push_back({region.texture, 0, area, &bitmap->pixels[0].b});
        changes.bitmaps.push_back(bitmap);
        changes.regions.push_back(region);
    }
}

void Atlas::resend() {
    for (const tenon_texture& texture : textures_) {
        untold_textures_.insert(texture.id);
    }
    for (const Image& each : images_) {
        untold_regions_.insert(each.region.index);
    }
}

uint32_t Atlas::new_texture(int32_t width, int32_t height) {
    const auto id = static_cast<uint32_t>(textures_.size());
    textures_.push_back({id, width, height});
    untold_textures_.insert(id);
    return id;
}

void Atlas::start_page(uint32_t texture) {
    const auto [id, width, height] = textures_[texture];
    page_ = {texture, {}, std::vector<stbrp_node>(static_cast<size_t>(width)), {}};
    stbrp_init_target(&page_.packer, width, height, page_.nodes.data(), width);
    untold_textures_.insert(texture);
}

void Atlas::pack_waiting() {
    std::vector<stbrp_rect> rects;
    for (const uint32_t index : std::exchange(waiting_, {})) {
        const Bitmap& bitmap = *image(index).bitmap;
        rects.push_back({static_cast<int>(index), bitmap.width, bitmap.height, 0, 0, 0});
    }
    stbrp_pack_rects(&page_.packer, rects.data(), static_cast<int>(rects.size()));
    for (const stbrp_rect& rect : rects) {
        const auto index = static_cast<uint32_t>(rect.id);
        if (rect.was_packed == 0) {
            waiting_.push_back(index);
            continue;
        }
        Image& placed = image(index);
        placed.region.texture = page_.texture;
        placed.region.area.x = rect.x + placed.border;
        placed.region.area.y = rect.y + placed.border;
        page_.regions.push_back(index);
        untold_regions_.insert(index);
    }
}

// Records name regions and not places, so a page can be laid out anew at any time.
void Atlas::grow_page() {
    waiting_.insert(waiting_.end(), page_.regions.begin(), page_.regions.end());
    int64_t needed = 0;
    for (const uint32_t index : waiting_) {
        needed += std::ssize(image(index).bitmap->pixels);
    }
    auto& [id, width, height] = textures_[page_.texture];
    do {
        (width == height ? width : height) *= 2;
    } while (int64_t{width} * height < needed && height < max_page_side);
    start_page(id);
}

} // namespace tenon::canvas
