#include "images/pages.hpp"

#include <algorithm>
#include <utility>

namespace tenon::canvas {
namespace {

constexpr int32_t least_page_side = 64;
constexpr int32_t max_page_side = 4096;

/// Less waste than this, in pixels, is not worth moving a page's images for.
constexpr int64_t tolerated_waste = int64_t{1024} * 1024;

} // namespace

Pages::Place Pages::own_texture(int32_t width, int32_t height, uint32_t flags) {
    const Place place{make(width, height, flags), {0, 0, width, height}};
    textures_.at(place.texture).used = area_of(place.area);
    return place;
}

void Pages::pack(std::span<Place*> places) {
    if (open_ == 0) {
        return;
    }
    Texture& page = textures_.at(open_);
    const auto settle = [&](Place& place, int32_t x, int32_t y) {
        place = {open_, {x, y, place.area.width, place.area.height}};
        page.used += area_of(place.area);
    };
    std::vector<stbrp_rect> rects;
    for (int index = 0; Place * place : places) {
        const auto vacancy = vacancies_.find({place->area.width, place->area.height});
        if (vacancy != vacancies_.end()) {
            settle(*place, vacancy->second.x, vacancy->second.y);
            page.vacated -= area_of(place->area);
            vacancies_.erase(vacancy);
        } else {
            rects.push_back({index, place->area.width, place->area.height, 0, 0, 0});
        }
        ++index;
    }
    if (!rects.empty()) {
        stbrp_pack_rects(&packer_, rects.data(), static_cast<int>(rects.size()));
    }
    for (const stbrp_rect& rect : rects) {
        if (rect.was_packed != 0) {
            settle(*places[static_cast<size_t>(rect.id)], rect.x, rect.y);
        }
    }
}

// Records name regions and not places, so a page can be laid out anew at any time. Each new layout
// doubles the room or wins half of it back, which keeps the cost in step with what was added.
uint32_t Pages::make_room(int64_t pixels) {
    if (open_ == 0) {
        open(pixels);
        return 0;
    }
    const auto [shape, used, vacated] = textures_.at(open_);
    const bool wasteful = vacated > used;
    if (!wasteful && shape.height == max_page_side) {
        open(pixels);
        return 0;
    }
    const uint32_t gone = drop(open_);
    open(wasteful ? 2 * (used + pixels)
                  : std::max(used + pixels, int64_t{2} * shape.width * shape.height));
    return gone;
}

uint32_t Pages::vacate(const Place& place) {
    const auto found = textures_.find(place.texture);
    if (found == textures_.end()) {
        return 0;
    }
    Texture& texture = found->second;
    texture.used -= area_of(place.area);
    texture.vacated += area_of(place.area);
    if (place.texture == open_) {
        vacancies_.emplace(std::pair(place.area.width, place.area.height), place.area);
        constexpr int64_t kept_for_reuse = 8 * tolerated_waste;
        return texture.vacated > std::max(3 * texture.used, kept_for_reuse) ? drop(open_) : 0;
    }
    if (texture.used == 0) {
        drop(place.texture);
        return 0;
    }
    return texture.vacated > std::max(3 * texture.used, tolerated_waste) ? drop(place.texture) : 0;
}

void Pages::tell(std::vector<tenon_texture>& textures) {
    for (const uint32_t id : dropped_) {
        textures.push_back({id, 0, 0, 0});
    }
    for (const uint32_t id : untold_) {
        textures.push_back(textures_.at(id).shape);
    }
    dropped_.clear();
    untold_.clear();
}

void Pages::resend() {
    for (const auto& [id, texture] : textures_) {
        untold_.insert(id);
    }
}

uint32_t Pages::make(int32_t width, int32_t height, uint32_t flags) {
    const uint32_t id = next_id_++;
    textures_.emplace(id, Texture{{id, width, height, flags}});
    untold_.insert(id);
    return id;
}

uint32_t Pages::drop(uint32_t texture) {
    textures_.erase(texture);
    if (untold_.erase(texture) == 0) {
        dropped_.push_back(texture);
    }
    open_ = open_ == texture ? 0 : open_;
    return texture;
}

void Pages::open(int64_t pixels) {
    int32_t width = least_page_side;
    int32_t height = least_page_side;
    while (int64_t{width} * height < pixels && height < max_page_side) {
        (width == height ? width : height) *= 2;
    }
    open_ = make(width, height, 0);
    vacancies_.clear();
    nodes_.resize(static_cast<size_t>(width));
    stbrp_init_target(&packer_, width, height, nodes_.data(), width);
}

} // namespace tenon::canvas
