// The bytes of a save: "TenonSav", the format's version, the game's version, an archive of fields,
// and a CRC-32 of all that. Numbers are 32 bits, least byte first.
#pragma once

#include <cstdint>
#include <string>

namespace tenon::storage {

struct SaveFile {
    static constexpr size_t max_bytes = size_t{256} << 20U;

    uint32_t version;
    std::string_view archive;

    /// Throws the cause unless it is whole, and of `newest` or an earlier version.
    static SaveFile read(std::string_view bytes, uint32_t newest);

    /// Throws past the limit.
    [[nodiscard]] std::string bytes() const;
};

} // namespace tenon::storage
