// Fonts by name, and the typesetter, which starts when it is first needed.
#pragma once

#include "registry.hpp"
#include "support/asset_file.hpp"

#include <tenon/host.hpp>
#include <tenon/typesetter.h>

#include <map>
#include <span>

namespace tenon::canvas {

class Fonts {
public:
    explicit Fonts(Host host) : host_(host) {}

    /// Throws if a file is missing or broken.
    uint32_t load(std::string_view name);
    void free(uint32_t id);
    [[nodiscard]] const char* name_of(uint32_t id) { return registry_.name_of(id); }

    /// True if a font came from it.
    bool file_changed(const fs::path& file);

    /// Each is valid until its next call. Throws for text or a style that is out of range.
    tenon_layout lay_out(std::string_view text, const tenon_text_style& style);
    tenon_glyph_image rasterise(uint32_t glyph, float pixels, float shift);

private:
    /// An open file, which fonts may share.
    struct Face {
        uint32_t id = 0;
        size_t users = 0;
    };

    const Peer<tenon_typesetter>& typesetter();
    uint32_t open(const fs::path& file);
    uint32_t acquire(std::string_view part);
    void release(std::span<const uint32_t> faces);

    Host host_;
    Peer<tenon_typesetter> typesetter_;
    std::map<fs::path, Face> files_;
    Registry<std::vector<uint32_t>> registry_{"font"}; ///< Each font's faces, in order.
};

} // namespace tenon::canvas
