// A typesetter on HarfBuzz, FriBidi and FreeType.

#include "built_in.h"
#include "lines.hpp"

#include <tenon/plugin.hpp>

namespace tenon::typesetter {
namespace {

class Typesetter {
public:
    Typesetter() {
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) != 0) {
            throw Error("FreeType does not start.");
        }
        library_.reset(library);
    }

    uint32_t open_face(std::string_view bytes) {
        const auto free = std::find_if(slots_.begin() + built_in_count, slots_.end(),
                                       [](const Slot& slot) { return !slot.font; });
        const auto id = static_cast<uint32_t>(free - slots_.begin());
        if (id > 0xFFFF) {
            throw Error("65,536 fonts are open. Free some");
        }
        Slot slot{{bytes.begin(), bytes.end()}, nullptr};
        slot.font = std::make_unique<Font>(library_.get(), id,
                                           std::string_view(slot.bytes.data(), bytes.size()));
        slots_.resize(std::max<size_t>(slots_.size(), id + 1));
        slots_[id] = std::move(slot);
        return id;
    }

    void close_face(uint32_t face) {
        if (face >= built_in_count && face < slots_.size()) {
            slots_[face].font.reset();
            slots_[face] = {};
            lines_.shaper.forget();
        }
    }

    tenon_layout lay_out(const tenon_passage& passage) {
        chosen_.clear();
        for (const uint32_t face : std::span(passage.faces, passage.face_count)) {
            chosen_.push_back(&font(face));
        }
        if (chosen_.empty()) {
            throw Error("a passage has no faces. Give it at least one.");
        }
        return lines_.lay_out(passage, chosen_);
    }

    tenon_glyph_image rasterise(uint32_t glyph, float pixels, float shift) {
        return font(glyph >> 16U).face.rasterise(glyph, pixels, shift);
    }

private:
    static constexpr uint32_t built_in_count = 2;

    struct Slot {
        std::vector<char> bytes;
        std::unique_ptr<Font> font;
    };

    Font& font(uint32_t face) {
        if (face < built_in_count && !slots_[face].font) {
            slots_[face].font = std::make_unique<Font>(
                library_.get(), face,
                face == TENON_FACE_SANS
                    ? std::string_view(built_in_sans, built_in_sans_size)
                    : std::string_view(built_in_monospace, built_in_monospace_size));
        }
        if (face >= slots_.size() || !slots_[face].font) {
            throw Error("the face " + std::to_string(face) + " is not open.");
        }
        return *slots_[face].font;
    }

    Owned<FT_LibraryRec_, FT_Done_FreeType> library_;
    std::vector<Slot> slots_{built_in_count};
    std::vector<Font*> chosen_;
    Lines lines_;
};

template <class T> struct AsTypesetter {
    using Self = tenon_instance*;

    static constexpr const char* id = TENON_TYPESETTER_ID;
    static constexpr tenon_typesetter table{
        .size = sizeof(tenon_typesetter),
        .reserved = 0,
        .open_face =
            [](Self self, const void* bytes, size_t size, uint32_t* face) {
                return enter<T>(self, [&](T& setter) {
                    *face = setter.open_face({static_cast<const char*>(bytes), size});
                });
            },
        .close_face = [](Self self,
                         uint32_t face) noexcept { object_of<T>(self).close_face(face); },
        .lay_out =
            [](Self self, const tenon_passage* passage, tenon_layout* layout) {
                return enter<T>(self, [&](T& setter) { *layout = setter.lay_out(*passage); });
            },
        .rasterise =
            [](Self self, uint32_t glyph, float pixels, float shift, tenon_glyph_image* image) {
                return enter<T>(
                    self, [&](T& setter) { *image = setter.rasterise(glyph, pixels, shift); });
            },
    };
};

} // namespace
} // namespace tenon::typesetter

TENON_PLUGIN(tenon::typesetter::Typesetter, tenon::typesetter::AsTypesetter)
