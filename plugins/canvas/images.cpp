#include "images.hpp"

#include "image_file.hpp"

namespace tenon::canvas {

Images::Images(Host host, Atlas& atlas)
    : host_(host), atlas_(&atlas),
      flags_(host.setting<std::string>("filter") == "linear" ? uint32_t{TENON_REGION_LINEAR} : 0),
      placeholders_(host.setting<std::string>("missing") == "placeholder") {}

const Images::Entry& Images::find_or_read(std::string_view name) {
    const auto found = by_name_.find(name);
    if (found != by_name_.end()) {
        return *found;
    }
    return *by_name_.emplace(name, tenon_image{atlas_->add(read(name), flags_)}).first;
}

Bitmap Images::read(std::string_view name) const {
    try {
        return read_image(host_.assets(), name);
    } catch (const Error& error) {
        if (!placeholders_) {
            throw;
        }
        host_.warn(error.what());
        return placeholder();
    }
}

} // namespace tenon::canvas
