#include "os/watcher.hpp"

#include <tenon/error.hpp>

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace tenon::os {

namespace fs = std::filesystem;

Watcher::Watcher() : descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    if (descriptor_ < 0) {
        throw Error(std::string("cannot watch files: ") + std::strerror(errno) +
                    ". Close other programs that do, or raise fs.inotify.max_user_instances.");
    }
}

Watcher::~Watcher() {
    close(descriptor_);
}

void Watcher::watch_tree(const fs::path& folder) {
    Files found;
    add_tree(folder, found);
}

void Watcher::watch_file(const fs::path& file) {
    single_files_.insert(file);
    add(file.parent_path());
}

Watcher::Folder* Watcher::add(const fs::path& folder) {
    const int id = inotify_add_watch(descriptor_, folder.c_str(),
                                     IN_CLOSE_WRITE | IN_MOVED_TO | IN_CREATE | IN_ONLYDIR);
    if ((id < 0 && errno == ENOSPC) || folders_.size() > max_folders) {
        throw Error("there are too many folders to watch, at " + folder.string() +
                    ". Give the game a folder of its own, with at most 10,000 in it, or raise "
                    "fs.inotify.max_user_watches.");
    }
    if (id < 0) {
        return nullptr;
    }
    // A folder that has been moved keeps its id.
    std::erase_if(folders_[id].paths, [&](const fs::path& known) {
        std::error_code gone;
        return !fs::equivalent(known, folder, gone);
    });
    folders_[id].paths.insert(folder);
    return &folders_[id];
}

void Watcher::add_tree(const fs::path& folder, Files& found) {
    std::error_code unreadable;
    const std::string name = folder.filename();
    const bool is_left_out = name.starts_with('.') || name == "build" ||
                             fs::exists(folder / "CMakeCache.txt", unreadable);
    const bool is_top = std::ranges::none_of(folders_, [](auto& f) { return f.second.in_tree; });
    Folder* added = is_top || !is_left_out ? add(folder) : nullptr;
    // A link may lead back to a folder above it.
    if (added == nullptr || (std::exchange(added->in_tree, true) && added->paths.size() > 1)) {
        return;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        if (entry.is_directory(unreadable)) {
            add_tree(entry.path(), found);
        } else {
            found.insert(entry.path());
        }
    }
}

Watcher::Files Watcher::take(std::chrono::milliseconds patience) {
    pollfd waiting{descriptor_, POLLIN, 0};
    poll(&waiting, 1, static_cast<int>(patience.count()));

    Files written;
    read_events(written);
    // No event tells that a folder has been removed while a library from it is loaded.
    for (const fs::path& file : single_files_) {
        const size_t known = folders_.size();
        if (add(file.parent_path()); folders_.size() != known) {
            std::ranges::copy_if(
                single_files_, std::inserter(written, written.end()),
                [&](auto& each) { return each.parent_path() == file.parent_path(); });
        }
    }
    return written;
}

void Watcher::read_events(Files& written) {
    alignas(inotify_event) std::array<char, 65536> buffer;
    const ssize_t size = read(descriptor_, buffer.data(), buffer.size());
    for (const char* at = buffer.data(); at - buffer.data() < size;) {
        const auto& event = *reinterpret_cast<const inotify_event*>(at);
        at += sizeof event + event.len;
        if ((event.mask & IN_Q_OVERFLOW) != 0) {
            written.insert(single_files_.begin(), single_files_.end());
        }
        if (event.len == 0 || !folders_.contains(event.wd)) {
            folders_.erase((event.mask & IN_IGNORED) != 0 ? event.wd : -1);
            continue;
        }
        const Folder folder = folders_[event.wd];
        const bool is_folder = (event.mask & IN_ISDIR) != 0;
        for (const fs::path& path : folder.paths) {
            const fs::path entry = path / static_cast<const char*>(event.name);
            if (is_folder && folder.in_tree) {
                add_tree(entry, written);
            } else if ((event.mask & IN_CREATE) == 0 &&
                       (folder.in_tree || single_files_.contains(entry))) {
                written.insert(entry);
            }
        }
    }
}

} // namespace tenon::os
