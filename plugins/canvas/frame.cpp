#include "frame.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tenon::canvas {
namespace {

constexpr size_t units_a_general = sizeof(tenon_general_sprite) / sizeof(tenon_compact_sprite);
constexpr size_t max_units = Frame::max_bytes / sizeof(tenon_compact_sprite);
constexpr size_t least_units = 1024;

constexpr size_t least_general_grant = 64;

/// A compact run shorter than this saves less than its draw call costs.
constexpr size_t worthwhile_compact_run = 1024;

} // namespace

void Frame::begin(float width, float height) {
    pass_ = {TENON_TARGET_WINDOW, {0, 0, 0, 255}, width, height, nullptr, 0};
    used_ = 0;
    runs_.clear();
    general_grant_ = 0;
    changes_.textures.clear();
    changes_.uploads.clear();
    changes_.regions.clear();
    changes_.bitmaps.clear();
}

void Frame::clear(tenon_canvas& writer, tenon_color color) {
    collect(writer);
    used_ = 0;
    runs_.clear();
    pass_.clear = color;
}

// A general record can say anything, so the writer fills its room for those before it asks again.
// That room doubles while the formats keep alternating, and a mixed scene ends up in a few runs.
bool Frame::refill(tenon_canvas& writer, uint32_t format) {
    collect(writer);
    const bool general = format != TENON_FORMAT_COMPACT_SPRITE;
    if (used_ + (general ? units_a_general : 1) > max_units) {
        return false;
    }
    if (general) {
        const bool after_long_compact_run = !runs_.empty() &&
                                            runs_.back().format == TENON_FORMAT_COMPACT_SPRITE &&
                                            runs_.back().count >= worthwhile_compact_run;
        general_grant_ =
            std::max(least_general_grant, after_long_compact_run ? 0 : 2 * general_grant_);
        general_grant_ = std::min(general_grant_, (max_units - used_) / units_a_general);
    }
    if (runs_.empty() || runs_.back().format != format) {
        runs_.push_back({format, used_, 0});
    }

    reserve(used_ + (general ? general_grant_ * units_a_general : 1));
    if (general) {
        writer.general = reinterpret_cast<tenon_general_sprite*>(&units_[used_]);
        writer.general_end = writer.general + general_grant_;
    } else {
        writer.compact = &units_[used_];
        writer.compact_end = units_.get() + capacity_;
    }
    return true;
}

void Frame::collect(tenon_canvas& writer) {
    if (writer.compact != nullptr) {
        used_ = static_cast<size_t>(writer.compact - units_.get());
        runs_.back().count = used_ - runs_.back().first;
    } else if (writer.general != nullptr) {
        used_ = static_cast<size_t>(reinterpret_cast<Unit*>(writer.general) - units_.get());
        runs_.back().count = (used_ - runs_.back().first) / units_a_general;
    }
    writer.compact = writer.compact_end = nullptr;
    writer.general = writer.general_end = nullptr;
}

void Frame::reserve(size_t units) {
    if (units > capacity_) {
        const size_t capacity = std::max(least_units, std::bit_ceil(units));
        auto larger = std::make_unique_for_overwrite<Unit[]>(capacity); // NOLINT(*-c-arrays)
        std::copy_n(units_.get(), used_, larger.get());
        units_ = std::move(larger);
        capacity_ = capacity;
    }
}

const tenon_packet& Frame::finish(tenon_canvas& writer) {
    collect(writer);
    const tenon_rect everything{0, 0, static_cast<int32_t>(std::ceil(pass_.width)),
                                static_cast<int32_t>(std::ceil(pass_.height))};
    packet_runs_.clear();
    for (const Run& run : runs_) {
        packet_runs_.push_back({run.format,
                                TENON_BLEND_ALPHA,
                                everything,
                                {1, 0, 0, 1, 0, 0},
                                &units_[run.first],
                                run.count});
    }
    pass_.runs = packet_runs_.data();
    pass_.run_count = packet_runs_.size();
    packet_ = {
        .size = sizeof(tenon_packet),
        .reserved = 0,
        .textures = changes_.textures.data(),
        .texture_count = changes_.textures.size(),
        .uploads = changes_.uploads.data(),
        .upload_count = changes_.uploads.size(),
        .regions = changes_.regions.data(),
        .region_count = changes_.regions.size(),
        .passes = &pass_,
        .pass_count = 1,
    };
    return packet_;
}

} // namespace tenon::canvas
