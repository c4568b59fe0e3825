// Between event objects and the envelope that carries them.
#pragma once

#include <tenon/bytes.hpp>
#include <tenon/input_events.hpp>

#include <cstring>
#include <type_traits>

namespace tenon {

/// A type for the bus: plain data with no pointers, and a versioned name, as in
/// `static constexpr const char* name = "pong.scored/1";`. With a `fields` function too, traces
/// show its members by name.
template <class E>
concept BusEvent = std::is_trivially_copyable_v<E> && std::is_default_constructible_v<E> &&
                   requires { std::string_view(E::name); };

constexpr uint32_t event_id(std::string_view name) {
    return tenon_event_id(chars_of(name));
}

template <class E> consteval uint32_t type_of() {
    if constexpr (BusEvent<E>) {
        return event_id(E::name);
    } else {
        return E::type;
    }
}

template <class E> inline constexpr uint32_t payload_size = std::is_empty_v<E> ? 0 : sizeof(E);

/// The envelope points into `event`.
template <class E> tenon_event wrap(const E& event) {
    return {type_of<E>(), payload_size<E>, &event};
}

template <uint32_t Type> tenon_event wrap(const TextEvent<Type>& event) {
    return {Type, static_cast<uint32_t>(event.text.size()), event.text.data()};
}

/// `event` must be an E.
template <class E> E unwrap(const tenon_event& event) {
    if constexpr (std::is_same_v<E, TextEvent<type_of<E>()>>) {
        return {{static_cast<const char*>(event.payload), event.size}};
    } else {
        E object;
        if constexpr (payload_size<E> != 0) {
            std::memcpy(&object, event.payload, sizeof(E));
        }
        return object;
    }
}

} // namespace tenon
