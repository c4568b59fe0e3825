// Images by name: read once from a file, made from pixels, or drawn on.
#pragma once

#include "images/atlas.hpp"
#include "registry.hpp"
#include "support/asset_file.hpp"

#include <tenon/host.hpp>
#include <tenon/image.h>

namespace tenon::canvas {

constexpr uint32_t region_of(tenon_image image) {
    return image.id & 0xFFFFU;
}

class Images {
public:
    Images(Host host, Atlas& atlas);

    /// Throws if the file is missing or broken.
    uint32_t load(std::string_view name) {
        // Games pass the same few strings over and over, so an address is a good guess at a name.
        const auto address = reinterpret_cast<uintptr_t>(name.data());
        const Entry*& guess = recent_[(address * 0x9E3779B97F4A7C15U) >> 54U];
        if (guess == nullptr || guess->name != name) {
            guess = &find_or_read(name);
        }
        return guess->id;
    }

    tenon_image make(std::string_view name, int32_t width, int32_t height,
                     const tenon_color* pixels);
    tenon_image make_target(std::string_view name, int32_t width, int32_t height);
    void update(tenon_image image, const PixelRect& area, const tenon_color* pixels);
    void set_filter(tenon_image image, uint32_t filter);
    void free(uint32_t id);
    void file_changed(const fs::path& file);

    [[nodiscard]] const char* name_of(uint32_t id) { return registry_.name_of(id); }
    [[nodiscard]] PixelRect bounds(tenon_image image);

    /// Throws unless it is a target.
    [[nodiscard]] uint32_t texture_of(tenon_image target);

    [[nodiscard]] bool linear_by_default() const { return linear_; }

private:
    using Entry = Registry<fs::path>::Entry; ///< With the file that it was read from, if any.

    const Entry& find_or_read(std::string_view name);
    [[nodiscard]] Bitmap read(const fs::path& file) const;
    const Entry& enter(std::string_view name, fs::path file);

    Host host_;
    Atlas* atlas_;
    bool linear_;
    bool placeholders_;
    Registry<fs::path> registry_{"image"};
    std::array<const Entry*, 1024> recent_{};
};

} // namespace tenon::canvas
