// Reading PNG files.
#pragma once

#include "images/bitmap.hpp"

#include <cstdio>

namespace tenon::canvas {

/// Any kind of PNG, with its stored values: gamma and colour profiles are ignored. Throws the cause
/// and the mend.
Bitmap read_png(std::FILE* file);

} // namespace tenon::canvas
