#include "dev/build_command.hpp"

#include "os/child.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace tenon::host {
namespace {

/// Without what CMake, Make and Ninja say of their own progress, so that the compiler's words lead.
std::string without_chatter(const std::string& output) {
    constexpr std::array<std::string_view, 6> starts{"-- ",          "[",       "make", "gmake",
                                                     "ninja: build", "FAILED: "};
    std::string kept;
    std::istringstream lines(output);
    for (std::string line, previous; std::getline(lines, line); previous = line) {
        const bool is_the_command = previous.starts_with("FAILED: ");
        if (!is_the_command &&
            std::ranges::none_of(starts, [&](auto start) { return line.starts_with(start); })) {
            kept += line + "\n";
        }
    }
    return boost::trim_copy(kept.empty() ? output : kept);
}

} // namespace

std::optional<std::string> run_build(const std::string& command,
                                     const std::filesystem::path& folder,
                                     const std::stop_token& stop) {
    const os::ChildResult result = os::run_program({"sh", "-c", command}, {.stop = stop}, folder);
    if (result.returned) {
        return std::nullopt;
    }
    const std::string output = without_chatter(result.output);
    return fmt::format("game.build failed: {}\n{}", command, output.empty() ? result.text : output);
}

} // namespace tenon::host
