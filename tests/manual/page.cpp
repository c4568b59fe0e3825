#include "manual/page.hpp"

#include <algorithm>
#include <sstream>

namespace tenon::test {

std::vector<fs::path> pages() {
    std::vector<fs::path> found;
    for (const fs::path& folder : {source_folder, source_folder / "docs"}) {
        std::ranges::copy_if(fs::directory_iterator(folder), std::back_inserter(found),
                             [](const fs::path& file) { return file.extension() == ".md"; });
    }
    std::ranges::sort(found);
    return found;
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

std::vector<Block> blocks_of(const fs::path& page) {
    const std::vector<std::string> lines = lines_of(read_file(page));
    std::vector<Block> blocks;
    std::string heading;
    for (size_t at = 1; at < lines.size(); ++at) {
        if (lines[at].starts_with("## ")) {
            heading = lines[at].substr(3);
        } else if (lines[at].starts_with("```")) {
            Block& block = blocks.emplace_back();
            block.page = page;
            block.line = static_cast<int>(at) + 2;
            block.heading = heading;
            block.language = lines[at].substr(3);
            if (const std::string& above = lines[at - 1]; above.starts_with("<!-- ")) {
                std::istringstream comment(above.substr(5, above.rfind(" -->") - 5));
                std::getline(comment >> block.mark >> std::ws, block.argument);
            }
            while (lines.at(++at) != "```") {
                block.code += lines[at] + "\n";
            }
        }
    }
    return blocks;
}

} // namespace tenon::test
