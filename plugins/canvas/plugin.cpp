// The canvas, as the host sees it.

#include "canvas.hpp"

#include <tenon/frames.h>
#include <tenon/service.hpp>

namespace tenon::canvas {
namespace {

template <class T> struct AsFrames {
    using Self = tenon_instance*;

    /// For entries that give a zero in place of a failure.
    template <class Visit> static auto lookup(Self self, uint32_t kind, Visit&& visit) {
        decltype(visit(object_of<T>(self).images)) found{};
        enter<T>(self, [&](T& canvas) { found = canvas.with_kind(kind, visit); });
        return found;
    }

    static constexpr const char* id = TENON_FRAMES_ID;
    static constexpr tenon_frames table{
        .size = sizeof(tenon_frames),
        .reserved = 0,
        .canvas = connect,
        .begin =
            [](Self self, float width, float height) {
                return enter<T>(self, [&](T& canvas) { canvas.begin({width, height}); });
            },
        .finish =
            [](Self self, const tenon_packet** packet) {
                return enter<T>(self, [&](T& canvas) { *packet = &canvas.finish(); });
            },
        .recycle = [](Self self,
                      const tenon_packet* packet) noexcept { object_of<T>(self).recycle(packet); },
        .resend = [](Self self) { enter<T>(self, [](T& canvas) { canvas.resend(); }); },
        .save_targets = [](Self self) { object_of<T>(self).save_targets(); },
        .set_output_size =
            [](Self self, int32_t width, int32_t height) {
                object_of<T>(self).set_output_size(width, height);
            },
        .set_notice =
            [](Self self, uint32_t place, const char* text) noexcept {
                object_of<T>(self).notices.set(place, text != nullptr ? text : "");
            },
        .name_of =
            [](Self self, uint32_t kind, uint32_t handle) {
                return lookup(self, kind,
                              [&](auto& resources) { return resources.name_of(handle); });
            },
        .find =
            [](Self self, uint32_t kind, const char* name) {
                return lookup(self, kind, [&](auto& resources) { return resources.load(name); });
            },
        .repack = [](Self self) { object_of<T>(self).repack(); },
    };
};

} // namespace
} // namespace tenon::canvas

TENON_PLUGIN(tenon::canvas::Canvas, tenon::canvas::AsFrames, tenon::AsService)
