#include "support/asset_file.hpp"

#include <tenon/spelling.hpp>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <optional>

namespace tenon {
namespace {

/// The file that Windows or macOS would have found: letter case and backslashes aside.
std::optional<fs::path> find_loosely(const fs::path& file) {
    std::string slashed = file.string();
    std::ranges::replace(slashed, '\\', '/');
    fs::path found;
    std::error_code unreadable;
    for (const fs::path& part : fs::path(slashed)) {
        fs::path next = found / part;
        if (!fs::exists(next, unreadable)) {
            for (const fs::directory_entry& entry : fs::directory_iterator(found, unreadable)) {
                if (same_name(entry.path().filename().native(), part.native())) {
                    next = entry.path();
                }
            }
        }
        found = next;
    }
    return fs::exists(found, unreadable) ? std::optional(found) : std::nullopt;
}

std::string why_missing(const fs::path& file) {
    if (const std::optional<fs::path> loose = find_loosely(file)) {
        return fmt::format("there is no such file, but there is {}. Letter case counts, and "
                           "folders end in \"/\": rename it, or change the name in the game",
                           loose->string());
    }
    return fmt::format("there is no such file. Put it there, or change the name \"{}\" in the game",
                       file.filename().string());
}

} // namespace

Stream open_file(const fs::path& file) {
    std::error_code unreadable;
    const fs::file_status status = fs::status(file, unreadable);
    if (status.type() == fs::file_type::not_found) {
        throw Error(why_missing(file));
    }
    if (!unreadable && !fs::is_regular_file(status)) {
        throw Error("it is not a file. Name one");
    }
    Stream stream(std::fopen(file.c_str(), "rb"), std::fclose);
    if (!stream) {
        throw Error(std::string(std::strerror(errno)) + ". Make it readable");
    }
    return stream;
}

std::string read_file(const fs::path& file, size_t most_mebibytes) {
    const Stream stream = open_file(file);
    const uintmax_t size = fs::file_size(file);
    if (size > most_mebibytes << 20U) {
        throw Error(fmt::format("it has {} bytes, and the limit is {} MiB. Make it smaller", size,
                                most_mebibytes));
    }
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream.get()));
    return bytes;
}

fs::path identity_of(const fs::path& file) {
    std::error_code unreadable;
    const fs::path resolved = fs::weakly_canonical(file, unreadable);
    return unreadable ? file : resolved;
}

} // namespace tenon
