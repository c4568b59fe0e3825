#include "commands/check/rules.hpp"
#include "core/report.hpp"

#include <tenon/sprite.h>

namespace tenon::host {
namespace {

constexpr int32_t side = 16;
constexpr tenon_color blue{0, 0, 255, 255};
constexpr tenon_color red{255, 0, 0, 255};
constexpr tenon_color green{0, 255, 0, 255};

/// A small scene: region 1 is a white square of 4x4, and the frame is cleared to blue.
class Scene {
public:
    explicit Scene(const Subject& subject) : running_(subject) {}

    template <class Record> tenon_run& add(uint32_t format, const std::vector<Record>& records) {
        tenon_run& run = runs_.emplace_back();
        run.format = format;
        run.clip = {0, 0, side, side};
        run.transform = {{1, 0}, {0, 1}, {0, 0}};
        run.records = records.data();
        run.count = records.size();
        return run;
    }

    /// The first packet brings the square, and later ones do not.
    void render() {
        const std::vector<uint8_t> white(size_t{4} * 4 * 4, 255);
        const tenon_texture texture{3, 4, 4, 0};
        const tenon_upload upload{texture.id, 0, {0, 0, 4, 4}, white.data()};
        const tenon_region region{1, texture.id, 0, upload.area, upload.area};
        const tenon_pass pass{TENON_TARGET_WINDOW, TENON_PASS_CLEAR, blue,        0,
                              {side, side},        runs_.data(),     runs_.size()};
        const size_t news = std::exchange(is_first_, false) ? 1 : 0;
        tenon_reply reply{};
        tenon_packet packet{};
        packet.size = sizeof packet;
        packet.textures = &texture;
        packet.uploads = &upload;
        packet.regions = &region;
        packet.texture_count = packet.upload_count = packet.region_count = news;
        packet.passes = &pass;
        packet.pass_count = 1;
        packet.reply = &reply;
        Display& display = running_.display;
        display.render(packet, display.can_capture() ? &picture_ : nullptr);
        display.present();
        runs_.clear();
    }

    void expect(size_t x, size_t y, tenon_color wanted) const {
        const uint8_t* seen = &picture_.pixels[4 * (y * side + x)];
        const auto near = [](int a, int b) { return std::abs(a - b) <= 2; };
        if (running_.display.can_capture() &&
            !(near(seen[0], wanted.r) && near(seen[1], wanted.g) && near(seen[2], wanted.b))) {
            throw failure("the pixel at ({}, {}) is {}, {}, {}, and should be {}, {}, {}.", x, y,
                          seen[0], seen[1], seen[2], wanted.r, wanted.g, wanted.b);
        }
    }

private:
    RunningRenderer running_;
    Picture picture_{side, side};
    std::vector<tenon_run> runs_;
    bool is_first_ = true;
};

void clears(const Subject& subject) {
    Scene scene(subject);
    scene.render();
    scene.expect(0, 0, blue);
    scene.expect(side - 1, side - 1, blue);
}

void skips_the_unknown(const Subject& subject) {
    const std::vector<tenon_compact_sprite> sprites{{0, 0, tenon_tint(red), 1}};
    const std::vector<tenon_compact_sprite> strays{{0, 0, tenon_tint(red), 0},
                                                   {0, 0, tenon_tint(red), 30000}};
    Scene scene(subject);
    scene.add(0x7FFF, sprites);
    scene.add(TENON_FORMAT_COMPACT_SPRITE, strays);
    scene.render();
    scene.expect(1, 1, blue);
}

void draws_in_order(const Subject& subject) {
    const std::vector<tenon_compact_sprite> compact{{0, 0, tenon_tint(red), 1},
                                                    {2, 0, tenon_tint(green), 1}};
    const std::vector<tenon_general_sprite> general{
        {4, 0, tenon_tint({255, 0, 0, 128}), 1, 2, 2, 0, 0, {0, 0, 0, 0}}};
    Scene scene(subject);
    scene.add(TENON_FORMAT_COMPACT_SPRITE, compact);
    scene.add(TENON_FORMAT_GENERAL_SPRITE, general);
    scene.render();
    scene.expect(1, 1, red);
    scene.expect(3, 1, green);
    scene.expect(5, 1, {128, 127, 0, 255});
    scene.expect(11, 7, {128, 0, 127, 255});
    scene.expect(11, 8, blue);
}

void keeps_resources(const Subject& subject) {
    const std::vector<tenon_compact_sprite> sprites{{8, 8, tenon_tint(green), 1}};
    Scene scene(subject);
    scene.render();
    scene.add(TENON_FORMAT_COMPACT_SPRITE, sprites);
    scene.render();
    scene.expect(9, 9, green);
}

void transforms_clips_and_adds(const Subject& subject) {
    const std::vector<tenon_compact_sprite> sprites{{0, 0, tenon_tint(red), 1}};
    Scene scene(subject);
    tenon_run& run = scene.add(TENON_FORMAT_COMPACT_SPRITE, sprites);
    run.transform = {{2, 0}, {0, 2}, {4, 2}};
    run.clip = {0, 0, 10, side};
    run.blend = TENON_BLEND_ADD;
    scene.render();
    scene.expect(3, 3, blue);
    scene.expect(9, 9, {255, 0, 255, 255});
    scene.expect(10, 9, blue);
}

void covers_pixels_by_their_share(const Subject& subject) {
    const std::vector<tenon_box_record> boxes{
        {8, 8, tenon_tint(red), TENON_SHAPE_BOX, 4.5F, 6, 0, 2, {}}};
    Scene scene(subject);
    scene.add(TENON_FORMAT_MIXED, boxes);
    scene.render();
    scene.expect(8, 2, red);
    scene.expect(3, 8, {128, 0, 127, 255});
    scene.expect(8, 8, blue);
}

constexpr auto can_capture = can<tenon_renderer, TENON_RENDERER_CAPTURE>;

} // namespace

std::span<const Rule> renderer_rules() {
    static constexpr std::array rules{
        Rule{"clears a frame with no sprites", clears},
        Rule{"skips unknown formats and regions", skips_the_unknown},
        Rule{"draws both formats in order, tinted and blended", draws_in_order, can_capture},
        Rule{"keeps textures and regions for later packets", keeps_resources, can_capture},
        Rule{"applies a run's transform, clip and blend mode", transforms_clips_and_adds,
             can_capture},
        Rule{"draws a box's outline with a soft edge", covers_pixels_by_their_share, can_capture},
    };
    return rules;
}

} // namespace tenon::host
