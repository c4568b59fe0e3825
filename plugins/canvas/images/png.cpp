#include "images/png.hpp"

#include <tenon/error.hpp>

#include <fmt/format.h>
#include <png.h>

namespace tenon::canvas {
namespace {

class PngReader {
public:
    PngReader() = default;
    ~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }

    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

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
    const PngReader reader;
    png_structp png = reader.png;
    png_init_io(png, file);
    png_set_user_limits(png, INT32_MAX, INT32_MAX); // Bitmap's limit gives the better message.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, reader.info);

    const auto width = static_cast<int32_t>(png_get_image_width(png, reader.info));
    const auto height = static_cast<int32_t>(png_get_image_height(png, reader.info));
    Bitmap bitmap(width, height);

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reader.info);

    for (int pass = 0; pass < passes; ++pass) {
        for (int32_t y = 0; y < height; ++y) {
            png_read_row(png, &bitmap.pixels[bitmap.index(0, y)].b, nullptr);
        }
    }
    premultiply(reinterpret_cast<const tenon_color*>(bitmap.pixels.data()), bitmap.pixels);
    return bitmap;
}

} // namespace tenon::canvas
