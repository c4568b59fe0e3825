// The host's own objects as named fields.
#pragma once

#include "core/state/archive.hpp"

#include <tenon/fields.hpp>

namespace tenon::host {

template <class T> Describe fields_of(T& object) {
    return [&object](const tenon_fields* visitor) { Fields(visitor).members(object); };
}

/// As it lies in memory: only for what this very program will restore.
template <class T> void keep_bytes(Fields& keep, const char* name, T& object) {
    static_assert(std::is_trivially_copyable_v<T>);
    keep.values(name, reinterpret_cast<uint8_t*>(&object), sizeof object);
}

} // namespace tenon::host
