#include "images/images.hpp"

#include "images/image_file.hpp"

namespace tenon::canvas {
namespace {

void check_made_size(std::string_view name, int32_t width, int32_t height) {
    try {
        check_image_size(width, height);
    } catch (const Error& error) {
        throw Error(fmt::format("cannot make the image \"{}\": {}.", name, error.what()));
    }
}

} // namespace

Images::Images(Host host, Atlas& atlas)
    : host_(host), atlas_(&atlas), linear_(host.setting<std::string>("filter") == "linear"),
      placeholders_(host.setting<std::string>("missing") == "placeholder") {}

tenon_image Images::make(std::string_view name, int32_t width, int32_t height,
                         const tenon_color* pixels) {
    check_made_size(name, width, height);
    Bitmap bitmap(width, height);
    if (pixels != nullptr) {
        premultiply(pixels, bitmap.pixels);
    }
    const tenon_image image{enter(name, {}).id};
    atlas_->set_pixels(region_of(image), std::move(bitmap));
    return image;
}

tenon_image Images::make_target(std::string_view name, int32_t width, int32_t height) {
    check_made_size(name, width, height);
    const tenon_image image{enter(name, {}).id};
    atlas_->set_target(region_of(image), width, height);
    return image;
}

void Images::update(tenon_image image, const PixelRect& area, const tenon_color* pixels) {
    const std::string& name = registry_.at(image.id).name;
    if (atlas_->target_texture(region_of(image)) != 0) {
        throw Error(
            fmt::format("the image \"{}\" is a target. Draw on it instead of updating it.", name));
    }
    const PixelRect all = bounds(image);
    if (area.x < 0 || area.y < 0 || area.width < 0 || area.height < 0 ||
        area.width > all.width - area.x || area.height > all.height - area.y) {
        throw Error(fmt::format("the image \"{}\" is {}x{}, so it has no area of {}x{} at ({}, {}) "
                                "to update.",
                                name, all.width, all.height, area.width, area.height, area.x,
                                area.y));
    }
    if (area_of(area) != 0) {
        if (pixels == nullptr) {
            throw Error(fmt::format("no pixels were given to update the image \"{}\" with.", name));
        }
        atlas_->update(region_of(image), area, pixels);
    }
}

void Images::set_filter(tenon_image image, uint32_t filter) {
    registry_.at(image.id);
    atlas_->set_linear(region_of(image), filter == TENON_FILTER_LINEAR ||
                                             (filter != TENON_FILTER_NEAREST && linear_));
}

void Images::free(uint32_t id) {
    if (registry_.find(id) != nullptr) {
        recent_ = {};
        atlas_->release(region_of({id}));
        registry_.erase(id);
    }
}

void Images::file_changed(const fs::path& file) {
    registry_.for_each([&](const Entry& entry) {
        if (!entry.resource.empty() && identity_of(entry.resource) == file) {
            atlas_->set_pixels(region_of({entry.id}), read_image(entry.resource));
        }
    });
}

PixelRect Images::bounds(tenon_image image) {
    return registry_.find(image.id) != nullptr ? atlas_->bounds(region_of(image)) : PixelRect{};
}

uint32_t Images::texture_of(tenon_image target) {
    const std::string& name = registry_.at(target.id).name;
    const uint32_t texture = atlas_->target_texture(region_of(target));
    if (texture == 0) {
        throw Error(
            fmt::format("the image \"{}\" cannot be drawn on. Make it with `make_target`.", name));
    }
    return texture;
}

const Images::Entry& Images::find_or_read(std::string_view name) {
    if (const Entry* found = registry_.find(name)) {
        return *found;
    }
    const fs::path file = fs::path(host_.assets()) / name;
    Bitmap bitmap = read(file);
    const Entry& entry = enter(name, file);
    atlas_->set_pixels(region_of({entry.id}), std::move(bitmap));
    return entry;
}

Bitmap Images::read(const fs::path& file) const {
    try {
        return read_image(file);
    } catch (const Error& error) {
        if (!placeholders_) {
            throw;
        }
        host_.warn(error.what());
        return placeholder();
    }
}

const Images::Entry& Images::enter(std::string_view name, fs::path file) {
    const uint32_t region = registry_.find(name) != nullptr ? 0 : atlas_->add(linear_);
    return registry_.put(name, std::move(file), 0x10000, region);
}

} // namespace tenon::canvas
