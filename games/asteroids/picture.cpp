#include "picture.hpp"

#include <algorithm>
#include <array>

namespace asteroids {
namespace {

using tenon::Canvas;
using tenon::Color;

constexpr Color night{7, 9, 20};

/// Images are twice the size at which they appear in a window as large as the field.
constexpr float art_scale = 0.5F;

/// The field, fitted into the middle of the window.
class View {
public:
    View(Canvas& canvas, float dt)
        : canvas_(&canvas), zoom_(std::min(canvas.size().x / field.x, canvas.size().y / field.y)),
          corner_((canvas.size() - field * zoom_) / 2), behind_((1 - canvas.alpha()) * dt) {}

    /// `style.scale` is relative to the image's usual size.
    void put(std::string_view image, Vec2 position, tenon::Style style = {}) const {
        style.origin = tenon::centre;
        style.scale *= zoom_ * art_scale;
        canvas_->image(image, corner_ + position * zoom_, style);
    }

    /// Where the body is in this frame, and again beyond each edge that it hangs over.
    void put(std::string_view image, const Body& body, float reach, tenon::Style style = {}) const {
        const Vec2 position = body.position - body.velocity * behind_;
        style.rotation = body.angle - body.spin * behind_;
        for (const float x : {position.x - field.x, position.x, position.x + field.x}) {
            for (const float y : {position.y - field.y, position.y, position.y + field.y}) {
                if (x > -reach && x < field.x + reach && y > -reach && y < field.y + reach) {
                    put(image, {x, y}, style);
                }
            }
        }
    }

    /// Covers what lies outside the field, in a window of another shape.
    void frame() const {
        const Vec2 window = canvas_->size();
        const Vec2 bar =
            corner_.x > corner_.y ? Vec2{corner_.x, window.y} : Vec2{window.x, corner_.y};
        canvas_->image("pixel.png", {}, {.scale = bar, .tint = {0, 0, 0}});
        canvas_->image("pixel.png", window - bar, {.scale = bar, .tint = {0, 0, 0}});
    }

private:
    Canvas* canvas_;
    float zoom_;
    Vec2 corner_;
    float behind_; ///< Seconds by which this frame precedes the latest tick.
};

void draw_stars(const View& view) {
    tenon::Random sky(1);
    for (int i = 0; i < 160; ++i) {
        const Vec2 position{sky.between(0, field.x), sky.between(0, field.y)};
        const float size = sky.between(0.25F, 0.8F);
        view.put("glow.png", position,
                 {.scale = {size, size}, .tint = Color{190, 205, 255}.faded(size)});
    }
}

void draw_ship(const View& view, const Ship& ship) {
    constexpr float reach = 48;
    view.put("flame.png", ship, reach, {.tint = Color{}.faded(ship.thrust)});
    view.put("ship.png", ship, reach);
    view.put("shield.png", ship, reach, {.tint = Color{}.faded(ship.shield)});
}

void draw_score(const View& view, int score, int lives) {
    constexpr int digit_width = 48;
    constexpr int digit_height = 72;
    for (int place = 5; place >= 0; --place, score /= 10) {
        view.put("digits.png", {36 + 24 * static_cast<float>(place), 38},
                 {.source = {score % 10 * digit_width, 0, digit_width, digit_height}});
    }
    for (int life = 0; life < std::min(lives, 12); ++life) {
        view.put("ship.png", {38 + 26 * static_cast<float>(life), 78},
                 {.scale = {0.6F, 0.6F}, .rotation = -turn / 4});
    }
}

} // namespace

void draw_world(Canvas& canvas, const World& world, float dt) {
    constexpr std::array<std::string_view, Rock::shapes> rock_images{"rock0.png", "rock1.png",
                                                                     "rock2.png"};
    const View view(canvas, dt);
    canvas.clear(night);
    draw_stars(view);
    for (const Rock& rock : world.rocks) {
        const float size = rock.radius() / Rock{}.radius();
        view.put(rock_images[rock.shape], rock, 1.3F * rock.radius(), {.scale = {size, size}});
    }
    for (const Mote& spark : world.sparks) {
        view.put("glow.png", spark, 8,
                 {.scale = {1.3F, 0.7F}, .tint = Color{255, 190, 110}.faded(2 * spark.life)});
    }
    for (const Mote& bullet : world.bullets) {
        view.put("glow.png", bullet, 16, {.scale = {2.4F, 1.1F}, .tint = {150, 255, 235}});
    }
    if (world.ship.wreck == 0) {
        draw_ship(view, world.ship);
    }
    draw_score(view, world.score, world.lives);
    view.frame();
}

void draw_pause(Canvas& canvas) {
    canvas.image("pixel.png", {}, {.scale = canvas.size(), .tint = night.faded(0.7F)});
    for (const float side : {-22.0F, 22.0F}) {
        canvas.image("pixel.png", canvas.size() / 2 + Vec2{side, 0},
                     {.origin = tenon::centre, .scale = {26, 90}, .tint = {220, 235, 255}});
    }
}

} // namespace asteroids
