// Reading JPEG files.
#pragma once

#include "images/bitmap.hpp"

#include <cstdio>

namespace tenon::canvas {

/// Grey, colour or CMYK, with its stored values and orientation. Throws the cause and the mend.
Bitmap read_jpeg(std::FILE* file);

} // namespace tenon::canvas
