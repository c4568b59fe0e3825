#include "image_file.hpp"

#include "png.hpp"

#include <tenon/error.hpp>

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>
#include <optional>

namespace tenon::canvas {
namespace {

namespace fs = std::filesystem;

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
                if (strcasecmp(entry.path().filename().c_str(), part.c_str()) == 0) {
                    next = entry.path();
                }
            }
        }
        found = next;
    }
    return fs::exists(found, unreadable) ? std::optional(found) : std::nullopt;
}

std::string why_missing(const fs::path& assets, const fs::path& file) {
    const fs::path relative = file.lexically_relative(assets);
    if (const std::optional<fs::path> loose = find_loosely(file)) {
        return fmt::format("there is no such file, but there is {}. Letter case counts, and "
                           "folders end in \"/\": rename it, or change the name in the game",
                           loose->string());
    }
    return fmt::format("there is no such file. Put it there, or change the name \"{}\" in the game",
                       relative.string());
}

} // namespace

Bitmap read_image(const fs::path& assets, std::string_view name) {
    const fs::path file = assets / name;
    try {
        std::error_code unreadable;
        const fs::file_status status = fs::status(file, unreadable);
        if (status.type() == fs::file_type::not_found) {
            throw Error(why_missing(assets, file));
        }
        if (!unreadable && !fs::is_regular_file(status)) {
            throw Error("it is not a file. Name a PNG");
        }
        const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "rb"),
                                                                     std::fclose);
        if (!stream) {
            throw Error(std::string(std::strerror(errno)) + ". Make it readable");
        }
        return read_png(stream.get());
    } catch (const Error& error) {
        throw Error(fmt::format("cannot load the image {}: {}.", file.string(), error.what()));
    }
}

} // namespace tenon::canvas
