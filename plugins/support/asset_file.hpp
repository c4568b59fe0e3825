// Reading a game's files, with errors that name the file, the cause and the mend.
#pragma once

#include <tenon/error.hpp>

#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <memory>

namespace tenon {

namespace fs = std::filesystem;

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// These throw the cause and the mend.
Stream open_file(const fs::path& file);
std::string read_file(const fs::path& file, size_t most_mebibytes);

/// Returns `read()`, and puts the file before whatever that throws.
template <class Read> auto loading(std::string_view what, const fs::path& file, Read&& read) {
    try {
        return read();
    } catch (const Error& error) {
        throw Error(fmt::format("cannot load the {} {}: {}.", what, file.string(), error.what()));
    }
}

/// One spelling for all paths to a file, whether or not it exists.
fs::path identity_of(const fs::path& file);

} // namespace tenon
