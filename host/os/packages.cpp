#include "os/packages.hpp"

#include "os/child.hpp"

#include <tenon/error.hpp>

#include <sstream>

namespace tenon::os {
namespace {

namespace fs = std::filesystem;

/// Each line of `text` that has a `separator`, as what is before it and what is after.
std::vector<std::pair<std::string, std::string>> split_lines(const std::string& text,
                                                             std::string_view separator) {
    std::vector<std::pair<std::string, std::string>> pairs;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines >> std::ws, line);) {
        if (const size_t at = line.find(separator); at != std::string::npos) {
            pairs.emplace_back(line.substr(0, at), line.substr(at + separator.size()));
        }
    }
    return pairs;
}

} // namespace

LibraryFiles locate_libraries(const fs::path& binary) {
    const ChildResult listed = run_program({"ldd", fs::absolute(binary)}, {});
    if (!listed.returned) {
        throw Error("ldd cannot list the libraries of " + binary.string() + ": " + listed.text +
                    "\n" + listed.output);
    }
    LibraryFiles files;
    for (const auto& [name, place] : split_lines(listed.output, " => ")) {
        if (const size_t address = place.rfind(" (0x"); address != std::string::npos) {
            files[name] = fs::canonical(place.substr(0, address));
        }
    }
    return files;
}

std::map<fs::path, Package> packages_of(const std::vector<fs::path>& files) {
    std::vector<std::string> search{"dpkg-query", "--search"};
    std::map<std::string, fs::path> wanted;
    for (const fs::path& file : files) {
        // dpkg may know a file in /usr/lib as being in /lib.
        wanted[search.emplace_back(file)] = file;
        wanted[search.emplace_back("/" / file.lexically_proximate("/usr"))] = file;
    }
    std::vector<std::string> show{"dpkg-query", "--show", "--showformat",
                                  "${Package}\t${source:Package}=${source:Version}\n"};
    std::map<fs::path, Package> packages;
    for (const auto& [owner, path] : split_lines(run_program(search, {}).output, ": ")) {
        if (const auto file = wanted.find(path); file != wanted.end()) {
            const std::string name = owner.substr(0, owner.find(':'));
            packages[file->second] = {name, "", fs::path("/usr/share/doc") / name / "copyright"};
            show.push_back(owner);
        }
    }
    for (const auto& [name, source] : split_lines(run_program(show, {}).output, "\t")) {
        for (auto& [file, package] : packages) {
            if (package.name == name) {
                package.source = source;
            }
        }
    }
    return packages;
}

} // namespace tenon::os
