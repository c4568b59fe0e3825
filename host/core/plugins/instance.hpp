// A running plugin.
#pragma once

#include "core/plugins/library.hpp"

#include <set>

namespace tenon::host {

struct Engine;

class Instance {
public:
    /// Creates the plugin as a `kind`, such as "game" or "window". Throws if it fails.
    Instance(Library library, std::string kind, Engine& engine);
    ~Instance();

    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;

    /// The instance that was given this tenon_host.
    static Instance& of(const tenon_host* host) { return *static_cast<Instance*>(host->context); }

    [[nodiscard]] const Library& library() const { return library_; }
    [[nodiscard]] const std::string& kind() const { return kind_; }
    [[nodiscard]] bool is_game() const { return is_game_; }
    [[nodiscard]] Engine& engine() const { return *engine_; }
    [[nodiscard]] const tenon_host* host() const { return &host_; }
    [[nodiscard]] tenon_instance* self() const { return memory_.get(); }

    /// Throws a failed status, naming the plugin and what it was `doing`.
    void check(tenon_status status, const char* doing) const {
        if (status.code != TENON_OK) [[unlikely]] {
            fail(status, doing);
        }
    }

    /// A copy that lives as long as the instance.
    const char* keep(std::string text);

private:
    struct Free {
        void operator()(void* memory) const;
    };

    void unsubscribe() const;
    [[noreturn]] void fail(tenon_status status, const char* doing) const;

    Library library_;
    std::string kind_;
    bool is_game_;
    Engine* engine_;
    std::set<std::string> kept_;
    tenon_host host_;
    std::unique_ptr<void, Free> memory_;
};

/// An instance, seen through one of its interfaces.
template <class Table> struct Bound {
    explicit Bound(const Instance& bound)
        : instance(&bound), table(&bound.library().get<Table>()) {}

    Bound(const Instance* bound, const Table* its_table) : instance(bound), table(its_table) {}

    /// Calls an entry, unless it is an optional one that is null. Throws if it fails.
    template <class Entry, class... Args>
    void call(Entry Table::*entry, const char* doing, Args... args) const {
        if (table->*entry != nullptr) {
            instance->check((table->*entry)(instance->self(), args...), doing);
        }
    }

    [[nodiscard]] bool can(uint32_t capability) const {
        return (table->capabilities & capability) != 0;
    }

    const Instance* instance;
    const Table* table;
};

} // namespace tenon::host
