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
    for (const tenon_buffer& bytes : std::span(packet.buffers, packet.buffer_count)) {
        make(bytes);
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

void Resources::download(tenon_download& download) {
    if (const Picture* source = picture(download.texture)) {
        gl_->BindTexture(GL_TEXTURE_2D, source->texture());
        gl_->GetTexImage(GL_TEXTURE_2D, 0, GL_BGRA, GL_UNSIGNED_BYTE, download.pixels);
        download.done = 1;
    }
}

Picture* Resources::picture(uint32_t id) {
    const auto found = textures_.find(id);
    return found != textures_.end() ? &found->second.picture : nullptr;
}

Resources::Buffer* Resources::buffer(uint32_t id) {
    const auto found = buffers_.find(id);
    return found != buffers_.end() ? &found->second : nullptr;
}

void Resources::make(const tenon_texture& texture) {
    textures_.erase(texture.id);
    if (texture.width > 0 && texture.height > 0) {
        Texture& made = textures_.try_emplace(texture.id, *gl_, texture).first->second;
        if ((texture.flags & TENON_TEXTURE_TARGET) != 0) {
            made.picture.draw_on();
            gl_->ClearColor(0, 0, 0, 0);
            gl_->Clear(GL_COLOR_BUFFER_BIT);
        }
    }
}

void Resources::make(const tenon_buffer& buffer) {
    buffers_.erase(buffer.id);
    if (buffer.size > 0) {
        Buffer& made = buffers_.try_emplace(buffer.id, *gl_).first->second;
        made.store.fill(buffer.data, buffer.size);
        made.size = buffer.size;
    }
}

void Resources::upload(const tenon_upload& upload) {
    if (const Picture* target = picture(upload.texture)) {
        const auto [x, y, width, height] = upload.area;
        gl_->BindTexture(GL_TEXTURE_2D, target->texture());
        gl_->TexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_BGRA, GL_UNSIGNED_BYTE,
                           upload.pixels);
    }
}

void Resources::set(const tenon_region& region) {
    if (region.index >= regions_.size()) {
        regions_.resize(region.index + 1);
        materials_.resize(region.index + 1);
        opaque_.resize(region.index + 1);
    }
    opaque_[region.index] = (region.flags & TENON_REGION_OPAQUE) != 0;
    Packed& packed = regions_[region.index];
    Material& material = materials_[region.index];
    const Material before = material;

    const auto narrow = [](int32_t value) { return static_cast<uint16_t>(value); };
    const tenon_pixel_rect& area = region.area;
    const tenon_pixel_rect& visible = region.visible;
    packed = {narrow(area.x),
              narrow(area.y),
              narrow(area.width),
              narrow(area.height),
              narrow(visible.x),
              narrow(visible.y),
              narrow(visible.x + visible.width),
              narrow(visible.y + visible.height)};
    material = packed.width != 0 ? Material{region.texture, region.flags & TENON_REGION_LINEAR}
                                 : Material{};
    if (material.texture != 0) {
        ++uses_[material];
    }
    if (before.texture != 0 && --uses_[before] == 0) {
        uses_.erase(before);
    }
}

Material Resources::only_material() const {
    return uses_.size() == 1 ? uses_.begin()->first : Material{};
}

std::optional<Vec2> Resources::bind(Material material) {
    const auto found = textures_.find(material.texture);
    if (found == textures_.end()) {
        return std::nullopt;
    }
    Texture& texture = found->second;
    gl_->BindTexture(GL_TEXTURE_2D, texture.picture.texture());
    const bool linear = (material.flags & TENON_REGION_LINEAR) != 0;
    if (std::exchange(texture.linear, linear) != linear) {
        set_filter(*gl_, linear);
    }
    return Vec2{1 / static_cast<float>(texture.picture.width),
                1 / static_cast<float>(texture.picture.height)};
}

} // namespace tenon::gl
