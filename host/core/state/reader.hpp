// Restoring named fields.
#pragma once

#include "core/state/archive.hpp"

#include <set>
#include <string>
#include <string_view>

namespace tenon::host {

struct Restoration {
    bool had_fields = false;
    std::set<std::string> misfits; ///< Fields that have changed their shape, and were left alone.
};

/// Throws for an archive that is damaged, before it changes any field.
Restoration restore(std::string_view archive, const Describe& describe,
                    const HandleNames& handles = {});

} // namespace tenon::host
