// Loading, making and freeing what is drawn. This works in any callback, and a failure throws.
//
// Every resource has a name: a path from the game's assets folder, an absolute one, or whatever the
// game calls a thing that it makes. Making a name again replaces the thing and keeps its handle.
#pragma once

#include <tenon/bytes.hpp>
#include <tenon/error.hpp>
#include <tenon/fields.hpp>
#include <tenon/styles.hpp>

#include <span>
#include <string_view>

namespace tenon {

template <> inline constexpr uint32_t handle_kind<Image> = TENON_FIELD_IMAGE;
template <> inline constexpr uint32_t handle_kind<Font> = TENON_FIELD_FONT;
template <> inline constexpr uint32_t handle_kind<Mesh> = TENON_FIELD_MESH;
template <> inline constexpr uint32_t handle_kind<Batch> = TENON_FIELD_BATCH;

/// A bus event: the device was lost, and every target is clear.
struct TargetsLost {
    static constexpr const char* name = TENON_TARGETS_LOST;
};

/// What all kinds of resource share. It is cheap to copy, and valid for the whole run.
template <class Handle> class Shelf {
public:
    explicit Shelf(tenon_canvas* canvas) : canvas_(canvas) {}

    /// The handle that has this name. If there is none, it reads the file.
    [[nodiscard]] Handle load(std::string_view name) const {
        Handle handle{};
        check(canvas_->calls->load(self(), handle_kind<Handle>, chars_of(name), &handle.id));
        return handle;
    }

    /// What has been drawn with it still shows.
    void free(Handle handle) const { canvas_->calls->free(self(), handle_kind<Handle>, handle.id); }

    /// For calls that have no wrapper.
    [[nodiscard]] tenon_canvas* abi() const { return canvas_; }

protected:
    [[nodiscard]] tenon_instance* self() const { return canvas_->instance; }

private:
    tenon_canvas* canvas_;
};

/// Files are PNG or JPEG. Pixels are rows from the top.
class Images : public Shelf<Image> {
public:
    explicit Images(tenon_canvas* canvas) : Shelf(canvas) {}

    /// With no pixels it is clear.
    [[nodiscard]] Image make(std::string_view name, int32_t width, int32_t height,
                             std::span<const Color> pixels = {}) const {
        Image image{};
        check(abi()->images->make(self(), chars_of(name), width, height,
                                  pixels.empty() ? nullptr : covering(width, height, pixels),
                                  &image));
        return image;
    }

    /// A clear image for `draw_on`. Made again at the same size, it keeps its pixels.
    [[nodiscard]] Image make_target(std::string_view name, int32_t width, int32_t height) const {
        Image image{};
        check(abi()->images->make_target(self(), chars_of(name), width, height, &image));
        return image;
    }

    /// A frame shows an image's latest pixels throughout.
    void update(Image image, PixelRect area, std::span<const Color> pixels) const {
        check(tenon_update_image(abi(), image, area, covering(area.width, area.height, pixels)));
    }

    void update(Image image, std::span<const Color> pixels) const {
        update(image, tenon_image_bounds(abi(), image), pixels);
    }

    /// Calls `draw(Canvas&)` to draw on a target, in the target's pixels.
    template <class Draw> void draw_on(Image target, Draw&& draw) const;

    void set_filter(Image image, Filter filter) const {
        check(tenon_set_filter(abi(), image, static_cast<uint32_t>(filter)));
    }

    [[nodiscard]] Vec2 size(Image image) const {
        const PixelRect bounds = tenon_image_bounds(abi(), image);
        return {static_cast<float>(bounds.width), static_cast<float>(bounds.height)};
    }

private:
    static const tenon_color* covering(int64_t width, int64_t height,
                                       std::span<const Color> pixels) {
        if (width > 0 && height > 0 && std::ssize(pixels) != width * height) {
            throw Error(std::to_string(pixels.size()) + " pixels were given for an area of " +
                        std::to_string(width) + "x" + std::to_string(height) +
                        ". Give one for each");
        }
        return reinterpret_cast<const tenon_color*>(pixels.data());
    }
};

/// A font's name is a TTF or OTF file, or the built-in "sans" or "monospace". In "a.ttf|b.otf" the
/// second has the glyphs that the first lacks. Places are measured from the text's position.
class Fonts : public Shelf<Font> {
public:
    explicit Fonts(tenon_canvas* canvas) : Shelf(canvas) {}

    /// The width of the longest line, and the height of all. Empty text has one line.
    [[nodiscard]] Vec2 measure(std::string_view text, const TextStyle& style = {}) const {
        const auto plain = twin<tenon_text_style>(style);
        return twin<Vec2>(abi()->text->measure(self(), chars_of(text), &plain));
    }

    /// Where a caret stands before the byte at `offset`: no width, and the line's height.
    [[nodiscard]] Rect caret(std::string_view text, size_t offset,
                             const TextStyle& style = {}) const {
        const auto plain = twin<tenon_text_style>(style);
        return twin<Rect>(abi()->text->caret(self(), chars_of(text), offset, &plain));
    }

    /// The offset whose caret is nearest to `point`.
    [[nodiscard]] size_t offset_at(std::string_view text, Vec2 point,
                                   const TextStyle& style = {}) const {
        const auto plain = twin<tenon_text_style>(style);
        return abi()->text->offset_at(self(), chars_of(text), twin<tenon_vec2>(point), &plain);
    }
};

class Meshes : public Shelf<Mesh> {
public:
    explicit Meshes(tenon_canvas* canvas) : Shelf(canvas) {}

    /// With no indices, each three vertices are a triangle.
    [[nodiscard]] Mesh make(std::string_view name, std::span<const Vertex> vertices,
                            std::span<const uint32_t> indices = {}) const {
        static_assert(sizeof(Vertex) == sizeof(tenon_vertex));
        const tenon_mesh_data data{reinterpret_cast<const tenon_vertex*>(vertices.data()),
                                   vertices.size(), indices.data(), indices.size()};
        Mesh mesh{};
        check(abi()->meshes->make(self(), chars_of(name), &data, &mesh));
        return mesh;
    }

    /// Writes a file that `load` reads by the same name.
    void save(Mesh mesh, std::string_view file) const {
        check(abi()->meshes->save(self(), mesh, chars_of(file)));
    }
};

/// Sprites, shapes and text that are recorded once and stay on the GPU, such as a tile map.
class Batches : public Shelf<Batch> {
public:
    explicit Batches(tenon_canvas* canvas) : Shelf(canvas) {}

    /// Calls `draw(Canvas&)`, and keeps what it draws.
    template <class Draw> [[nodiscard]] Batch record(std::string_view name, Draw&& draw) const;
};

struct Resources {
    explicit Resources(tenon_canvas* canvas)
        : images(canvas), fonts(canvas), meshes(canvas), batches(canvas) {}

    Images images;
    Fonts fonts;
    Meshes meshes;
    Batches batches;
};

} // namespace tenon
