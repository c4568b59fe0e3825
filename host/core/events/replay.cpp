#include "core/events/replay.hpp"

#include "core/events/event_reader.hpp"
#include "core/names.hpp"

#include <cerrno>
#include <fstream>

namespace tenon::host {
namespace {

using Json = nlohmann::json;

/// Room for the largest payload, written as a list of numbers.
constexpr std::streamsize longest_line = 8 << 20;

Error unknown_type(const std::string& name, const EventTypes& types) {
    std::vector<std::string> known = types.names();
    known.emplace_back("end");
    return failure("unknown event type \"{}\".{}", name, did_you_mean(name, known));
}

Error not_json(const Json::exception& error, std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        return failure("the file is UTF-16. Save it as UTF-8.");
    }
    const std::string_view reason = error.what();
    const size_t column = reason.find("column");
    return failure("{}.\n  Each line is one JSON object, in UTF-8, with \"straight quotes\".",
                   reason.substr(column != std::string_view::npos ? column : 0, 200));
}

} // namespace

Replay::Replay(const std::filesystem::path& file) : name_(file.string()) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream || std::filesystem::is_directory(file)) {
        throw failure("cannot read {}: {}. Name a file that --record wrote.", name_,
                      std::strerror(stream ? EISDIR : errno));
    }
    const EventTypes built_in;
    const auto buffer = std::make_unique_for_overwrite<std::array<char, longest_line>>();
    for (uint64_t number = 1; !stream.eof(); ++number) {
        if (stream.getline(buffer->data(), longest_line).fail() && !stream.eof()) {
            throw failure("{}:{}: the line is longer than 8 MiB. Give each event its own line.",
                          name_, number);
        }
        const std::string text(buffer->data(),
                               static_cast<size_t>(stream.gcount() - (stream.eof() ? 0 : 1)));
        try {
            read_line(text, number, built_in);
        } catch (const Json::parse_error& error) {
            if (!has_header_ || has_end_ || !stream.eof() || error.byte <= text.size()) {
                throw failure("{}:{}: {}", name_, number, not_json(error, text).what());
            }
            warn("{}:{}: the recording is cut short here, and plays up to the line before", name_,
                 number);
        } catch (const Json::exception& error) {
            throw failure("{}:{}: {}", name_, number, not_json(error, text).what());
        } catch (const Error& error) {
            throw failure("{}:{}: {}", name_, number, error.what());
        }
    }
    if (!has_header_) {
        throw failure("{}:1: the file is empty. Start it with {{\"tenon_replay\": 1}}.", name_);
    }
}

void Replay::read_line(const std::string& text, uint64_t number, const EventTypes& built_in) {
    // Zeros are what a file system leaves after a power cut.
    if (text.find_first_not_of(std::string_view(" \t\r\0\xEF\xBB\xBF", 7)) == std::string::npos) {
        return;
    }
    const Json line = Json::parse(text);
    if (!has_header_) {
        header_ = Header::read(line, fmt::format("{}:{}", name_, number));
        has_header_ = true;
        return;
    }
    if (has_end_) {
        throw failure("this line follows the \"end\" line. Move that one to the bottom.");
    }
    if (!line.contains("tick") || !line.contains("type") || !line["type"].is_string()) {
        throw failure(R"(a line needs a tick and a type, as in {{"tick": 9, "type": "end"}}.)");
    }
    const uint64_t tick = read_count("tick", line["tick"]);
    if (const uint64_t before = std::exchange(last_tick_, tick); tick < before) {
        throw failure("tick {} follows tick {}. Put the lines in order.", tick, before);
    }
    const auto& name = line["type"].get_ref<const std::string&>();
    has_end_ = same_name(name, "end");
    length_ = has_end_ ? tick : std::max(tick, tick + 1);
    const uint64_t ahead = line.contains("ahead") ? read_count("ahead", line["ahead"]) : 0;
    if (const EventType* type = built_in.find(name)) {
        lines_.push_back({tick, number, ahead, type->id, read_payload(*type, line)});
    } else if (name.find('/') != std::string::npos) {
        lines_.push_back({tick, number, ahead, 0, text});
    } else if (same_name(name, "fact")) {
        add(Fact::read(tick, line));
    } else if (!has_end_) {
        throw unknown_type(name, built_in);
    }
}

const EventQueue& Replay::merge(uint64_t tick, const EventQueue& live, const EventTypes& types) {
    merged_.clear();
    const auto play_until = [&](uint64_t posts_left) {
        for (; next_ < lines_.size() && lines_[next_].tick == tick &&
               lines_[next_].ahead >= posts_left;
             ++next_) {
            play(lines_[next_], types);
        }
    };
    size_t posts_left = live.count(Origin::Game);
    for (const EventQueue::Entry& entry : live) {
        if (entry.origin == Origin::Game) {
            play_until(posts_left--);
        }
        if (entry.origin == Origin::Game || entry.origin == Origin::Host) {
            merged_.push(entry);
        }
    }
    play_until(0);
    return merged_;
}

void Replay::add(Fact fact) {
    if (facts_.empty() || !facts_.back().goes_on) {
        facts_.push_back(std::move(fact));
    } else {
        facts_.back().bytes += fact.bytes;
        facts_.back().goes_on = fact.goes_on;
    }
}

const std::string* Replay::recall(uint64_t tick, std::string_view name) {
    for (const Fact& fact : std::ranges::equal_range(facts_, tick, {}, &Fact::tick)) {
        if (fact.name == name && recalled_.insert(&fact).second) {
            return &fact.bytes;
        }
    }
    return nullptr;
}

void Replay::seek(uint64_t tick) {
    recalled_.clear();
    next_ = static_cast<size_t>(std::ranges::lower_bound(lines_, tick, {}, &Line::tick) -
                                lines_.begin());
}

void Replay::play(const Line& line, const EventTypes& types) {
    if (line.type != 0) {
        merged_.push_input({line.type, static_cast<uint32_t>(line.data.size()), line.data.data()});
        return;
    }
    try {
        const Json json = Json::parse(line.data);
        const auto& name = json["type"].get_ref<const std::string&>();
        const EventType* type = types.find(name);
        if (type == nullptr) {
            throw unknown_type(name, types);
        }
        const std::string payload = read_payload(*type, json);
        merged_.push({type->id, static_cast<uint32_t>(payload.size()), payload.data()}, type->slot,
                     Origin::Service);
    } catch (const Error& error) {
        throw failure("{}:{}: {}", name_, line.number, error.what());
    }
}

} // namespace tenon::host
