// Stack traces: taking one where little is safe, and putting it into words later.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

namespace tenon::os {

/// The calls that led somewhere, as lines of an offset and a library's path, innermost first.
class Trace {
public:
    /// Starts at the return address `from`, or if that is null where a signal came. It allocates
    /// nothing and takes no lock.
    void take(const void* from) noexcept;

    void clear() { size_ = 0; }
    [[nodiscard]] std::string_view lines() const { return {text_.data(), size_}; }

private:
    bool add(uintptr_t address) noexcept;

    std::array<char, 16384> text_{};
    size_t size_ = 0;
};

/// Each call's function, file and line, down to where the host called a plugin. Without binutils,
/// or for a stripped library, a call is its library and offset.
std::string describe_trace(std::string_view lines);

/// Where this thread last threw an exception from outside the host. Only `tenon` itself fills it
/// in.
Trace& last_throw();

} // namespace tenon::os
