#include "canvas.hpp"

#include <tenon/frames.h>

namespace tenon::canvas {
namespace {

struct TargetsLostEvent {
    static constexpr const char* name = TENON_TARGETS_LOST;
};

} // namespace

Canvas::Canvas(Host host) : host_(host) {
    host.bus().define<TargetsLostEvent>();
    pen.writer.profiler = host.abi()->profiler;
    open_frame();
    post.begin();
}

void Canvas::begin(Vec2 size) {
    if (begun_) {
        abandon();
    }
    throw_deferred();
    begun_ = true;
    size_ = size;
    pen.start(*open_, window());
    post.begin();
}

const tenon_packet& Canvas::finish() {
    if (!begun_) {
        throw Error("a frame was finished without being begun.");
    }
    defer([&] {
        pen.start(*open_, window());
        notices.draw(pen, text, fonts);
    });
    throw_deferred();
    Frame& frame = *open_;
    open_frame();
    begun_ = false;

    if (std::exchange(repacking_, false)) {
        atlas_.repack(frame.sketch.regions());
    }
    atlas_.flush(frame.changes);
    if (std::exchange(saving_targets_, false)) {
        atlas_.ask_for_targets(frame.changes);
    }
    buffers_.tell(frame.buffers, frame.changes.buffers);
    frame.finish(size_);
    post.finish(frame);
    text.trim();
    paths.trim();
    atlas_.sweep();
    return frame.packet;
}

void Canvas::recycle(const tenon_packet* packet) {
    const auto found =
        std::ranges::find(frames_, packet, [](auto& frame) { return &frame->packet; });
    if (found == frames_.end()) {
        return;
    }
    Frame& frame = **found;
    atlas_.keep_targets(frame.changes);
    post.recycle(frame);
    frame.reset();
    idle_.push_back(&frame);
}

void Canvas::resend() {
    buffers_.resend();
    post.resend();
    if (atlas_.resend()) {
        host_.bus().post(TargetsLostEvent{});
    }
}

void Canvas::set_output_size(int32_t width, int32_t height) {
    output_ = {0, 0, width, height};
}

void Canvas::file_changed(const char* path) {
    const fs::path file = identity_of(path);
    images.file_changed(file);
    meshes.file_changed(file);
    if (fonts.file_changed(file)) {
        text.forget();
    }
    post.file_changed(file);
}

void Canvas::free(uint32_t kind, uint32_t id) {
    if (kind == TENON_FIELD_FONT && fonts.name_of(id) != nullptr) {
        text.forget();
    }
    with_kind(kind, [&](auto& resources) { resources.free(id); });
    sweep_if_idle();
}

void Canvas::draw_on(tenon_image target) {
    const uint32_t texture = images.texture_of(target);
    const PixelRect bounds = images.bounds(target);
    pen.draw_on({.kind = Surface::Kind::Target,
                 .target = texture,
                 .size = {static_cast<float>(bounds.width), static_cast<float>(bounds.height)}});
    atlas_.note_drawn_on(region_of(target));
}

void Canvas::refill(uint32_t format) noexcept {
    defer([&] {
        pen.refill(format == TENON_FORMAT_COMPACT_SPRITE ? format
                                                         : uint32_t{TENON_FORMAT_GENERAL_SPRITE},
                   1);
    });
    if (deferred_) {
        pen.writer.general = &waste_;
        pen.writer.general_end = &waste_ + 1;
    }
}

tenon_batch Canvas::end_batch(std::string_view name) {
    if (deferred_) {
        std::rethrow_exception(deferred_);
    }
    const tenon_batch batch = batches.make(name, pen.end_batch());
    sweep_if_idle();
    return batch;
}

Surface Canvas::window() const {
    Surface surface{.kind = Surface::Kind::Window, .size = size_};
    if (area_of(output_) > 0) {
        const PixelRect area = tenon_fit(twin<tenon_vec2>(size_), output_.width, output_.height);
        surface.density = {static_cast<float>(area.width) / size_.x,
                           static_cast<float>(area.height) / size_.y};
    }
    return surface;
}

void Canvas::open_frame() {
    if (idle_.empty()) {
        idle_.push_back(frames_.emplace_back(std::make_unique<Frame>()).get());
    }
    open_ = idle_.back();
    idle_.pop_back();
    pen.start(*open_, {.density = window().density});
}

/// Drops what a frame that will not be finished has drawn on the window, and its failure.
void Canvas::abandon() {
    if (std::exchange(deferred_, nullptr)) {
        pen.writer.general = pen.writer.general_end = nullptr;
    }
    pen.start(*open_, {.density = window().density});
    open_->forget_window();
    begun_ = false;
}

void Canvas::fail_frame() noexcept {
    deferred_ = std::current_exception();
    pen.adjust();
}

void Canvas::throw_deferred() {
    if (const std::exception_ptr failure = deferred_) {
        abandon();
        std::rethrow_exception(failure);
    }
}

/// A game that makes and frees images while no frames are drawn must not run out of regions.
void Canvas::sweep_if_idle() {
    if (open_->blank() && pen.surface().kind == Surface::Kind::None) {
        atlas_.sweep();
    }
}

} // namespace tenon::canvas
