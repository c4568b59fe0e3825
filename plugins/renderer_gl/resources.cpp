#include "resources.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace tenon::gl {

void Resources::update(const tenon_packet& packet) {
    for (const tenon_texture& texture : std::span(packet.textures, packet.texture_count)) {
        make(texture);
    }
    for (const tenon_upload& pixels : std::span(packet.uploads, packet.upload_count)) {
        upload(pixels);
    }

    size_t first_changed = regions_.size();
    for (const tenon_region& region : std::span(packet.regions, packet.region_count)) {
        if (region.index != 0 && region.index < TENON_MAX_REGIONS) {
            set(region);
            first_changed = std::min<size_t>(first_changed, region.index);
        }
    }
    if (regions_.size() > table_texels_) {
        table_texels_ = std::bit_ceil(regions_.size());
        table_.allocate(table_texels_);
        first_changed = 0;
    }
    if (first_changed < regions_.size()) {
        table_.write(first_changed, regions_.size() - first_changed, &regions_[first_changed]);
    }
}

void Resources::make(const tenon_texture& texture) {
    textures_.erase(texture.id);
    if (texture.width > 0 && texture.height > 0) {
        Texture& made = textures_.try_emplace(texture.id, *gl_).first->second;
        made.bounds = {0, 0, texture.width, texture.height};
        gl_->BindTexture(GL_TEXTURE_2D, made.object.id());
        allocate_texture(*gl_, texture.width, texture.height);
    }
}

void Resources::upload(const tenon_upload& upload) {
    if (const auto found = textures_.find(upload.texture); found != textures_.end()) {
        const auto [x, y, width, height] = upload.area;
        gl_->BindTexture(GL_TEXTURE_2D, found->second.object.id());
        gl_->TexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_BGRA, GL_UNSIGNED_BYTE,
                           upload.pixels);
    }
}

void Resources::set(const tenon_region& region) {
    if (region.index >= regions_.size()) {
        regions_.resize(region.index + 1);
        materials_.resize(region.index + 1);
    }
    Packed& packed = regions_[region.index];
    Material& material = materials_[region.index];
    if (packed.width != 0 && --uses_[material] == 0) {
        uses_.erase(material);
    }

    const auto narrow = [](int32_t value) { return static_cast<uint16_t>(value); };
    const tenon_rect& area = region.area;
    const tenon_rect& visible = region.visible;
    packed = {narrow(area.x),
              narrow(area.y),
              narrow(area.width),
              narrow(area.height),
              narrow(visible.x),
              narrow(visible.y),
              narrow(visible.x + visible.width),
              narrow(visible.y + visible.height)};
    material = {region.texture, region.flags & TENON_REGION_LINEAR};
    if (packed.width != 0) {
        ++uses_[material];
    }
}

std::optional<Material> Resources::only_material() const {
    return uses_.size() == 1 ? std::optional(uses_.begin()->first) : std::nullopt;
}

std::optional<Vec2> Resources::bind(Material material) {
    const auto found = textures_.find(material.texture);
    if (found == textures_.end()) {
        return std::nullopt;
    }
    Texture& texture = found->second;
    gl_->BindTexture(GL_TEXTURE_2D, texture.object.id());
    const bool linear = (material.flags & TENON_REGION_LINEAR) != 0;
    if (std::exchange(texture.linear, linear) != linear) {
        gl_->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, linear ? GL_LINEAR : GL_NEAREST);
        gl_->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, linear ? GL_LINEAR : GL_NEAREST);
    }
    return Vec2{1 / static_cast<float>(texture.bounds.width),
                1 / static_cast<float>(texture.bounds.height)};
}

} // namespace tenon::gl
