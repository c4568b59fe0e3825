#include "frame/pen.hpp"

#include <tenon/error.hpp>

#include <fmt/format.h>

namespace tenon::canvas {

void Pen::start(Frame& frame, const Surface& surface) {
    if (frame_ != nullptr) {
        adjust();
    }
    frame_ = &frame;
    stack_.clear();
    state_ = {};
    draw_on(surface);
}

void Pen::push() {
    if (stack_.size() == TENON_MAX_PUSHES) {
        throw Error("the canvas was pushed 1,024 deep. Give each push its pop.");
    }
    stack_.push_back(state_);
}

void Pen::pop() {
    if (!stack_.empty() && stack_.back().precedes_batch) {
        restore();
    }
    if (stack_.empty()) {
        throw Error("the canvas was popped more often than pushed. Give each pop its push.");
    }
    restore();
}

Manner& Pen::adjust() {
    sketch().collect(writer);
    return state_.manner;
}

void Pen::transform(const Transform& transform) {
    Manner& manner = adjust();
    manner.transform = manner.transform.after(transform);
}

void Pen::clip(const Rect& area) {
    Manner& manner = adjust();
    const Bounds bounds = Bounds::of(area);
    manner.clip = bounds.empty() ? Bounds{} : manner.clip.within(bounds.after(manner.transform));
}

void Pen::overlay() {
    adjust();
    state_.overlay = state_.surface.kind == Surface::Kind::Window;
}

void Pen::draw_on(const Surface& surface) {
    frame_for("a change of target");
    adjust();
    state_ = {.surface = surface, .manner = {}};
    if (surface.kind != Surface::Kind::Batch) {
        state_.manner.clip = {{}, surface.size};
    }
}

void Pen::clear(tenon_color color) {
    require_surface();
    adjust();
    frame_for("`clear`").clear(state_.surface.target, state_.surface.size, color);
}

void Pen::begin_batch() {
    frame_for("another batch");
    push();
    stack_.back().precedes_batch = true;
    draw_on({.kind = Surface::Kind::Batch, .density = state_.surface.density});
    batch_.clear();
}

Sketch& Pen::end_batch() {
    if (state_.surface.kind != Surface::Kind::Batch) {
        throw Error("a batch was ended without being begun.");
    }
    while (state_.surface.kind == Surface::Kind::Batch) {
        restore();
    }
    return batch_;
}

void Pen::refill(uint32_t format, size_t count) {
    const Manner manner = place();
    sketch().grant(writer, manner, format, count);
}

std::span<tenon_general_sprite> Pen::claim_general(size_t count) {
    if (!prefers_general(count)) {
        refill(TENON_FORMAT_GENERAL_SPRITE, count);
    }
    return {std::exchange(writer.general, writer.general + count), count};
}

std::span<tenon_compact_sprite> Pen::claim_compact(size_t count) {
    if (static_cast<size_t>(writer.compact_end - writer.compact) < count) {
        refill(TENON_FORMAT_COMPACT_SPRITE, count);
    }
    return {std::exchange(writer.compact, writer.compact + count), count};
}

Manner Pen::place() {
    require_surface();
    Manner manner = adjust();
    if (state_.overlay) {
        manner.pass = Frame::overlay_pass;
    } else if (state_.surface.kind != Surface::Kind::Batch) {
        manner.pass = frame_->pass_for(state_.surface.target, state_.surface.size);
    }
    return manner;
}

Frame& Pen::frame_for(const char* what) {
    if (state_.surface.kind == Surface::Kind::Batch) {
        throw Error(fmt::format("a batch holds sprites, shapes and text, and not {}. Move that "
                                "out of the batch.",
                                what));
    }
    return *frame_;
}

Sketch& Pen::sketch() {
    return state_.surface.kind == Surface::Kind::Batch ? batch_ : frame_->sketch;
}

void Pen::restore() {
    adjust();
    state_ = stack_.back();
    state_.precedes_batch = false;
    stack_.pop_back();
}

void Pen::require_surface() const {
    if (state_.surface.kind == Surface::Kind::None) {
        throw Error("the game drew outside its `draw`. Keep what to draw as state and draw it "
                    "there, or draw on a target.");
    }
}

} // namespace tenon::canvas
