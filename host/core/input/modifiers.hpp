// The modifiers' names in traces and replays.
#pragma once

#include <tenon/keys.hpp>

namespace tenon::host {

inline constexpr std::array modifier_names{
    Named<tenon_mods>{TENON_MOD_SHIFT, "shift"},
    Named<tenon_mods>{TENON_MOD_CONTROL, "control"},
    Named<tenon_mods>{TENON_MOD_ALT, "alt"},
    Named<tenon_mods>{TENON_MOD_META, "meta"},
};

} // namespace tenon::host
