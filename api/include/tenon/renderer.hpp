// A renderer as a class. <tenon/renderer.h> has the rules.
#pragma once

#include <tenon/plugin.hpp>
#include <tenon/renderer.h>

namespace tenon {

/// For a class with `renderer_capabilities`, `graphics`, and
/// `render(const tenon_packet&, tenon_output&)`.
template <class T> struct AsRenderer {
    static constexpr const char* id = TENON_RENDERER_ID;

    static tenon_status render(tenon_instance* self, const tenon_packet* packet,
                               tenon_output* output) {
        return enter<T>(self, [&](T& renderer) { renderer.render(*packet, *output); });
    }

    static constexpr tenon_renderer table{sizeof(tenon_renderer), T::renderer_capabilities,
                                          T::graphics, render};
};

} // namespace tenon
