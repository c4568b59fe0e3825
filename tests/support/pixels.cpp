#include "support/pixels.hpp"

#include <png.h>

#include <algorithm>
#include <ostream>

namespace tenon::test {

Pixels::Pixels(int columns, int rows, const std::function<Rgba(int x, int y)>& paint)
    : width(columns), height(rows), values(size_t(columns) * rows) {
    for (int i = 0; i < width * height; ++i) {
        values[i] = paint(i % width, i / width);
    }
}

Pixels::Pixels(int columns, int rows, Rgba all)
    : width(columns), height(rows), values(size_t(columns) * rows, all) {}

Pixels Pixels::read(const fs::path& file) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_file(&image, file.c_str()) == 0) {
        throw std::runtime_error(file.string() + ": " + image.message);
    }
    image.format = PNG_FORMAT_RGBA;
    Pixels pixels(int(image.width), int(image.height), Rgba{});
    png_image_finish_read(&image, nullptr, pixels.values.data(), 0, nullptr);
    return pixels;
}

void Pixels::write(const fs::path& file) const {
    fs::create_directories(file.parent_path());
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = width;
    image.height = height;
    image.format = PNG_FORMAT_RGBA;
    if (png_image_write_to_file(&image, file.c_str(), 0, values.data(), 0, nullptr) == 0) {
        throw std::runtime_error(file.string() + ": " + image.message);
    }
}

size_t Pixels::count(Rgba colour) const {
    return std::ranges::count(values, colour);
}

std::ostream& operator<<(std::ostream& stream, Rgba colour) {
    return stream << "rgba(" << +colour.r << ", " << +colour.g << ", " << +colour.b << ", "
                  << +colour.a << ")";
}

std::ostream& operator<<(std::ostream& stream, const Pixels& pixels) {
    return stream << pixels.width << "x" << pixels.height << " pixels, of which "
                  << pixels.count({}) << " are black";
}

} // namespace tenon::test
