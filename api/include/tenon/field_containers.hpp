// How <tenon/fields.hpp> keeps containers. They are known by their members and not by their names,
// so that a game compiles the headers of only those that it uses.
#pragma once

#include <tenon/fields.hpp>
#include <tenon/type_name.hpp>

#include <iterator>
#include <string>
#include <utility>
#include <vector>

namespace tenon {
namespace containers {

/// A map's keys are const, and storing only reads them.
template <class T> T& writable(const T& value) {
    return const_cast<T&>(value);
}

template <class T> void item(Fields& keep, const T& value, const char* type = "") {
    keep.nest(type, TENON_FIELD_GROUP, [&] { keep.members(writable(value)); });
}

template <class T> void defaults(Fields& keep, const char* type = "") {
    keep.nest(type, TENON_FIELD_DEFAULTS, [&] {
        std::vector<std::pair<T, bool>> fresh(1); // On the heap, as an item may be huge.
        keep.members(fresh[0].first);
    });
}

/// An array, or one of glm's vectors, quaternions or matrices.
template <class T> void fixed(Fields& keep, const char* name, T* first, size_t count) {
    if constexpr (Plain<T>) {
        keep.values(name, first, count);
    } else {
        keep.nest(name, TENON_FIELD_GROUP, [&] {
            for (size_t i = 0; i < count; ++i) {
                keep("", first[i]);
            }
        });
    }
}

template <class T, size_t... Index>
void tuple(Fields& keep, const char* name, T& value, std::index_sequence<Index...> /*all*/) {
    keep.nest(name, TENON_FIELD_GROUP, [&] { (keep("", writable(get<Index>(value))), ...); });
}

/// A bitset or a vector of bool.
template <class T> void bits(Fields& keep, const char* name, T& value) {
    std::vector<uint8_t> bytes(value.size());
    for (size_t i = 0; i < bytes.size(); ++i) {
        bytes[i] = value[i];
    }
    keep(name, bytes);
    if constexpr (requires { value.resize(0); }) {
        value.resize(bytes.size());
    }
    for (size_t i = 0; i < bytes.size() && i < value.size(); ++i) {
        value[i] = bytes[i] != 0;
    }
}

/// A vector, string, deque or list.
template <class T> void sequence(Fields& keep, const char* name, T& items) {
    using Item = typename T::value_type;
    if constexpr (Plain<Item> && requires { items.data(); }) {
        items.resize(keep.count(name, items.size()));
        keep.values(name, items.data(), items.size());
    } else {
        keep.nest(name, TENON_FIELD_LIST, [&] {
            if (keep.restoring()) {
                items.clear();
                items.resize(keep.count("", 0));
            } else if (!items.empty()) {
                defaults<Item>(keep);
            }
            for (const Item& each : items) {
                item(keep, each);
            }
        });
    }
}

template <class T> struct Entry {
    using Type = typename T::key_type;
};

template <class T>
    requires requires { typename T::mapped_type; }
struct Entry<T> {
    using Type = std::pair<typename T::key_type, typename T::mapped_type>;
};

/// A set or a map. A hashed one comes back in its old order, on which a run may depend.
template <class T> void keyed(Fields& keep, const char* name, T& items) {
    using Item = typename Entry<T>::Type;
    keep.nest(name, TENON_FIELD_LIST, [&] {
        size_t buckets = 0;
        if constexpr (requires { items.bucket_count(); }) {
            buckets = items.bucket_count();
        }
        item(keep, buckets, "buckets");
        if (!keep.restoring()) {
            defaults<Item>(keep);
            for (const auto& each : items) {
                item(keep, each);
            }
            return;
        }
        std::vector<Item> stored(keep.count("", 0));
        for (const Item& each : stored) {
            item(keep, each);
        }
        items.clear();
        if constexpr (requires { items.bucket_count(); }) {
            const bool believable = buckets > 1 && buckets < 1000000 + 16 * stored.size();
            believable ? items.rehash(buckets) : void();
            if (believable && items.bucket_count() != buckets) { // No such table was stored.
                items = T(0, items.hash_function(), items.key_eq());
            }
        }
        for (; !stored.empty(); stored.pop_back()) {
            items.insert(items.begin(), std::move(stored.back()));
        }
    });
}

/// An optional or a unique_ptr: a list of one item at most.
template <class T> void maybe(Fields& keep, const char* name, T& value) {
    using Item = std::remove_reference_t<decltype(*value)>;
    static_assert(
        requires { value.emplace(); } || !std::is_polymorphic_v<Item> || std::is_final_v<Item>,
        "the pointer may hold a derived type: use a std::variant, or the kit's objects");
    keep.nest(name, TENON_FIELD_LIST, [&] {
        if (!keep.restoring()) {
            value ? defaults<Item>(keep) : void();
        } else if (keep.next_item() == nullptr) {
            value.reset();
        } else if constexpr (requires { value.emplace(); }) {
            value.emplace();
        } else {
            value.reset(new Item());
        }
        value ? item(keep, *value) : void();
    });
}

/// A list of one item, named after its type.
template <template <class...> class Variant, class... Types>
void variant(Fields& keep, const char* name, Variant<Types...>& value) {
    const auto alternative = [&]<class T>(T* /*type*/) {
        const char* stored = keep.restoring() ? keep.next_item() : nullptr;
        if (stored != nullptr && std::string_view(stored) == stable_name<T>()) {
            item(keep, value.template emplace<T>(), stored);
        } else if (!keep.restoring() && holds_alternative<T>(value)) {
            defaults<T>(keep, stable_name<T>());
            item(keep, get<T>(value), stable_name<T>());
        }
    };
    keep.nest(name, TENON_FIELD_LIST, [&] { (alternative(static_cast<Types*>(nullptr)), ...); });
}

/// What a stack or queue keeps its items in.
template <class T> auto& underlying(T& adaptor) {
    struct Opened : T {
        using T::c;
    };
    return adaptor.*&Opened::c;
}

} // namespace containers

template <class T> void keep_container(Fields& keep, const char* name, T& value) {
    if constexpr (std::is_array_v<T> || requires { value.fill(value[0]); }) {
        containers::fixed(keep, name, std::data(value), std::size(value));
    } else if constexpr (requires { value[T::length()]; }) {
        containers::fixed(keep, name, &value[0], static_cast<size_t>(T::length()));
    } else if constexpr (requires { value.flip(); }) {
        containers::bits(keep, name, value);
    } else if constexpr (requires { value.resize(0); }) {
        containers::sequence(keep, name, value);
    } else if constexpr (requires { typename T::key_type; }) {
        containers::keyed(keep, name, value);
    } else if constexpr (requires { typename T::container_type; }) {
        keep(name, containers::underlying(value));
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        containers::tuple(keep, name, value, std::make_index_sequence<std::tuple_size_v<T>>());
    } else if constexpr (requires { value.valueless_by_exception(); }) {
        containers::variant(keep, name, value);
    } else if constexpr (
        requires { value.value_or(*value); } || requires { value.release(); }) {
        containers::maybe(keep, name, value);
    } else {
        static_assert(std::is_empty_v<T>,
                      "this type cannot be kept: give it `void fields(tenon::Fields& keep)`, or "
                      "if it is a pointer or a view, keep an index or a handle instead");
    }
}

} // namespace tenon
