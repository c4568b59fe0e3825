#include "core/whole_file.hpp"

#include "core/output_file.hpp"
#include "core/report.hpp"

#include <cstring>
#include <fstream>
#include <sstream>

namespace tenon::host {

std::string contents_of(const std::filesystem::path& file) {
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw failure("cannot read {}: {}.", file.string(), std::strerror(errno));
    }
    std::ostringstream text;
    text << stream.rdbuf();
    return std::move(text).str();
}

void write_text(const std::filesystem::path& file, std::string_view text) {
    OutputFile output(file);
    output.write(text);
    output.flush();
}

} // namespace tenon::host
