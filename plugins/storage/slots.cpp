#include "slots.hpp"

#include "disk.hpp"
#include "save_file.hpp"

#include <tenon/facts.h>

#include <fmt/format.h>

#include <set>
#include <sstream>
#include <utility>

namespace tenon::storage {
namespace {

namespace fs = std::filesystem;

constexpr size_t longest_name = 64;
constexpr std::string_view ending = ".save";

// The first byte of a fact.
constexpr char answered = '=';
constexpr char failed = '!';

/// Any text as the name of one file.
std::string encoded(std::string_view name) {
    std::string safe;
    for (const char byte : name) {
        const bool special = byte == '/' || byte == '%' || (byte == '.' && safe.empty()) ||
                             static_cast<uint8_t>(byte) < ' ';
        safe += special ? fmt::format("%{:02X}", byte) : std::string(1, byte);
    }
    return safe;
}

std::string decoded(std::string name) {
    for (size_t at = 0; (at = name.find('%', at)) != std::string::npos; ++at) {
        name.replace(at, 3, 1,
                     static_cast<char>(std::strtol(name.substr(at + 1, 2).c_str(), nullptr, 16)));
    }
    return name;
}

std::string question_of(const char* verb, tenon_place place, const std::string& name = "") {
    return fmt::format("{} {}/{}", verb, place == TENON_PLACE_SETTINGS ? "settings" : "saves",
                       encoded(name));
}

bool would_be_refused(const fs::path& file, uint32_t version) {
    const std::optional<std::string> bytes = read_whole(file, SaveFile::max_bytes);
    try {
        if (bytes) {
            SaveFile::read(*bytes, version);
        }
        return false;
    } catch (const Error&) {
        return true;
    }
}

fs::path root_of(tenon_place place) {
    const bool settings = place == TENON_PLACE_SETTINGS;
    const char* chosen = std::getenv(settings ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
    const char* home = std::getenv("HOME");
    if (chosen != nullptr && *chosen == '/') {
        return chosen;
    }
    if (home == nullptr || *home != '/') {
        throw Error("there is no home folder. Set HOME");
    }
    return fs::path(home) / (settings ? ".config" : ".local/share");
}

} // namespace

bool Slots::replaying() const {
    return host_.abi()->facts->replaying(host_.abi());
}

std::string Slots::whereabouts(const tenon_slot& slot) const try {
    return !replaying() ? "\n  its file is " + (root_of(slot.place) / short_path(slot)).string()
                        : "";
} catch (const Error&) {
    return "";
}

fs::path Slots::short_path(const tenon_slot& slot) const {
    const std::string_view name = slot.name != nullptr ? slot.name : "";
    if (name.empty() || name.size() > longest_name) {
        throw Error("a slot's name has from 1 to 64 bytes. Choose another");
    }
    return fs::path("tenon") / encoded(game_) / encoded(name).append(ending);
}

std::optional<std::string>
Slots::from_outside(const std::string& question,
                    const std::function<std::optional<std::string>()>& ask) {
    const tenon_host* host = host_.abi();
    std::string fact;
    if (tenon_bytes recalled{}; replaying()) {
        check(host->facts->recall(host, question.c_str(), &recalled));
        fact = std::string_view(recalled.data, recalled.size);
    } else {
        try {
            std::optional<std::string> answer = ask();
            fact = answer ? answered + std::move(*answer) : "";
        } catch (const std::exception& error) {
            fact = failed + std::string(error.what());
        }
    }
    if (fact.empty()) {
        return std::nullopt;
    }
    check(host->facts->record(host, question.c_str(), chars_of(fact)));
    return fact[0] == answered ? std::move(fact.erase(0, 1)) : throw Error(fact.substr(1));
}

std::string Slots::read(const tenon_slot& slot) {
    const fs::path file = short_path(slot);
    Known& known = known_[{slot.place, slot.name}];
    std::string now;
    auto news = from_outside(question_of("load", slot.place, slot.name), [&] {
        std::optional<std::string> bytes =
            read_whole(root_of(slot.place) / file, SaveFile::max_bytes);
        // Empty means no file, so an empty file is told as another damaged one.
        now = !bytes ? "" : bytes->empty() ? "?" : std::move(*bytes);
        const size_t hash = std::hash<std::string>()(now);
        return std::exchange(known.hash, hash) != hash ? std::optional(std::move(now))
                                                       : std::nullopt;
    });
    if (replaying()) {
        return news ? known.bytes = std::move(*news) : known.bytes;
    }
    return news ? std::move(*news) : std::move(now);
}

void Slots::write(const tenon_slot& slot, std::string bytes) {
    const fs::path path = short_path(slot);
    from_outside(question_of("save", slot.place, slot.name), [&] {
        const fs::path file = root_of(slot.place) / path;
        if (const fs::path kept = replace_whole(file, bytes, would_be_refused(file, slot.version));
            !kept.empty()) {
            host_.warn("the file that could not be loaded is now " + kept.string());
        }
        return std::nullopt;
    });
    known_[{slot.place, slot.name}] = {std::hash<std::string>()(bytes),
                                       replaying() ? std::move(bytes) : ""};
}

void Slots::erase(const tenon_slot& slot) {
    const fs::path path = short_path(slot);
    from_outside(question_of("erase", slot.place, slot.name), [&] {
        std::error_code error;
        fs::remove(root_of(slot.place) / path, error);
        if (error) {
            throw Error(error.message() + ". Check the folder and its permissions");
        }
        return std::nullopt;
    });
    known_.erase({slot.place, slot.name});
}

std::vector<std::string> Slots::names(tenon_place place) {
    const auto listed = from_outside(question_of("list", place), [&] {
        std::string lines;
        std::error_code absent;
        const fs::path folder = root_of(place) / short_path({"any", place, 0}).parent_path();
        for (const fs::path& file : fs::directory_iterator(folder, absent)) {
            lines += file.extension() == ending ? file.stem().string() + "\n" : "";
        }
        return lines;
    });
    std::set<std::string> all;
    std::istringstream lines(listed.value_or(""));
    for (std::string line; std::getline(lines, line);) {
        all.insert(decoded(line));
    }
    // A replay that was written by hand has only what it has saved itself.
    for (const auto& [key, known] : known_) {
        if (!listed && key.first == place && !known.bytes.empty()) {
            all.insert(key.second);
        }
    }
    return {all.begin(), all.end()};
}

} // namespace tenon::storage
