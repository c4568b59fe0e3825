#include "core/report.hpp"

#include <cstdio>

namespace tenon::host {

void log(uint32_t level, std::string_view line) {
    const std::string text =
        fmt::format("{}{}\n", level == TENON_LOG_WARNING ? "warning: " : "", line);
    std::fwrite(text.data(), 1, text.size(), stderr);
}

} // namespace tenon::host
