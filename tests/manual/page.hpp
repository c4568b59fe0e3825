// The code blocks of the manual. CONTRIBUTING.md says how each kind is tested.
#pragma once

#include "support/scratch.hpp"

#include <vector>

namespace tenon::test {

struct Block {
    fs::path page;
    int line = 0; ///< Of its first line of code.
    std::string heading;
    std::string language;
    std::string code;

    /// The two parts of a `<!-- MARK ARGUMENT -->` on the line before it.
    std::string mark;
    std::string argument;

    [[nodiscard]] std::string place() const { return page.string() + ":" + std::to_string(line); }
};

/// Those in docs/, and at the top of the source.
std::vector<fs::path> pages();

std::vector<std::string> lines_of(const std::string& text);
std::vector<Block> blocks_of(const fs::path& page);

} // namespace tenon::test
