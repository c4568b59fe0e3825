#include "text/fonts.hpp"

#include <tenon/spelling.hpp>

#include <algorithm>

namespace tenon::canvas {
namespace {

constexpr size_t most_font_mebibytes = 256;
constexpr std::array<uint32_t, 1> default_faces{TENON_FACE_SANS};

} // namespace

uint32_t Fonts::load(std::string_view name) {
    if (const auto* entry = registry_.find(name)) {
        return entry->id;
    }
    std::vector<uint32_t> faces;
    try {
        for (size_t start = 0; start <= name.size();) {
            const size_t end = std::min(name.find('|', start), name.size());
            faces.push_back(acquire(name.substr(start, end - start)));
            start = end + 1;
        }
    } catch (...) {
        release(faces);
        throw;
    }
    faces.push_back(TENON_FACE_SANS);
    return registry_.put(name, std::move(faces)).id;
}

void Fonts::free(uint32_t id) {
    if (const auto* entry = registry_.find(id)) {
        release(entry->resource);
        registry_.erase(id);
    }
}

bool Fonts::file_changed(const fs::path& file) {
    const auto found = files_.find(file);
    if (found == files_.end()) {
        return false;
    }
    const uint32_t fresh = open(file);
    const uint32_t stale = std::exchange(found->second.id, fresh);
    registry_.for_each([&](auto& entry) { std::ranges::replace(entry.resource, stale, fresh); });
    typesetter_.table->close_face(typesetter_.instance, stale);
    return true;
}

tenon_layout Fonts::lay_out(std::string_view text, const tenon_text_style& style) {
    if (text.size() > TENON_MAX_TEXT_BYTES) {
        throw Error(fmt::format("a text has {} bytes, and the limit is 1 MiB. Draw only the part "
                                "that can be seen.",
                                text.size()));
    }
    const std::span<const uint32_t> faces =
        style.font.id != 0 ? std::span<const uint32_t>(registry_.at(style.font.id).resource)
                           : default_faces;
    const tenon_passage passage{{text.data(), text.size()},
                                faces.data(),
                                static_cast<uint32_t>(faces.size()),
                                style.align,
                                style.width > 0 && style.size > 0 ? style.width / style.size : 0,
                                style.line_spacing};
    tenon_layout layout{};
    const auto& [instance, table] = typesetter();
    check(table->lay_out(instance, &passage, &layout));
    return layout;
}

tenon_glyph_image Fonts::rasterise(uint32_t glyph, float pixels, float shift) {
    tenon_glyph_image image{};
    const auto& [instance, table] = typesetter();
    check(table->rasterise(instance, glyph, pixels, shift, &image));
    return image;
}

const Peer<tenon_typesetter>& Fonts::typesetter() {
    if (typesetter_.table == nullptr) {
        typesetter_ = host_.require<tenon_typesetter>("typesetter", TENON_TYPESETTER_ID);
    }
    return typesetter_;
}

uint32_t Fonts::open(const fs::path& file) {
    const Peer<tenon_typesetter>& peer = typesetter();
    return loading("font", file, [&] {
        const std::string bytes = read_file(file, most_font_mebibytes);
        uint32_t face = 0;
        check(peer.table->open_face(peer.instance, bytes.data(), bytes.size(), &face));
        return face;
    });
}

uint32_t Fonts::acquire(std::string_view part) {
    const std::string name(part);
    if (same_name(name, "sans")) {
        return TENON_FACE_SANS;
    }
    if (same_name(name, "monospace")) {
        return TENON_FACE_MONOSPACE;
    }
    const fs::path file = identity_of(fs::path(host_.assets()) / name);
    auto found = files_.find(file);
    if (found == files_.end()) {
        found = files_.emplace(file, Face{open(file)}).first;
    }
    ++found->second.users;
    return found->second.id;
}

void Fonts::release(std::span<const uint32_t> faces) {
    for (auto file = files_.begin(); file != files_.end();) {
        Face& face = file->second;
        face.users -= static_cast<size_t>(std::ranges::count(faces, face.id));
        if (face.users == 0) {
            typesetter_.table->close_face(typesetter_.instance, face.id);
            file = files_.erase(file);
        } else {
            ++file;
        }
    }
}

} // namespace tenon::canvas
