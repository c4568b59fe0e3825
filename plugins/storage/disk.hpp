// Files that are whole or absent, whenever the process or the power goes. Failures throw the cause.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace tenon::storage {

/// Nothing if there is no such file. It stops after `most` bytes.
std::optional<std::string> read_whole(const std::filesystem::path& file, size_t most);

/// With `keep_old`, the present file goes on under another name, which is returned.
std::filesystem::path replace_whole(const std::filesystem::path& file, std::string_view bytes,
                                    bool keep_old);

} // namespace tenon::storage
