// The storage service: from named fields to slots, and back.

#include "save_file.hpp"
#include "slots.hpp"

#include <tenon/archive.hpp>
#include <tenon/controls.hpp>
#include <tenon/plugin.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace tenon::storage {
namespace {

using Bindings = std::map<std::string, std::vector<std::string>>;

constexpr tenon_slot bindings_slot{"bindings", TENON_PLACE_SETTINGS, 0};

class Service {
public:
    static constexpr std::array declared_settings{
        tenon_setting{"name", "", TENON_SETTING_TEXT, 0, 0, 0, nullptr}};

    explicit Service(Host host) : host_(host), slots_(host, name_of_game(host)) {}

    void save(const tenon_slot& slot, const tenon_state& state) {
        attempt("save", slot, [&] {
            tenon_bytes archive{};
            check(abi()->archive->store(abi(), &state, &archive));
            slots_.write(slot, SaveFile{slot.version, view_of(archive)}.bytes());
        });
    }

    void load(const tenon_slot& slot, const tenon_state& state, bool* found, uint32_t* version) {
        *found = false;
        attempt("load", slot, [&] {
            if (const std::string bytes = slots_.read(slot); !bytes.empty()) {
                const SaveFile file = SaveFile::read(bytes, slot.version);
                *version = file.version;
                check(abi()->archive->restore(abi(), &state, chars_of(file.archive)));
                *found = true;
            }
        });
    }

    void erase(const tenon_slot& slot) {
        attempt("erase", slot, [&] { slots_.erase(slot); });
    }

    const std::vector<const char*>& list(tenon_place place) {
        names_ = slots_.names(place);
        name_pointers_.resize(names_.size());
        std::ranges::transform(names_, name_pointers_.begin(), &std::string::c_str);
        return name_pointers_;
    }

    void save_bindings() {
        Bindings bindings;
        while (const char* action = abi()->controls->rebound(abi(), bindings.size())) {
            const std::string name = action;
            bindings[name] = input().bindings(name.c_str());
        }
        save(bindings_slot, StateOf(host_, bindings));
    }

    void load_bindings() {
        Bindings bindings;
        bool found = false;
        uint32_t version = 0;
        load(bindings_slot, StateOf(host_, bindings), &found, &version);
        attempt("load", bindings_slot, [&] {
            for (const auto& [action, texts] : bindings) {
                input().bind(action.c_str(), texts);
            }
        });
    }

private:
    static std::string name_of_game(Host host) {
        const auto chosen = host.setting<std::string>("name");
        return chosen.empty() ? host.abi()->game : chosen;
    }

    /// The player's folders are named only in the log: a message may be drawn, and replayed.
    template <class Body> void attempt(const char* verb, const tenon_slot& slot, Body body) {
        try {
            body();
        } catch (const Error& error) {
            const std::string_view cause = error.what();
            const std::string message =
                fmt::format("Cannot {} \"{}\": {}{}", verb, slot.name != nullptr ? slot.name : "",
                            cause, cause.ends_with('.') ? "" : ".");
            host_.warn(message + slots_.whereabouts(slot));
            throw Error(message);
        }
    }

    [[nodiscard]] const tenon_host* abi() const { return host_.abi(); }
    [[nodiscard]] Input input() const { return {abi(), nullptr}; }

    Host host_;
    Slots slots_;
    std::vector<std::string> names_;
    std::vector<const char*> name_pointers_;
};

template <class T> struct AsStorage {
    using Self = tenon_instance*;

    static constexpr const char* id = TENON_STORAGE_ID;
    static constexpr tenon_storage table{
        .size = sizeof(tenon_storage),
        .reserved = 0,
        .save =
            [](Self self, const tenon_slot* slot, const tenon_state* state) {
                return enter<T>(self, [&](T& storage) { storage.save(*slot, *state); });
            },
        .load =
            [](Self self, const tenon_slot* slot, const tenon_state* state, bool* found,
               uint32_t* version) {
                return enter<T>(self,
                                [&](T& storage) { storage.load(*slot, *state, found, version); });
            },
        .erase =
            [](Self self, const tenon_slot* slot) {
                return enter<T>(self, [&](T& storage) { storage.erase(*slot); });
            },
        .names =
            [](Self self, tenon_place place, const char* const** names, size_t* count) {
                return enter<T>(self, [&](T& storage) {
                    const std::vector<const char*>& all = storage.list(place);
                    *names = all.data();
                    *count = all.size();
                });
            },
        .save_bindings =
            [](Self self) { return enter<T>(self, [](T& storage) { storage.save_bindings(); }); },
        .load_bindings =
            [](Self self) { return enter<T>(self, [](T& storage) { storage.load_bindings(); }); },
    };
};

} // namespace
} // namespace tenon::storage

TENON_PLUGIN(tenon::storage::Service, tenon::storage::AsStorage)
