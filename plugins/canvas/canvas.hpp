// The canvas: it owns a game's resources, and turns its drawing into packets.
#pragma once

#include "frame/batches.hpp"
#include "images/images.hpp"
#include "meshes/meshes.hpp"
#include "post/post.hpp"
#include "shapes/paths.hpp"
#include "text/notices.hpp"

#include <exception>

namespace tenon::canvas {

class Canvas {
    // First, since the parts below hold on to them.
    Host host_;
    Buffers buffers_;
    Atlas atlas_;

public:
    static constexpr std::array declared_settings{
        tenon_setting{"filter", "nearest", TENON_SETTING_TEXT, 0, 0, 0, "nearest|linear"},
        tenon_setting{"missing", "fail", TENON_SETTING_TEXT, 0, 0, 0, "fail|placeholder"},
        tenon_setting{"post.chain", "", TENON_SETTING_TEXT, 0, 0, 0, nullptr},
    };

    explicit Canvas(Host host);

    // For the host. <tenon/frames.h> has the rules.

    void begin(Vec2 size);
    const tenon_packet& finish();
    void recycle(const tenon_packet* packet);
    void resend();
    void save_targets() { saving_targets_ = true; }
    void repack() { repacking_ = true; }
    void set_output_size(int32_t width, int32_t height);
    void file_changed(const char* path);

    // For the game.

    /// Calls `visit` with the part that keeps the resources of a TENON_FIELD_* kind.
    template <class Visit> auto with_kind(uint32_t kind, Visit&& visit) {
        switch (kind) {
        case TENON_FIELD_IMAGE: return visit(images);
        case TENON_FIELD_FONT: return visit(fonts);
        case TENON_FIELD_MESH: return visit(meshes);
        case TENON_FIELD_BATCH: return visit(batches);
        default: throw Error(fmt::format("the canvas has no resources of kind {}.", kind));
        }
    }

    void free(uint32_t kind, uint32_t id);
    void draw_on(tenon_image target);
    void refill(uint32_t format) noexcept;
    tenon_batch end_batch(std::string_view name);

    /// Most drawing calls return no status, so their first failure waits for the frame's end.
    template <class Body> void defer(Body&& body) noexcept {
        try {
            if (!deferred_) {
                body();
            }
        } catch (...) {
            fail_frame();
        }
    }

    Pen pen;
    Images images{host_, atlas_};
    Fonts fonts{host_};
    Text text{atlas_, fonts, images.linear_by_default()};
    Meshes meshes{host_.assets(), buffers_};
    Batches batches{atlas_, buffers_};
    Paths paths;
    Post post{host_};
    Notices notices;

private:
    [[nodiscard]] Surface window() const;
    void open_frame();
    void abandon();
    void fail_frame() noexcept;
    void throw_deferred();
    void sweep_if_idle();

    std::vector<std::unique_ptr<Frame>> frames_;
    std::vector<Frame*> idle_;

    /// Never null: what is drawn on targets between two frames goes with the second.
    Frame* open_ = nullptr;
    bool begun_ = false;
    bool saving_targets_ = false;
    bool repacking_ = false;
    Vec2 size_{1, 1};
    PixelRect output_{};
    std::exception_ptr deferred_;
    tenon_general_sprite waste_{}; ///< Where records go once the frame has failed.
};

/// Fills in the tables of calls, for the canvas that is `self`.
tenon_canvas* connect(tenon_instance* self);

} // namespace tenon::canvas
