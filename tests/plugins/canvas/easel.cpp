#include "easel.hpp"

#include "core/engine.hpp"
#include "core/loop/display.hpp"

#include <tenon/service.h>

namespace tenon::test {
namespace {

const fs::path& filled(const Scratch& folder,
                       const std::vector<std::pair<std::string, std::string>>& files) {
    for (const auto& [name, bytes] : files) {
        folder.write(name, bytes);
    }
    return folder.path();
}

int difference(Rgba a, Rgba b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

} // namespace

Easel::Easel(const Words& settings, const std::vector<std::pair<std::string, std::string>>& files)
    : stage(game, Words{"backends.renderer=gl"} + settings, filled(folder, files)),
      images(stage.now().images) {
    const host::Bound<tenon_frames> frames(stage.engine().services.require("canvas"));
    frames_ = {frames.instance->self(), frames.table};
}

Pixels Easel::draw(const Drawing& drawing) {
    const tenon_packet& packet = record(drawing);
    Pixels pixels = render(packet);
    recycle(packet);
    return pixels;
}

void Easel::begin() const {
    call(&tenon_frames::set_output_size, int32_t(output.x), int32_t(output.y));
    check(call(&tenon_frames::begin, size.x, size.y));
}

Canvas Easel::canvas() const {
    return {images.abi(), size, 1};
}

const tenon_packet& Easel::record(const Drawing& drawing) const {
    begin();
    Canvas frame = canvas();
    drawing(frame);
    const tenon_packet* packet = nullptr;
    check(call(&tenon_frames::finish, &packet));
    return *packet;
}

Pixels Easel::render(const tenon_packet& packet) {
    host::Picture picture(int32_t(output.x), int32_t(output.y));
    draw_calls = stage.display().render(packet, &picture).value();
    Pixels pixels(picture.width, picture.height, Rgba{});
    for (size_t i = 0; Rgba & value : pixels.values) {
        value = {picture.pixels[i], picture.pixels[i + 1], picture.pixels[i + 2]};
        i += 4;
    }
    return pixels;
}

void Easel::recycle(const tenon_packet& packet) const {
    call(&tenon_frames::recycle, &packet);
}

void Easel::changed(const fs::path& name) const {
    host::Bound<tenon_service>(stage.engine().services.require("canvas"))
        .call(&tenon_service::file_changed, "reload", (folder / name).c_str());
}

Image Easel::square(int32_t side, Color color) {
    return images.make("square " + std::to_string(++squares_), side, side,
                       std::vector(size_t(side) * side, color));
}

double ink(const Pixels& pixels) {
    double sum = 0;
    for (const Rgba pixel : pixels.values) {
        sum += pixel.r / 255.0;
    }
    return sum;
}

Rect inked(const Pixels& pixels) {
    int left = pixels.width;
    int top = pixels.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < pixels.height; ++y) {
        for (int x = 0; x < pixels.width; ++x) {
            if (pixels.at(x, y) != Rgba{}) {
                left = std::min(left, x);
                top = std::min(top, y);
                right = std::max(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return bottom == 0 ? Rect{}
                       : Rect{float(left), float(top), float(right - left), float(bottom - top)};
}

testing::AssertionResult near(Rgba seen, Color wanted, int tolerance) {
    const Rgba opaque{wanted.r, wanted.g, wanted.b};
    return difference(seen, opaque) <= tolerance
               ? testing::AssertionSuccess()
               : testing::AssertionFailure() << seen << " should be " << opaque;
}

testing::AssertionResult alike(const Pixels& a, const Pixels& b, int tolerance, int strays) {
    for (size_t i = 0; i < a.values.size(); ++i) {
        if (difference(a.values[i], b.values.at(i)) > tolerance && --strays < 0) {
            return testing::AssertionFailure() << a.values[i] << " and " << b.values[i] << " at ("
                                               << i % a.width << ", " << i / a.width << ")";
        }
    }
    return testing::AssertionSuccess();
}

} // namespace tenon::test

std::ostream& tenon::operator<<(std::ostream& stream, Rect area) {
    return stream << area.width << "x" << area.height << " at " << area.x << ", " << area.y;
}
