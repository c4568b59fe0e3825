// From an image's file to its pixels.
#pragma once

#include "images/bitmap.hpp"
#include "support/asset_file.hpp"

namespace tenon::canvas {

/// Its first bytes tell its format. Throws, naming the file, the cause and the mend.
Bitmap read_image(const fs::path& file);

} // namespace tenon::canvas
