// Naming the fields of a type: `void fields(tenon::Fields& keep) { keep("x", x); }`
#pragma once

#include <tenon/fields.h>
#include <tenon/vec2.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <type_traits>

namespace tenon {

template <class T>
concept Scalar = (std::is_arithmetic_v<T> || std::is_enum_v<T>)&&sizeof(T) <= sizeof(uint64_t);

/// The TENON_FIELD_* kind of one of the canvas's handles, and 0 for any other type.
template <class T> inline constexpr uint32_t handle_kind = 0;

class Fields {
public:
    explicit Fields(const tenon_fields* visitor) : visitor_(visitor) {}

    template <Scalar T> void operator()(const char* name, T& value) { visit(name, &value, 1); }

    /// An array of `char` is text.
    template <Scalar T, size_t Count>
    void operator()(const char* name, std::array<T, Count>& values) {
        visit(name, values.data(), Count);
    }

    void operator()(const char* name, Vec2& value) { visit(name, &value.x, 2); }

private:
    template <class T> static constexpr uint32_t kind_of() {
        if constexpr (std::is_enum_v<T>) {
            return kind_of<std::underlying_type_t<T>>();
        } else if constexpr (std::is_same_v<T, bool>) {
            return TENON_FIELD_BOOL;
        } else if constexpr (std::is_same_v<T, char>) {
            return TENON_FIELD_CHAR;
        } else if constexpr (std::is_floating_point_v<T>) {
            return std::is_same_v<T, float> ? TENON_FIELD_FLOAT : TENON_FIELD_DOUBLE;
        } else {
            constexpr int narrowest = std::is_signed_v<T> ? TENON_FIELD_INT8 : TENON_FIELD_UINT8;
            return narrowest + std::countr_zero(sizeof(T));
        }
    }

    template <class T> void visit(const char* name, T* values, uint32_t count) {
        visitor_->visit(visitor_, name, kind_of<T>(), values, count);
    }

    const tenon_fields* visitor_;
};

} // namespace tenon
