// Named fields as bytes.
//
// An archive is its nodes, then its names, each ended by a zero, then the size of the names in four
// bytes. A node is a Node followed by its content: values, or further nodes. The top level is a
// list with one group, and perhaps its defaults. A handle's value is the index of its name.
#pragma once

#include <tenon/fields.h>

#include <bit>
#include <cstddef>
#include <functional>

namespace tenon::host {

static_assert(std::endian::native == std::endian::little,
              "archives are stored as they are in memory");

struct Node {
    static constexpr size_t max_bytes = size_t{1} << 30U;
    static constexpr size_t max_depth = 1000;
    static constexpr size_t max_names = size_t{1} << 24U;

    uint32_t name_and_kind; ///< The index of its name, times 256, plus its TENON_FIELD_* kind.
    uint32_t size;          ///< Of its content.

    [[nodiscard]] uint32_t name() const { return name_and_kind >> 8U; }
    [[nodiscard]] uint32_t kind() const { return name_and_kind & 0xFFU; }
};

constexpr bool is_number(uint32_t kind) {
    return kind >= TENON_FIELD_BOOL && kind <= TENON_FIELD_DOUBLE;
}

constexpr bool is_handle(uint32_t kind) {
    return kind >= TENON_FIELD_IMAGE && kind < TENON_FIELD_GROUP;
}

/// Shows a state's fields to a visitor.
using Describe = std::function<void(const tenon_fields*)>;

/// From the canvas's handles to their names, and back. Null and 0 mean that there is none.
struct HandleNames {
    std::function<const char*(uint32_t kind, uint32_t id)> name_of;
    std::function<uint32_t(uint32_t kind, const char* name)> find;
};

/// An entry of tenon_fields that calls a member of the visitor's `context`.
template <auto Member, class Self, class... Args>
auto forward_to(const tenon_fields* visitor, Args... args) noexcept {
    return (static_cast<Self*>(visitor->context)->*Member)(args...);
}

} // namespace tenon::host
