// Statuses on one side of the ABI, exceptions on the other.
#pragma once

#include <tenon/host.h>

#include <stdexcept>
#include <string>

namespace tenon {

/// A failure with a TENON_* code. Any other exception counts as TENON_FAILED.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message, uint32_t code = TENON_FAILED)
        : std::runtime_error(message), code_(code) {}

    [[nodiscard]] uint32_t code() const { return code_; }

private:
    uint32_t code_;
};

/// Throws a failed status.
inline void check(tenon_status status) {
    if (status.code != TENON_OK) [[unlikely]] {
        throw Error(status.message != nullptr ? status.message : "failed without a message",
                    status.code);
    }
}

/// Runs `body`, and returns what it throws as a status: no exception may cross the ABI.
template <class Body> tenon_status guard(const tenon_host* host, Body&& body) noexcept {
    try {
        body();
        return tenon_ok();
    } catch (const Error& error) {
        return host->failure(host, error.code(), error.what());
    } catch (const std::exception& error) {
        return host->failure(host, TENON_FAILED, error.what());
    } catch (...) {
        return tenon_fail("threw something that is not a std::exception. Throw one of those, "
                          "and its message will stand here");
    }
}

} // namespace tenon
