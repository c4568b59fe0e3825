#include "images/jpeg.hpp"

#include <tenon/error.hpp>

#include <fmt/format.h>
#include <jerror.h>
#include <jpeglib.h>

#include <array>

namespace tenon::canvas {
namespace {

class JpegReader {
public:
    JpegReader() {
        jpeg.err = jpeg_std_error(&errors_);
        errors_.error_exit = fail;
        errors_.emit_message = warn;
        jpeg_CreateDecompress(&jpeg, JPEG_LIB_VERSION, sizeof jpeg);
    }
    ~JpegReader() { jpeg_destroy_decompress(&jpeg); }

    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;

    jpeg_decompress_struct jpeg{};

private:
    [[noreturn]] static void fail(j_common_ptr jpeg) {
        std::array<char, JMSG_LENGTH_MAX> reason{};
        jpeg->err->format_message(jpeg, reason.data());
        throw Error(fmt::format("the JPEG is damaged or of a rare kind ({}). Copy or export it "
                                "again",
                                reason.data()));
    }

    /// The library only warns of lost pixels, and makes them grey.
    static void warn(j_common_ptr jpeg, int /*level*/) {
        const int code = jpeg->err->msg_code;
        if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE) {
            fail(jpeg);
        }
    }

    jpeg_error_mgr errors_{};
};

/// Adobe's programs, which write nearly all such files, store each ink inverted.
void from_inks(Bitmap& bitmap) {
    for (Pixel& pixel : bitmap.pixels) {
        const auto [cyan, magenta, yellow, black] = pixel;
        const auto light = [key = black](uint8_t ink) {
            return static_cast<uint8_t>((ink * key + 127) / 255);
        };
        pixel = {light(yellow), light(magenta), light(cyan), 255};
    }
}

} // namespace

Bitmap read_jpeg(std::FILE* file) {
    JpegReader reader;
    jpeg_decompress_struct& jpeg = reader.jpeg;
    jpeg_stdio_src(&jpeg, file);
    jpeg_read_header(&jpeg, TRUE);
    Bitmap bitmap(static_cast<int32_t>(jpeg.image_width), static_cast<int32_t>(jpeg.image_height));

    const bool inks = jpeg.out_color_space == JCS_CMYK;
    jpeg.out_color_space = inks ? JCS_CMYK : JCS_EXT_BGRA;
    jpeg_start_decompress(&jpeg);
    for (int32_t y = 0; y < bitmap.height; ++y) {
        JSAMPROW row = &bitmap.pixels[bitmap.index(0, y)].b;
        jpeg_read_scanlines(&jpeg, &row, 1);
    }
    if (inks) {
        from_inks(bitmap);
    }
    return bitmap;
}

} // namespace tenon::canvas
