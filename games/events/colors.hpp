// The sample's palette.
#pragma once

#include <tenon/canvas.hpp>

namespace events {

constexpr tenon::Color paper{16, 19, 30};
constexpr tenon::Color dim{44, 51, 74};
constexpr tenon::Color ink{200, 210, 232};
constexpr tenon::Color lit{40, 150, 128};

} // namespace events
