#include "frame/frame.hpp"

namespace tenon::canvas {
namespace {

constexpr tenon_color opaque_black{0, 0, 0, 255};

bool is_window(const tenon_pass& pass) {
    return pass.target == TENON_TARGET_WINDOW;
}

} // namespace

uint32_t Frame::pass_for(uint32_t target, Vec2 size) {
    if (passes_.empty() || passes_.back().target != target) {
        passes_.push_back({target, 0, opaque_black, 0, twin<tenon_vec2>(size), nullptr, 0});
    }
    return static_cast<uint32_t>(passes_.size() - 1);
}

void Frame::clear(uint32_t target, Vec2 size, tenon_color color) {
    const uint32_t pass = pass_for(target, size);
    sketch.erase_if([&](const Run& run) {
        return run.manner.pass == pass ||
               (run.manner.pass == overlay_pass && target == TENON_TARGET_WINDOW);
    });
    passes_.back().flags = TENON_PASS_CLEAR;
    passes_.back().clear = color;
}

void Frame::forget_window() {
    if (std::ranges::all_of(passes_, is_window)) {
        reset();
        return;
    }
    sketch.erase_if([&](const Run& run) {
        return run.manner.pass == overlay_pass || is_window(passes_[run.manner.pass]);
    });
    for (tenon_pass& pass : passes_) {
        if (is_window(pass)) {
            pass.flags = 0;
            pass.clear = opaque_black;
        }
    }
}

tenon_packet& Frame::finish(Vec2 window) {
    if (std::ranges::none_of(passes_, is_window)) {
        pass_for(TENON_TARGET_WINDOW, window);
    }
    std::ranges::find_if(passes_, is_window)->flags |= TENON_PASS_CLEAR;
    pass_for(TENON_TARGET_OVERLAY, window);
    add_runs();
    if (passes_.back().run_count == 0) {
        passes_.pop_back();
    }
    for (const tenon_run* next = runs_.data(); tenon_pass & pass : passes_) {
        pass.size = is_window(pass) ? twin<tenon_vec2>(window) : pass.size;
        pass.runs = std::exchange(next, next + pass.run_count);
    }
    reply = {};
    return packet = {
               .size = sizeof(tenon_packet),
               .reserved = 0,
               .textures = changes.textures.data(),
               .texture_count = changes.textures.size(),
               .uploads = changes.uploads.data(),
               .upload_count = changes.uploads.size(),
               .regions = changes.regions.data(),
               .region_count = changes.regions.size(),
               .buffers = changes.buffers.data(),
               .buffer_count = changes.buffers.size(),
               .passes = passes_.data(),
               .pass_count = passes_.size(),
               .downloads = changes.downloads.data(),
               .download_count = changes.downloads.size(),
               .post = nullptr,
               .post_values = nullptr,
               .trial = nullptr,
               .reply = &reply,
           };
}

void Frame::reset() {
    sketch.clear();
    changes.clear();
    views.clear();
    buffers.clear();
    passes_.clear();
    runs_.clear();
}

void Frame::add_runs() {
    for (const Run& run : sketch.arrange()) {
        const Manner& manner = run.manner;
        const bool retained = run.buffer != nullptr;
        runs_.push_back({
            .format = run.format,
            .blend = manner.blend,
            .clip = twin<tenon_rect>(Rect::at(manner.clip.low, manner.clip.high - manner.clip.low)),
            .transform = twin<tenon_transform>(manner.transform),
            .records = sketch.bytes_of(run).data(),
            .count = run.count,
            .view = run.format == TENON_FORMAT_MESH ? &views[manner.view] : nullptr,
            .buffer = retained ? run.buffer->id : 0,
            .offset = retained ? static_cast<uint32_t>(run.start) : 0,
            .region = run.region,
            .reserved = 0,
        });
        ++(manner.pass == overlay_pass ? passes_.back() : passes_[manner.pass]).run_count;
    }
}

} // namespace tenon::canvas
