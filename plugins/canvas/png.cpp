#include "png.hpp"

#include <tenon/error.hpp>

#include <fmt/format.h>
#include <png.h>

#include <array>

namespace tenon::canvas {
namespace {

class Reader {
public:
    Reader() = default;
    ~Reader() { png_destroy_read_struct(&png, &info, nullptr); }

    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, ignore);
    png_infop info = png_create_info_struct(png);

private:
    [[noreturn]] static void fail(png_structp png, const char* reason) {
        const bool ended = std::feof(static_cast<std::FILE*>(png_get_io_ptr(png))) != 0;
        throw Error(fmt::format("the PNG is damaged ({}). Copy or export it again",
                                ended ? "it is cut short" : reason));
    }

    static void ignore(png_structp /*png*/, const char* /*warning*/) {}
};

} // namespace

Bitmap read_png(std::FILE* file) {
    std::array<png_byte, 8> signature{};
    if (std::fread(signature.data(), 1, signature.size(), file) != signature.size() ||
        png_sig_cmp(signature.data(), 0, signature.size()) != 0) {
        throw Error("it does not start as a PNG does. Export it as a PNG, and copy it as binary");
    }

    const Reader reader;
    png_structp png = reader.png;
    png_init_io(png, file);
    png_set_sig_bytes(png, signature.size());
    png_set_user_limits(png, INT32_MAX, INT32_MAX); // The limit below gives the better message.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, reader.info);

    const auto width = static_cast<int32_t>(png_get_image_width(png, reader.info));
    const auto height = static_cast<int32_t>(png_get_image_height(png, reader.info));
    if (width > Bitmap::max_side || height > Bitmap::max_side ||
        int64_t{width} * height > Bitmap::max_pixels) {
        throw Error(fmt::format("it is {}x{}, and the limit is {} a side and 8192x8192 in all. "
                                "Scale it down, or cut it into tiles",
                                width, height, Bitmap::max_side));
    }

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_set_bgr(png);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reader.info);

    Bitmap bitmap(width, height);
    for (int pass = 0; pass < passes; ++pass) {
        for (int32_t y = 0; y < height; ++y) {
            png_read_row(png, &bitmap.pixels[bitmap.index(0, y)].b, nullptr);
        }
    }
    premultiply(bitmap);
    return bitmap;
}

} // namespace tenon::canvas
