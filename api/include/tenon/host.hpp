// The host, as a plugin or game sees it.
#pragma once

#include <tenon/bus.hpp>
#include <tenon/bytes.hpp>
#include <tenon/display.hpp>
#include <tenon/profile.hpp>

#include <limits>
#include <string>

namespace tenon {

/// One interface of another plugin, and the instance to pass to its functions.
template <class Table> struct Peer {
    tenon_instance* instance = nullptr;
    const Table* table = nullptr;
};

/// A handle: cheap to copy, and valid for the whole life of the plugin's object.
class Host {
public:
    explicit Host(const tenon_host* host) : host_(host) {}

    [[nodiscard]] Bus bus() const { return Bus(host_); }
    [[nodiscard]] Display display() const { return Display(host_); }

    /// For all of a game's randomness, so that a run can be repeated.
    [[nodiscard]] uint64_t seed() const { return host_->seed; }

    /// The absolute path of the game's assets folder.
    [[nodiscard]] const char* assets() const { return host_->assets; }

    void log(const std::string& line) const { host_->log(host_, TENON_LOG_INFO, line.c_str()); }
    void warn(const std::string& line) const { host_->log(host_, TENON_LOG_WARNING, line.c_str()); }

    /// Times the rest of a scope, for `--profile`.
    Zone zone(const char* name) const { return {host_->profiler, name}; }

    /// Ends the run in order, after the current tick.
    void quit() const { host_->quit(host_); }

    /// A bool, number or string from [game.settings], or from a plugin's own section.
    template <class T> [[nodiscard]] T setting(const char* key, T fallback = {}) const {
        tenon_setting_value value{};
        if constexpr (std::is_same_v<T, bool>) {
            value.boolean = fallback;
            return read(key, TENON_SETTING_BOOLEAN, value).boolean;
        } else if constexpr (std::is_integral_v<T>) {
            value.integer = static_cast<int64_t>(fallback);
            return narrow<T>(key, read(key, TENON_SETTING_INTEGER, value).integer);
        } else if constexpr (std::is_floating_point_v<T>) {
            value.number = static_cast<double>(fallback);
            return static_cast<T>(read(key, TENON_SETTING_NUMBER, value).number);
        } else {
            const char* text = read(key, TENON_SETTING_TEXT, value).text;
            return text != nullptr ? T(text) : fallback;
        }
    }

    /// An interface of the plugin that [backends] names for `kind`, which starts if it has not.
    template <class Table>
    [[nodiscard]] Peer<Table> require(const char* kind, const char* interface_id) const {
        tenon_peer peer{};
        check(host_->require(host_, kind, interface_id, &peer));
        return {peer.instance, static_cast<const Table*>(peer.table)};
    }

    /// For calls that have no wrapper.
    [[nodiscard]] const tenon_host* abi() const { return host_; }

private:
    [[nodiscard]] tenon_setting_value read(const char* key, uint32_t type,
                                           tenon_setting_value value) const {
        value.type = type;
        check(host_->setting(host_, key, &value));
        return value;
    }

    template <class T> static T narrow(const char* key, int64_t value) {
        if (!std::in_range<T>(value)) {
            throw Error("the setting " + std::string(key) + " must be from " +
                            std::to_string(std::numeric_limits<T>::min()) + " to " +
                            std::to_string(std::numeric_limits<T>::max()) + ", not " +
                            std::to_string(value),
                        TENON_BAD_SETTING);
        }
        return static_cast<T>(value);
    }

    const tenon_host* host_;
};

} // namespace tenon
