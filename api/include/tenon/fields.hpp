// Naming the fields of a type: `void fields(tenon::Fields& keep) { keep("x", x); }`
//
// A type that you cannot change may have a free `void fields(tenon::Fields&, Type&)` instead, in
// its own namespace or in tenon's.
#pragma once

#include <tenon/fields.h>
#include <tenon/vec2.hpp>

#include <bit>
#include <cstddef>
#include <type_traits>

namespace tenon {

template <class T>
concept Scalar = (std::is_arithmetic_v<T> || std::is_enum_v<T>)&&sizeof(T) <= sizeof(uint64_t);

/// The TENON_FIELD_* kind of one of the canvas's handles, and 0 for any other type.
template <class T> inline constexpr uint32_t handle_kind = 0;

/// What a field can hold many of in one block.
template <class T>
concept Plain = Scalar<T> || handle_kind<T> != 0;

class Fields;

template <class T>
concept HasFields = requires(T& value, Fields& keep) { value.fields(keep); };

template <class T>
concept HasFreeFields = requires(T& value, Fields& keep) { fields(keep, value); };

template <class T> void keep_container(Fields& keep, const char* name, T& value);

class Fields {
public:
    explicit Fields(const tenon_fields* visitor) : visitor_(visitor) {}

    /// Takes numbers, enums, strings, handles, glm's types, the standard containers, and types that
    /// name their own fields.
    template <class T> void operator()(const char* name, T& value) {
        if constexpr (Plain<T>) {
            values(name, &value, 1);
        } else if constexpr (std::is_same_v<T, Vec2>) {
            values(name, &value.x, 2);
        } else if constexpr (HasFields<T> || HasFreeFields<T>) {
            nest(name, TENON_FIELD_GROUP, [&] { members(value); });
        } else {
            keep_container(*this, name, value);
        }
    }

    /// True while values are written to the fields: the time to remake whatever follows from them.
    [[nodiscard]] bool restoring() const { return visitor_->restoring; }

    // The rest is for containers of your own. <tenon/fields.h> has the rules.

    template <Plain T> void values(const char* name, T* first, size_t count) {
        visitor_->visit(visitor_, name, kind_of<T>(), first, capped(count));
    }

    [[nodiscard]] size_t count(const char* name, size_t present) const {
        return visitor_->count(visitor_, name, capped(present));
    }

    /// Calls `content()` inside a group, a list or defaults, unless the visitor passes it over.
    template <class Content> void nest(const char* name, uint32_t kind, Content&& content) {
        if (visitor_->begin(visitor_, name, kind)) {
            content();
            visitor_->end(visitor_);
        }
    }

    [[nodiscard]] const char* next_item() const { return visitor_->next_item(visitor_); }

    /// Shows a value as the content of a group.
    template <class T> void members(T& value) {
        if constexpr (HasFields<T>) {
            value.fields(*this);
        } else if constexpr (HasFreeFields<T>) {
            fields(*this, value);
        } else {
            (*this)("", value);
        }
    }

private:
    /// A count that does not fit is beyond the limit of a state's size too, and is refused as such.
    static uint32_t capped(size_t count) {
        return count < UINT32_MAX ? static_cast<uint32_t>(count) : UINT32_MAX;
    }

    template <class T> static constexpr uint32_t kind_of() {
        if constexpr (handle_kind<T> != 0) {
            return handle_kind<T>;
        } else if constexpr (std::is_enum_v<T>) {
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

    const tenon_fields* visitor_;
};

} // namespace tenon

#include <tenon/field_containers.hpp>
