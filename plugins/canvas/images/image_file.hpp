// From an image's file to its pixels.
#pragma once

#include "asset_file.hpp"
#include "images/bitmap.hpp"

namespace tenon::canvas {

/// Its first bytes tell its format. Throws, naming the file, the cause and the mend.
Bitmap read_image(const fs::path& file);

} // namespace tenon::canvas
