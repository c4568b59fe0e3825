// Files for a test.
#pragma once

#include <filesystem>
#include <string>

namespace tenon::test {

namespace fs = std::filesystem;

inline const fs::path source_folder = TENON_SOURCE_DIR;
inline const fs::path build_folder = TENON_BUILD_DIR;
inline const fs::path plugins_folder = build_folder / "lib/tenon";
inline const fs::path fixtures_folder = build_folder / "tests/fixtures";

inline fs::path sample(const std::string& game) {
    return source_folder / "games" / game;
}

/// Empty if there is no such file.
std::string read_file(const fs::path& file);

/// A new folder, removed at the end. Its name has a space and another script, as users' do.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] const fs::path& path() const { return path_; }
    fs::path operator/(const fs::path& name) const { return path_ / name; }

    /// Makes the folders on the way too.
    void write(const fs::path& name, std::string_view bytes) const;

private:
    fs::path path_;
};

} // namespace tenon::test
