// A service as a class.
#pragma once

#include <tenon/plugin.hpp>
#include <tenon/service.h>

namespace tenon {

/// For a class with any of `before_tick(uint64_t)`, `after_tick(uint64_t)` and
/// `file_changed(const char*)`.
template <class T> struct AsService {
    static constexpr const char* id = TENON_SERVICE_ID;

    static tenon_status before_tick(tenon_instance* self, [[maybe_unused]] uint64_t tick) {
        return enter<T>(self, [&]([[maybe_unused]] T& service) {
            if constexpr (requires { service.before_tick(tick); }) {
                service.before_tick(tick);
            }
        });
    }

    static tenon_status after_tick(tenon_instance* self, [[maybe_unused]] uint64_t tick) {
        return enter<T>(self, [&]([[maybe_unused]] T& service) {
            if constexpr (requires { service.after_tick(tick); }) {
                service.after_tick(tick);
            }
        });
    }

    static tenon_status file_changed(tenon_instance* self, [[maybe_unused]] const char* path) {
        return enter<T>(self, [&]([[maybe_unused]] T& service) {
            if constexpr (requires { service.file_changed(path); }) {
                service.file_changed(path);
            }
        });
    }

    static constexpr tenon_service table{sizeof(tenon_service), 0, before_tick, after_tick,
                                         file_changed};
};

} // namespace tenon
