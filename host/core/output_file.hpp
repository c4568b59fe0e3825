// A file that the user asked for, whose every failure is an error that names it.
#pragma once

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

private:
    [[noreturn]] void fail() const;
    void start();

    std::string path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

} // namespace tenon::host
