// The kinds of value that a field of an event or of a state may hold.
#pragma once

#include <tenon/fields.h>

#include <cstddef>

namespace tenon::host {

/// The TENON_FIELD_* kinds, and those that only built-in events have.
enum FieldKind : uint32_t {
    key_field = 100,
    mods_field,
    mouse_button_field,
    pad_button_field,
    pad_axis_field,
    code_point_field,
};

/// Calls `use` with a zero of the type that a TENON_FIELD_* kind means.
template <class Use> auto with_field_type(uint32_t kind, Use&& use) {
    switch (kind) {
    case TENON_FIELD_BOOL: return use(bool{});
    case TENON_FIELD_INT8: return use(int8_t{});
    case TENON_FIELD_INT16: return use(int16_t{});
    case TENON_FIELD_INT32: return use(int32_t{});
    case TENON_FIELD_INT64: return use(int64_t{});
    case TENON_FIELD_UINT16: return use(uint16_t{});
    case code_point_field:
    case TENON_FIELD_UINT32: return use(uint32_t{});
    case TENON_FIELD_UINT64: return use(uint64_t{});
    case TENON_FIELD_FLOAT: return use(float{});
    case TENON_FIELD_DOUBLE: return use(double{});
    default: return use(uint8_t{});
    }
}

inline size_t field_width(uint32_t kind) {
    return with_field_type(kind, [](auto zero) { return sizeof(zero); });
}

} // namespace tenon::host
