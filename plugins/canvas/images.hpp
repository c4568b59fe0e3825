// Images by name. Each is read once.
#pragma once

#include "atlas.hpp"

#include <tenon/host.hpp>

#include <unordered_map>

namespace tenon::canvas {

class Images {
public:
    static constexpr std::array declared_settings{
        tenon_setting{"filter", "nearest", TENON_SETTING_TEXT, 0, 0, 0, "nearest|linear"},
        tenon_setting{"missing", "fail", TENON_SETTING_TEXT, 0, 0, 0, "fail|placeholder"},
    };

    Images(Host host, Atlas& atlas);

    /// Throws if the file is missing or broken.
    tenon_image load(std::string_view name) {
        // Games pass the same few strings over and over, so an address is a good guess at a name.
        const auto address = reinterpret_cast<uintptr_t>(name.data());
        const Entry*& guess = recent_[(address * 0x9E3779B97F4A7C15U) >> 54U];
        if (guess == nullptr || guess->first != name) {
            guess = &find_or_read(name);
        }
        return guess->second;
    }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the library's name.
    };
    using Table = std::unordered_map<std::string, tenon_image, Hash, std::equal_to<>>;
    using Entry = Table::value_type;

    const Entry& find_or_read(std::string_view name);
    [[nodiscard]] Bitmap read(std::string_view name) const;

    Host host_;
    Atlas* atlas_;
    uint32_t flags_;
    bool placeholders_;
    Table by_name_;
    std::array<const Entry*, 1024> recent_{};
};

} // namespace tenon::canvas
