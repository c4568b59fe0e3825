// Telling the user: log lines, and errors as exceptions.
#pragma once

#include <tenon/error.hpp>

#include <fmt/format.h>

#include <string_view>

namespace tenon::host {

/// Writes one line to standard error. `level` is a TENON_LOG_*.
void log(uint32_t level, std::string_view line);

template <class... Args> void inform(fmt::format_string<Args...> format, Args&&... args) {
    log(TENON_LOG_INFO, fmt::format(format, std::forward<Args>(args)...));
}

template <class... Args> void warn(fmt::format_string<Args...> format, Args&&... args) {
    log(TENON_LOG_WARNING, fmt::format(format, std::forward<Args>(args)...));
}

/// Ends a run with status 1.
template <class... Args> Error failure(fmt::format_string<Args...> format, Args&&... args) {
    return Error(fmt::format(format, std::forward<Args>(args)...));
}

/// A mistake in tenon.toml or on the command line, which ends a run with status 2.
template <class... Args> Error mistake(fmt::format_string<Args...> format, Args&&... args) {
    return Error(fmt::format(format, std::forward<Args>(args)...), TENON_BAD_SETTING);
}

} // namespace tenon::host
