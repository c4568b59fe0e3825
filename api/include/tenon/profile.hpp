// Zones: named stretches of time, which `tenon run --profile` writes beside the loop's own.
#pragma once

#include <tenon/profile.h>

namespace tenon {

/// Lasts as long as it lives: `const auto zone = tick.host.zone("path finding");`
class [[nodiscard]] Zone {
public:
    /// `name` must outlive it.
    Zone(const tenon_profiler* profiler, const char* name)
        : zone_(tenon_begin_zone(profiler, name)) {}
    ~Zone() { tenon_end_zone(zone_); }

    Zone(const Zone&) = delete;
    Zone& operator=(const Zone&) = delete;

private:
    tenon_zone zone_;
};

} // namespace tenon
