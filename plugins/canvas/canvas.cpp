// The canvas: it owns a game's images, and turns its drawing into packets.

#include "images.hpp"

#include <tenon/frames.h>
#include <tenon/plugin.hpp>

#include <exception>

namespace tenon::canvas {
namespace {

class Canvas {
public:
    static constexpr auto declared_settings = Images::declared_settings;

    explicit Canvas(Host host) : images_(host, atlas_) {}

    // For the host.

    tenon_canvas* writer(const tenon_canvas_calls* calls, tenon_instance* self) {
        writer_.calls = calls;
        writer_.instance = self;
        return &writer_;
    }

    void begin(float width, float height) {
        abandon();
        throw_deferred();
        if (idle_.empty()) {
            idle_.push_back(frames_.emplace_back(std::make_unique<Frame>()).get());
        }
        drawing_ = idle_.back();
        idle_.pop_back();
        drawing_->begin(width, height);
    }

    const tenon_packet& finish() {
        throw_deferred();
        if (drawing_ == nullptr) {
            throw Error("a frame was finished without being begun.");
        }
        atlas_.flush(drawing_->changes());
        return std::exchange(drawing_, nullptr)->finish(writer_);
    }

    void recycle(const tenon_packet* packet) {
        for (const std::unique_ptr<Frame>& frame : frames_) {
            if (&frame->packet() == packet) {
                idle_.push_back(frame.get());
            }
        }
    }

    void resend() { atlas_.resend(); }

    // For the game. Drawing calls return nothing, so their failures wait for the frame's end.

    tenon_image load_image(std::string_view name) { return images_.load(name); }

    tenon_image named_image(std::string_view name) noexcept {
        tenon_image image{};
        defer([&] { image = images_.load(name); });
        return image;
    }

    [[nodiscard]] tenon_rect image_bounds(tenon_image image) const {
        return atlas_.bounds(image.id);
    }

    void clear(tenon_color color) noexcept {
        defer([&] { frame().clear(writer_, color); });
    }

    void refill(uint32_t format) noexcept {
        defer([&] {
            if (!frame().refill(writer_, format)) {
                throw Error("the frame has over 256 MiB of sprites, which is 5 to 16 million. "
                            "Look for a loop that does not end, and leave out what is off screen.");
            }
        });
        if (deferred_) {
            writer_ = {writer_.calls, writer_.instance, nullptr, nullptr, &waste_, &waste_ + 1};
        }
    }

private:
    Frame& frame() {
        if (drawing_ == nullptr) {
            throw Error("the game drew outside its `draw`. Keep what to draw as state, and draw it "
                        "there.");
        }
        return *drawing_;
    }

    template <class Body> void defer(Body&& body) noexcept {
        try {
            if (!deferred_) {
                body();
            }
        } catch (...) {
            deferred_ = std::current_exception();
        }
    }

    void throw_deferred() {
        if (deferred_) {
            abandon();
            std::rethrow_exception(std::exchange(deferred_, nullptr));
        }
    }

    /// Drops a frame that was begun and will not be finished.
    void abandon() {
        writer_ = {writer_.calls, writer_.instance, nullptr, nullptr, nullptr, nullptr};
        if (drawing_ != nullptr) {
            idle_.push_back(std::exchange(drawing_, nullptr));
        }
    }

    tenon_canvas writer_{};
    Atlas atlas_;
    Images images_;
    std::vector<std::unique_ptr<Frame>> frames_;
    std::vector<Frame*> idle_;
    Frame* drawing_ = nullptr;
    std::exception_ptr deferred_;
    tenon_general_sprite waste_{}; ///< Where sprites go once the frame has failed.
};

template <class T> struct AsFrames {
    using Self = tenon_instance*;

    static constexpr tenon_canvas_calls calls{
        .size = sizeof(tenon_canvas_calls),
        .reserved = 0,
        .load_image =
            [](Self self, const char* name, size_t length, tenon_image* image) {
                return enter<T>(self, [&](T& canvas) {
                    *image = canvas.load_image({name, length});
                });
            },
        .named_image =
            [](Self self, const char* name, size_t length) {
                return object_of<T>(self).named_image({name, length});
            },
        .image_bounds = [](Self self,
                           tenon_image image) { return object_of<T>(self).image_bounds(image); },
        .clear = [](Self self, tenon_color color) { object_of<T>(self).clear(color); },
        .refill = [](Self self, uint32_t format) { object_of<T>(self).refill(format); },
    };

    static constexpr const char* id = TENON_FRAMES_ID;
    static constexpr tenon_frames table{
        .size = sizeof(tenon_frames),
        .reserved = 0,
        .canvas = [](Self self) { return object_of<T>(self).writer(&calls, self); },
        .begin =
            [](Self self, float width, float height) {
                return enter<T>(self, [&](T& canvas) { canvas.begin(width, height); });
            },
        .finish =
            [](Self self, const tenon_packet** packet) {
                return enter<T>(self, [&](T& canvas) { *packet = &canvas.finish(); });
            },
        .recycle = [](Self self,
                      const tenon_packet* packet) noexcept { object_of<T>(self).recycle(packet); },
        .resend = [](Self self) noexcept { object_of<T>(self).resend(); },
    };
};

} // namespace
} // namespace tenon::canvas

TENON_PLUGIN(tenon::canvas::Canvas, tenon::canvas::AsFrames)
