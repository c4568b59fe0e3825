// A file that the user asked for, whose every failure is an error that names it.
#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>

namespace tenon::host {

class OutputFile {
public:
    /// "-" is standard output. An existing file keeps its content until the first write, so that a
    /// run that fails to start destroys nothing.
    explicit OutputFile(std::string path);

    void write(std::string_view bytes);
    void flush();

    /// Of what has been written.
    [[nodiscard]] uint64_t size() const { return size_; }

    /// Keeps the file's first `bytes`, and writes after them. A pipe keeps all that it has had.
    void go_on_from(uint64_t bytes);

private:
    [[noreturn]] void fail() const;
    void start(const char* mode = "wbe");

    std::string path_;
    uint64_t size_ = 0;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

} // namespace tenon::host
