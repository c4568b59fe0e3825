#include "core/output_file.hpp"

#include "core/report.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>

namespace tenon::host {

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::file_status before = fs::symlink_status(path_, ignored);
    if (path_ == "-" || fs::is_other(fs::status(path_, ignored))) {
        start(); // A pipe or a device has nothing to lose, and must be opened only once.
        return;
    }
    // Learn now, and not after an hour's play, that the file cannot be written.
    if (!decltype(file_)(std::fopen(path_.c_str(), "ab"), std::fclose)) {
        fail();
    }
    if (!fs::exists(before)) {
        fs::remove(path_);
    }
}

void OutputFile::write(std::string_view bytes) {
    start();
    size_ += bytes.size();
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail();
    }
}

void OutputFile::flush() {
    start();
    if (std::fflush(file_.get()) != 0) {
        fail();
    }
}

void OutputFile::go_on_from(uint64_t bytes) {
    if (path_ != "-" && std::filesystem::is_regular_file(path_)) {
        file_.reset();
        size_ = std::min<uint64_t>(bytes, std::filesystem::file_size(path_));
        std::filesystem::resize_file(path_, size_);
        start("abe");
    }
}

void OutputFile::start(const char* mode) {
    if (!file_) {
        file_ = path_ == "-" ? decltype(file_)(stdout, std::fflush)
                             : decltype(file_)(std::fopen(path_.c_str(), mode), std::fclose);
    }
    if (!file_) {
        fail();
    }
}

void OutputFile::fail() const {
    throw failure("cannot write {}: {}. Name a file in a folder that exists and has room.",
                  path_ == "-" ? "to standard output" : path_, std::strerror(errno));
}

} // namespace tenon::host
