// A file in memory that processes share. Unlike a pipe, it never makes its writer wait.
#pragma once

#include <cstdint>
#include <string>

namespace tenon::os {

class MemoryFile {
public:
    MemoryFile();

    /// Takes over one that was inherited.
    explicit MemoryFile(int descriptor) : descriptor_(descriptor) {}

    ~MemoryFile();
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;

    [[nodiscard]] int descriptor() const { return descriptor_; }

    /// From the start.
    [[nodiscard]] std::string read(size_t most = SIZE_MAX) const;
    [[nodiscard]] std::string tail(size_t most) const;
    void replace(std::string_view bytes) const;

private:
    [[nodiscard]] size_t size() const;
    [[nodiscard]] std::string part(size_t from, size_t count) const;

    int descriptor_;
};

} // namespace tenon::os
