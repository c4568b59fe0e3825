#include "os/memory_file.hpp"

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

namespace tenon::os {

MemoryFile::MemoryFile() : descriptor_(memfd_create("tenon", MFD_CLOEXEC)) {
    if (descriptor_ < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot make a file in memory");
    }
}

MemoryFile::~MemoryFile() {
    close(descriptor_);
}

std::string MemoryFile::read(size_t most) const {
    return part(0, std::min(size(), most));
}

std::string MemoryFile::tail(size_t most) const {
    const size_t whole = size();
    return part(whole - std::min(whole, most), std::min(whole, most));
}

void MemoryFile::replace(std::string_view bytes) const {
    if (pwrite(descriptor_, bytes.data(), bytes.size(), 0) != std::ssize(bytes) ||
        ftruncate(descriptor_, std::ssize(bytes)) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write a file in memory");
    }
}

size_t MemoryFile::size() const {
    struct stat status {};
    return fstat(descriptor_, &status) == 0 ? static_cast<size_t>(status.st_size) : 0;
}

std::string MemoryFile::part(size_t from, size_t count) const {
    std::string bytes(count, '\0');
    const ssize_t got = pread(descriptor_, bytes.data(), count, static_cast<off_t>(from));
    bytes.resize(static_cast<size_t>(std::max<ssize_t>(got, 0)));
    return bytes;
}

} // namespace tenon::os
