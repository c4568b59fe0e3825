#include "frame/rewrite.hpp"

#include <tenon/sprite.h>

namespace tenon::canvas {
namespace {

void bake_path(tenon_path_record& path, const Transform& transform, float zoom) {
    for (tenon_vec2* point : {&path.first, &path.second, &path.third}) {
        *point = twin<tenon_vec2>(transform(twin<Vec2>(*point)));
    }
    for (tenon_miter& miter : path.miters) {
        const Vec2 way =
            transform.turn({static_cast<float>(miter.x), static_cast<float>(miter.y)}) / zoom;
        miter = {static_cast<int16_t>(way.x), static_cast<int16_t>(way.y)};
    }
    path.width *= zoom;
}

/// A record that turns about its own (x, y) lies within the circle through its farthest corner.
Bounds placed(const tenon_general_sprite& record, const Bounds& upright) {
    const Transform moved{.origin = {record.x, record.y}};
    if (record.pose >> 16U == 0) {
        return upright.after(moved);
    }
    const float reach = length({std::max(std::abs(upright.low.x), std::abs(upright.high.x)),
                                std::max(std::abs(upright.low.y), std::abs(upright.high.y))});
    return Bounds{moved.origin, moved.origin}.widened(reach);
}

} // namespace

void bake(std::span<tenon_general_sprite> records, const Transform& transform) {
    const float zoom = length(transform.x);
    const bool turns = transform.x.y != 0 || transform.x.x < 0;
    const uint32_t angle = turns ? tenon_pose(0, std::atan2(transform.x.y, transform.x.x)) : 0;
    for (tenon_general_sprite& record : records) {
        if (subject_of(record) > TENON_SHAPE_BOX) {
            auto path = twin<tenon_path_record>(record);
            bake_path(path, transform, zoom);
            record = twin<tenon_general_sprite>(path);
            continue;
        }
        const Vec2 position = transform({record.x, record.y});
        record.x = position.x;
        record.y = position.y;
        record.pose += angle;
        if (subject_of(record) == TENON_SHAPE_BOX) {
            auto box = twin<tenon_box_record>(record);
            for (float* size : {&box.half_width, &box.half_height, &box.radius, &box.outline}) {
                *size *= zoom;
            }
            record = twin<tenon_general_sprite>(box);
        } else {
            record.scale_x *= zoom;
            record.scale_y *= zoom;
        }
    }
}

Bounds bounds_of(const tenon_general_sprite& record, const PixelRect& image) {
    if (subject_of(record) == TENON_SHAPE_BOX) {
        const auto box = twin<tenon_box_record>(record);
        const Vec2 half{box.half_width, box.half_height};
        return placed(record, {-half, half});
    }
    if (subject_of(record) > TENON_SHAPE_BOX) {
        const auto path = twin<tenon_path_record>(record);
        Bounds bounds;
        bounds.add(twin<Vec2>(path.first));
        bounds.add(twin<Vec2>(path.second));
        bounds.add(twin<Vec2>(path.pose == TENON_SHAPE_TRIANGLE ? path.third : path.second));
        constexpr float longest_miter = float{INT16_MAX} / TENON_MITER_UNIT;
        return bounds.widened(longest_miter * path.width / 2);
    }
    const PixelRect& source =
        record.source.width == 0 && record.source.height == 0 ? image : record.source;
    const Vec2 size{static_cast<float>(source.width) * record.scale_x,
                    static_cast<float>(source.height) * record.scale_y};
    const Vec2 corner{-record.origin_x * size.x, -record.origin_y * size.y};
    return placed(record, {corner, corner + size});
}

} // namespace tenon::canvas
