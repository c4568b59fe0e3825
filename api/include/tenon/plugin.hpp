// A plugin as a plain class:
//
//     class Window { public: explicit Window(tenon::Host host); ... };
//     TENON_PLUGIN(Window, tenon::AsWindow, tenon::AsInput)
//
// The constructor may take a Host or nothing, and the destructor shuts down. Exceptions become
// failures. A `static constexpr std::array declared_settings` of tenon_setting declares its
// settings.
#pragma once

#include <tenon/host.hpp>
#include <tenon/plugin.h>

#include <array>
#include <new>

namespace tenon {

/// What a tenon_instance points to, when the plugin is a class.
template <class T> struct Instance {
    const tenon_host* host;
    T object;
};

template <class T> T& object_of(tenon_instance* self) {
    return static_cast<Instance<T>*>(self)->object;
}

/// Calls `body(T&)` for an entry of an interface's table.
template <class T, class Body> tenon_status enter(tenon_instance* self, Body&& body) noexcept {
    return guard(static_cast<Instance<T>*>(self)->host, [&] { body(object_of<T>(self)); });
}

/// Each of `Interfaces` gives an `id`, and a `table` whose entries call a T.
template <class T, template <class> class... Interfaces> class PluginOf {
    static_assert(alignof(T) <= 64, "the host aligns an instance to 64 bytes");

    static constexpr std::array<tenon_interface, sizeof...(Interfaces)> interfaces{
        tenon_interface{Interfaces<T>::id, &Interfaces<T>::table}...};

    static tenon_status create(tenon_instance* self, const tenon_host* host) {
        return guard(host, [&] {
            if constexpr (std::is_constructible_v<T, Host> && !std::is_aggregate_v<T>) {
                new (self) Instance<T>{host, T(Host(host))};
            } else {
                new (self) Instance<T>{host, T()};
            }
        });
    }

    static void destroy(tenon_instance* self) { static_cast<Instance<T>*>(self)->~Instance<T>(); }

public:
    static consteval tenon_plugin describe(const char* id, const char* version) {
        tenon_plugin plugin{
            .size = sizeof(tenon_plugin),
            .abi_major = TENON_ABI_MAJOR,
            .abi_minor = TENON_ABI_MINOR,
            .id = id,
            .version = version,
            .interfaces = interfaces.data(),
            .interface_count = interfaces.size(),
            .settings = nullptr,
            .setting_count = 0,
            .instance_size = sizeof(Instance<T>),
            .create = create,
            .destroy = destroy,
        };
        if constexpr (requires {
                          static_cast<const tenon_setting*>(std::data(T::declared_settings));
                      }) {
            plugin.settings = std::data(T::declared_settings);
            plugin.setting_count = std::size(T::declared_settings);
        }
        return plugin;
    }
};

} // namespace tenon

/// Exports a class, followed by the interfaces that it offers.
#define TENON_PLUGIN(...) \
    TENON_PLUGIN_ENTRY = \
        tenon::PluginOf<__VA_ARGS__>::describe(TENON_PLUGIN_ID, TENON_PLUGIN_VERSION);
