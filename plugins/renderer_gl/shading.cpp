#include "shading.hpp"

#include <tenon/camera.h>
#include <tenon/geometry.hpp>

#include <algorithm>
#include <cmath>

namespace tenon::gl {
namespace {

/// Shading this many pixels more simply is well worth two more draw calls.
constexpr float worthwhile_pixels = 65536;

struct Need {
    Shading shading;
    float area; ///< Roughly, in the record's units.
};

bool on_grid(const tenon_transform& to_pixels, tenon_vec2 point) {
    const auto [x, y] = tenon_transformed(to_pixels, point);
    return std::abs(x - std::rint(x)) + std::abs(y - std::rint(y)) < 1.0F / 512;
}

Need need_of_box(const tenon_box_record& box, const tenon_transform& to_pixels) {
    const bool solid = box.pose == TENON_SHAPE_BOX && !(box.radius > 0) && to_pixels.x.y == 0 &&
                       to_pixels.y.x == 0 &&
                       on_grid(to_pixels, {box.x - box.half_width, box.y - box.half_height}) &&
                       on_grid(to_pixels, {box.x + box.half_width, box.y + box.half_height});
    const Shading filled = solid ? Shading::Solid : Shading::Filled;
    return {box.outline > 0 ? Shading::Mixed : filled, 4 * box.half_width * box.half_height};
}

Need need_of(const tenon_general_sprite& record, const Resources& resources,
             const tenon_transform& to_pixels) {
    const uint32_t subject = record.pose & 0xFFFFU;
    if (subject == TENON_SHAPE_BOX) {
        return need_of_box(twin<tenon_box_record>(record), to_pixels);
    }
    if (subject > TENON_SHAPE_BOX) {
        const auto path = twin<tenon_path_record>(record);
        const Vec2 side = twin<Vec2>(path.second) - twin<Vec2>(path.first);
        return {Shading::Filled, dot(side, side) / 4};
    }
    const bool is_cell = record.source.width != 0;
    const bool linear = (resources.material_of(subject).flags & TENON_REGION_LINEAR) != 0;
    const float area =
        is_cell ? static_cast<float>(record.source.width) * static_cast<float>(record.source.height)
                : resources.area_of(subject);
    return {is_cell && linear ? Shading::Mixed : Shading::General,
            area * record.scale_x * record.scale_y};
}

/// The simplest that draws both.
Shading covering(Shading a, Shading b) {
    return a == b || std::min(a, b) >= Shading::Solid ? std::max(a, b) : Shading::Mixed;
}

} // namespace

Stretch first_stretch(std::span<const tenon_general_sprite> records, const Resources& resources,
                      const tenon_transform& to_pixels) {
    const float pixels_a_unit = to_pixels.x.x * to_pixels.y.y - to_pixels.x.y * to_pixels.y.x;
    const auto need_at = [&](size_t index) {
        return need_of(records[index], resources, to_pixels);
    };
    Stretch odds{0, need_at(0).shading}; // Of records that are not worth a call of their own.
    while (odds.count < records.size()) {
        const Shading shading = need_at(odds.count).shading;
        size_t end = odds.count;
        float pixels = 0;
        for (; end < records.size(); ++end) {
            const Need need = need_at(end);
            if (need.shading != shading) {
                break;
            }
            pixels += std::abs(need.area * pixels_a_unit);
        }
        if (pixels >= worthwhile_pixels && (odds.count == 0 || shading != odds.shading)) {
            return odds.count != 0 ? odds : Stretch{end, shading};
        }
        odds = {end, covering(odds.shading, shading)};
    }
    return odds;
}

} // namespace tenon::gl
