// The interfaces that the host calls, and what it demands of their tables.
#pragma once

#include <tenon/frames.h>
#include <tenon/game.h>
#include <tenon/gl_context.h>
#include <tenon/input.h>
#include <tenon/renderer.h>
#include <tenon/service.h>
#include <tenon/window.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <string>
#include <vector>

namespace tenon::host {

template <class Table> inline constexpr const char* interface_id = nullptr;
template <> inline constexpr const char* interface_id<tenon_frames> = TENON_FRAMES_ID;
template <> inline constexpr const char* interface_id<tenon_game> = TENON_GAME_ID;
template <> inline constexpr const char* interface_id<tenon_gl_context> = TENON_GL_CONTEXT_ID;
template <> inline constexpr const char* interface_id<tenon_input> = TENON_INPUT_ID;
template <> inline constexpr const char* interface_id<tenon_renderer> = TENON_RENDERER_ID;
template <> inline constexpr const char* interface_id<tenon_service> = TENON_SERVICE_ID;
template <> inline constexpr const char* interface_id<tenon_window> = TENON_WINDOW_ID;

/// A copy of a struct that starts with its size, with zeros for the members that were added after
/// the plugin was built. So the host need not look at a size again.
template <class Sized> Sized extended(const Sized& given) {
    Sized whole{};
    std::memcpy(&whole, &given, std::min<size_t>(given.size, sizeof whole));
    return whole;
}

/// The `extended` table, or null for an interface that the host does not know. Throws for a wrong
/// size or a missing entry.
std::shared_ptr<const void> whole_table(const tenon_interface& offered);

struct Capability {
    std::string name;
    bool present;
};

/// Every capability that the interface can have, and whether this table does.
std::vector<Capability> capabilities_of(const tenon_interface& offered);

} // namespace tenon::host
