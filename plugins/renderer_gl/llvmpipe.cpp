#include "llvmpipe.hpp"

#include <tenon/camera.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace tenon::gl::llvmpipe {
namespace {

/// Shading this many pixels more simply is well worth two more draw calls.
constexpr float worth_a_call = 65536;

/// Likewise a flush, which keeps triangles out of their tiles.
constexpr float worth_a_flush = 262144;

/// After this many its threads start to fill, while the sorted quads are still in the cache.
constexpr size_t quads_a_flush = 4096;

constexpr uint32_t untinted = 0xFFFFFFFF;

bool on_grid(const tenon_transform& to_pixels, tenon_vec2 point) {
    const auto [x, y] = tenon_transformed(to_pixels, point);
    return std::abs(x - std::rint(x)) + std::abs(y - std::rint(y)) < 1.0F / 512;
}

bool is_upright(uint32_t pose, const Setting& setting) {
    constexpr uint32_t quarter_turn = 0x4000;
    return (pose >> 16U) % quarter_turn == 0 && setting.to_pixels.x.y == 0 &&
           setting.to_pixels.y.x == 0;
}

// What a single record needs, with its area in its own units.

Stretch need_of_sprite(const auto& sprite, uint32_t region, const Setting& setting) {
    const bool opaque = sprite.tint == untinted && setting.blend == TENON_BLEND_ALPHA &&
                        setting.resources->is_opaque(region);
    return {1,
            {Shading::Compact, opaque},
            is_upright(sprite.pose, setting),
            setting.resources->area_of(region)};
}

Stretch need_of_box(const tenon_box_record& box, const Setting& setting) {
    const bool upright = is_upright(box.pose, setting);
    const bool solid =
        upright && box.pose == TENON_SHAPE_BOX && !(box.radius > 0) && !(box.outline > 0) &&
        on_grid(setting.to_pixels, {box.x - box.half_width, box.y - box.half_height}) &&
        on_grid(setting.to_pixels, {box.x + box.half_width, box.y + box.half_height});
    const bool opaque = solid && box.tint >> 24U == 0xFF && setting.blend == TENON_BLEND_ALPHA;
    const Shading filled = solid ? Shading::Solid : Shading::Filled;
    return {1,
            {box.outline > 0 ? Shading::Mixed : filled, opaque},
            upright,
            4 * box.half_width * box.half_height};
}

Stretch need_of(const tenon_compact_sprite& record, const Setting& setting) {
    return need_of_sprite(record, record.pose % TENON_COMPACT_CENTRED, setting);
}

Stretch need_of(const tenon_general_sprite& record, const Setting& setting) {
    const uint32_t subject = record.pose & 0xFFFFU;
    if (subject == TENON_SHAPE_BOX) {
        return need_of_box(twin<tenon_box_record>(record), setting);
    }
    if (subject > TENON_SHAPE_BOX) {
        const auto path = twin<tenon_path_record>(record);
        const Vec2 side = twin<Vec2>(path.second) - twin<Vec2>(path.first);
        return {1, {Shading::Filled}, false, dot(side, side) / 4};
    }
    Stretch need = need_of_sprite(record, subject, setting);
    need.variant.shading = Shading::General;
    if (record.source.width != 0) {
        need.pixels =
            static_cast<float>(record.source.width) * static_cast<float>(record.source.height);
        if ((setting.resources->material_of(subject).flags & TENON_REGION_LINEAR) != 0) {
            need.variant = {Shading::Mixed};
        }
    }
    need.pixels *= record.scale_x * record.scale_y;
    return need;
}

bool alike(const Stretch& a, const Stretch& b) {
    return a.variant == b.variant && a.upright == b.upright;
}

/// In the simplest way that draws both.
Stretch joined(const Stretch& a, const Stretch& b) {
    const auto [simpler, fuller] = std::minmax(a.variant.shading, b.variant.shading);
    const bool same = simpler == fuller;
    return {a.count + b.count,
            {same || simpler >= Shading::Solid ? fuller : Shading::Mixed,
             same && a.variant.opaque && b.variant.opaque},
            a.upright && b.upright,
            a.pixels + b.pixels};
}

template <class Record>
Stretch first_alike(std::span<const Record> records, const Setting& setting) {
    Stretch stretch = need_of(records[0], setting);
    stretch.pixels = std::abs(stretch.pixels);
    for (; stretch.count < records.size(); ++stretch.count) {
        const Stretch need = need_of(records[stretch.count], setting);
        if (!alike(need, stretch)) {
            break;
        }
        stretch.pixels += std::abs(need.pixels);
    }
    const auto& [x, y, origin] = setting.to_pixels;
    stretch.pixels *= std::abs(x.x * y.y - x.y * y.x);
    return stretch;
}

template <class Record> Stretch first_of(std::span<const Record> records, const Setting& setting) {
    records = records.first(std::min(records.size(), quads_a_flush));
    Stretch odds = first_alike(records, setting); // Those not worth a call of their own.
    if (odds.pixels >= worth_a_call) {
        return odds;
    }
    while (odds.count < records.size()) {
        const Stretch next = first_alike(records.subspan(odds.count), setting);
        if (next.pixels >= worth_a_call && !alike(next, odds)) {
            break;
        }
        odds = joined(odds, next);
    }
    return odds;
}

} // namespace

PixelRect viewport_around(const PixelRect& area, GLint longest_side) {
    const auto side_for = [&](int32_t length) {
        const auto roomy = static_cast<int32_t>(std::bit_ceil(static_cast<uint32_t>(4 * length)));
        return std::max(length, std::min(roomy, longest_side));
    };
    const int32_t width = side_for(area.width);
    const int32_t height = side_for(area.height);
    return {area.x - (width - area.width) / 2, area.y - (height - area.height) / 2, width, height};
}

Stretch first_stretch(std::span<const tenon_compact_sprite> records, const Setting& setting) {
    return first_of(records, setting);
}

Stretch first_stretch(std::span<const tenon_general_sprite> records, const Setting& setting) {
    return first_of(records, setting);
}

bool Backlog::add(const Stretch& stretch) {
    const bool spoils = stretch.upright ? has_triangles_ && stretch.pixels >= worth_a_flush
                                        : !has_triangles_ && upright_pixels_ >= worth_a_flush;
    const bool flush = spoils || quads_ >= quads_a_flush;
    if (flush) {
        *this = {};
    }
    quads_ += stretch.count;
    upright_pixels_ += stretch.upright ? stretch.pixels : 0;
    has_triangles_ = has_triangles_ || !stretch.upright;
    return flush;
}

} // namespace tenon::gl::llvmpipe
