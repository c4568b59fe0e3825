// The first line of a recording: every outside fact that does not arrive as an event.
#pragma once

#include "core/config/config.hpp"

#include <tenon/input_events.hpp>

#include <nlohmann/json_fwd.hpp>

namespace tenon::host {

struct Header {
    std::optional<uint64_t> seed{};
    std::optional<int32_t> pixel_width{};
    std::optional<int32_t> pixel_height{};
    float scale = 1;
    Setting settings{}; ///< Shaped like tenon.toml.

    /// Throws for a member that is unknown or wrong.
    static Header read(const nlohmann::json& line, const std::string& origin);

    /// Puts the recorded settings in place of the file's.
    void impose_on(Setting& root) const;

    /// The size at which the run starts, given a configuration that it has been imposed on.
    [[nodiscard]] Resized size(const Config& config) const;
};

/// The line, with its end.
std::string format_header(const Config& config, uint64_t seed, const Resized& size);

} // namespace tenon::host
