// From an image's name to its pixels.
#pragma once

#include "bitmap.hpp"

#include <filesystem>

namespace tenon::canvas {

/// Throws, naming the file, the cause and the mend.
Bitmap read_image(const std::filesystem::path& assets, std::string_view name);

} // namespace tenon::canvas
