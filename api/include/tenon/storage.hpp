// Saved games, settings and bindings: `tenon::Storage(tick.host).save("slot 1", progress);`
// <tenon/storage.h> has the rules.
#pragma once

#include <tenon/archive.hpp>
#include <tenon/storage.h>

namespace tenon {

enum class Place : tenon_place { Saves = TENON_PLACE_SAVES, Settings = TENON_PLACE_SETTINGS };

/// A full disk or a damaged file does not end the game: it is logged, and told here.
struct StorageResult {
    bool done = false; ///< False after loading an empty slot too.
    std::string error; ///< Empty unless it failed. It is fit to show to the player.

    explicit operator bool() const { return done; }
};

/// A handle: cheap to make and to copy. What is saved is anything that `Fields` takes. It may have
/// a `static constexpr uint32_t version`, and a `void upgrade(uint32_t from)` for older saves.
// NOLINTBEGIN(modernize-use-nodiscard): a failure is logged, which is all that some games need.
class Storage {
public:
    explicit Storage(Host host, Place place = Place::Saves)
        : host_(host), place_(static_cast<tenon_place>(place)),
          peer_(host.require<tenon_storage>("storage", TENON_STORAGE_ID)) {}

    template <class T> StorageResult save(const std::string& name, const T& value) const {
        const tenon_slot slot{name.c_str(), place_, version_of<T>()};
        const StateOf<T> state(host_, const_cast<T&>(value)); // Storing only reads.
        return result_of(peer_.table->save(peer_.instance, &slot, &state));
    }

    /// Leaves `value` alone if the slot is empty or damaged, and each field that was not saved.
    template <class T> StorageResult load(const std::string& name, T& value) const {
        const tenon_slot slot{name.c_str(), place_, version_of<T>()};
        const StateOf<T> state(host_, value);
        bool found = false;
        uint32_t version = 0;
        StorageResult result =
            result_of(peer_.table->load(peer_.instance, &slot, &state, &found, &version));
        result.done &= found;
        if constexpr (requires { value.upgrade(version); }) {
            if (result && version < slot.version) {
                value.upgrade(version);
            }
        }
        return result;
    }

    StorageResult erase(const std::string& name) const {
        const tenon_slot slot{name.c_str(), place_, 0};
        return result_of(peer_.table->erase(peer_.instance, &slot));
    }

    [[nodiscard]] std::vector<std::string> names() const {
        const char* const* all = nullptr;
        size_t count = 0;
        check(peer_.table->names(peer_.instance, place_, &all, &count));
        return {all, all + count};
    }

    StorageResult save_bindings() const {
        return result_of(peer_.table->save_bindings(peer_.instance));
    }
    StorageResult load_bindings() const {
        return result_of(peer_.table->load_bindings(peer_.instance));
    }

private:
    template <class T> static constexpr uint32_t version_of() {
        if constexpr (requires { std::integral_constant<uint32_t, T::version>(); }) {
            return T::version;
        } else {
            return 0;
        }
    }

    static StorageResult result_of(tenon_status status) {
        return {status.code == TENON_OK, status.message != nullptr ? status.message : ""};
    }

    Host host_;
    tenon_place place_;
    Peer<tenon_storage> peer_;
};
// NOLINTEND(modernize-use-nodiscard)

} // namespace tenon
