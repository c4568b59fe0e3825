// Hearing of files as they are written.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <set>

namespace tenon::os {

class Watcher {
public:
    using Files = std::set<std::filesystem::path>;

    static constexpr size_t max_folders = 10000;

    Watcher();
    ~Watcher();
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;

    /// With the folders in it, now and later, except hidden ones and builds. Throws past a limit.
    void watch_tree(const std::filesystem::path& folder);

    /// Even if its folder is removed and made again.
    void watch_file(const std::filesystem::path& file);

    /// The files that have been written and closed, or moved into place. Waits for one, for a time.
    Files take(std::chrono::milliseconds patience);

private:
    struct Folder {
        Files paths; ///< Through links, one folder may have several.
        bool in_tree = false;
    };

    /// Null if it cannot be watched.
    Folder* add(const std::filesystem::path& folder);
    void add_tree(const std::filesystem::path& folder, Files& found);
    void read_events(Files& written);

    int descriptor_;
    std::map<int, Folder> folders_;
    Files single_files_;
};

} // namespace tenon::os
