#include "disk.hpp"

#include <tenon/error.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

namespace tenon::storage {
namespace {

namespace fs = std::filesystem;

template <class Result> Result expect(Result result) {
    if (result < 0) {
        const bool is_full = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
        throw Error(std::strerror(errno) +
                    std::string(is_full ? ". Make room on the disk, and try again"
                                        : ". Check the folder and its permissions"));
    }
    return result;
}

class Descriptor {
public:
    Descriptor(const fs::path& file, int flags)
        : number(expect(open(file.c_str(), flags | O_CLOEXEC, 0666))) {}
    ~Descriptor() { close(number); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int number;
};

/// A new folder is on the disk only once its parent has been synced.
void make_folders(const fs::path& folder) {
    if (std::error_code unknown; !fs::exists(folder, unknown) && folder.has_relative_path()) {
        make_folders(folder.parent_path());
        expect(mkdir(folder.c_str(), 0700) == 0 || errno == EEXIST ? 0 : -1);
        expect(fsync(Descriptor(folder.parent_path(), O_RDONLY).number));
    }
}

void write_and_sync(const fs::path& file, std::string_view bytes) {
    const Descriptor out(file, O_WRONLY | O_CREAT | O_TRUNC);
    while (!bytes.empty()) {
        bytes.remove_prefix(
            static_cast<size_t>(expect(write(out.number, bytes.data(), bytes.size()))));
    }
    expect(fsync(out.number));
}

fs::path move_aside(const fs::path& file) {
    fs::path kept;
    for (int number = 1; kept.empty() || fs::exists(fs::symlink_status(kept)); ++number) {
        kept = file.string() + ".kept" + std::to_string(number);
    }
    expect(rename(file.c_str(), kept.c_str()));
    return kept;
}

} // namespace

std::optional<std::string> read_whole(const fs::path& file, size_t most) {
    struct stat status {};
    if (stat(file.c_str(), &status) != 0 && errno == ENOENT) {
        return std::nullopt;
    }
    const Descriptor in(file, O_RDONLY | O_NONBLOCK);
    expect(fstat(in.number, &status));
    std::string bytes(std::min(static_cast<size_t>(status.st_size), most), '\0');
    bytes.resize(static_cast<size_t>(expect(read(in.number, bytes.data(), bytes.size()))));
    return bytes;
}

fs::path replace_whole(const fs::path& file, std::string_view bytes, bool keep_old) {
    make_folders(file.parent_path());
    // With the lock, two runs of a game can share one name for what is being written, and so what a
    // killed one leaves behind does not pile up.
    const Descriptor folder(file.parent_path(), O_RDONLY);
    flock(folder.number, LOCK_EX);
    const fs::path unfinished = file.parent_path() / ".unfinished";
    try {
        write_and_sync(unfinished, bytes);
        fs::path kept = keep_old ? move_aside(file) : fs::path();
        expect(rename(unfinished.c_str(), file.c_str()));
        expect(fsync(folder.number));
        return kept;
    } catch (const Error&) {
        unlink(unfinished.c_str());
        throw;
    }
}

} // namespace tenon::storage
