#include "scenes/backdrop.hpp"

#include "picture/scenery.hpp"

namespace voxels {

void Backdrop::update(Tick& tick) {
    const auto across = [](float place, float size) {
        return glm::clamp(2 * place / std::max(size, 1.0F) - 1, -1.0F, 1.0F);
    };
    const Vec2 pointer = tick.input.pointer();
    const Vec2 wanted = tick.input.hovered()
                            ? Vec2{across(pointer.x, tick.size.x), across(pointer.y, tick.size.y)}
                            : Vec2{};
    previous_sway_ = sway_;
    sway_ += (wanted - sway_) * std::min(4 * tick.dt, 1.0F);
}

void Backdrop::draw(Canvas& canvas) const {
    const Vec2 sway = canvas.between(previous_sway_, sway_);
    const Pose camera{.yaw = 0.5F - 0.25F * sway.x, .pitch = -0.24F - 0.1F * sway.y};
    const Point left = glm::normalize(glm::cross(Point{0, 1, 0}, camera.gaze()));
    const Point target = left * 17.0F + Point{0, 1, 0}; // That leaves room for the menu.
    canvas.clear(haze);
    canvas.view({.eye = plain(target - camera.gaze() * 72.0F),
                 .target = plain(target),
                 .field_of_view = 0.6F,
                 .nearest = 5});
    canvas.mesh(mesh_, {}, {.lit = false});
}

void Backdrop::fields(Fields& keep) {
    keep("sway", sway_);
    keep("previous_sway", previous_sway_);
}

} // namespace voxels
