#include "core/events/replay_file.hpp"

#include "core/events/built_in.hpp"
#include "core/events/event_reader.hpp"
#include "core/names.hpp"

#include <tenon/envelope.hpp>
#include <tenon/plain_text.hpp>

#include <cerrno>

namespace tenon::host {
namespace {

using Json = nlohmann::json;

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
    return failure("{}.\n  Each line is one JSON object, in UTF-8, with \"straight quotes\", and "
                   "ends in LF or CRLF.",
                   plain_text(reason.substr(column != std::string_view::npos ? column : 0), 200));
}

} // namespace

ReplayFile::ReplayFile(const std::filesystem::path& file)
    : name_(file.string()), stream_(file, std::ios::binary) {
    if (!stream_ || std::filesystem::is_directory(file)) {
        throw failure("cannot read {}: {}. Name a file that --record wrote.", name_,
                      std::strerror(stream_ ? EISDIR : errno));
    }
    while (!header_ && !stream_.eof()) {
        next();
    }
    if (!header_) {
        throw failure("{}:1: the file is empty. Start it with {{\"tenon_replay\": 1}}.", name_);
    }
}

ReplayFile::Item ReplayFile::next() {
    ++line_;
    if (stream_.getline(buffer_->data(), std::ssize(*buffer_)).fail() && !stream_.eof()) {
        throw failure("{}:{}: the line is longer than 8 MiB. Give each event its own line.", name_,
                      line_);
    }
    bytes_read_ += static_cast<uint64_t>(stream_.gcount());
    const std::string_view text(buffer_->data(),
                                static_cast<size_t>(stream_.gcount() - (stream_.eof() ? 0 : 1)));
    try {
        return parse(text);
    } catch (const Json::parse_error& error) {
        if (!header_ || has_end_ || !stream_.eof() || error.byte <= text.size()) {
            throw failure("{}:{}: {}", name_, line_, not_json(error, text).what());
        }
        warn("{}:{}: the recording is cut short here, and plays up to the line before", name_,
             line_);
        return {};
    } catch (const Json::exception& error) {
        throw failure("{}:{}: {}", name_, line_, not_json(error, text).what());
    } catch (const Error& error) {
        throw failure("{}:{}: {}", name_, line_, error.what());
    }
}

ReplayFile::Item ReplayFile::parse(std::string_view text) {
    // Zeros are what a file system leaves after a power cut.
    if (text.find_first_not_of(std::string_view(" \t\r\0\xEF\xBB\xBF", 7)) == std::string::npos) {
        return {};
    }
    const Json line = Json::parse(text);
    if (!header_) {
        header_ = Header::read(line, fmt::format("{}:{}", name_, line_));
        return {};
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
    if (const EventType* type = find_built_in(name)) {
        return RecordedEvent{tick, line_, ahead, type->id, read_payload(*type, line)};
    }
    if (name.find('/') != std::string::npos) {
        return RecordedEvent{tick, line_, ahead, 0, std::string(text)};
    }
    if (same_name(name, "fact")) {
        return Fact::read(tick, line);
    }
    return has_end_ ? Item() : throw unknown_type(name, EventTypes());
}

std::pair<const EventType*, std::string> ReplayFile::resolve(const RecordedEvent& event,
                                                             const EventTypes& types) const try {
    const Json line = Json::parse(event.data);
    const auto& name = line["type"].get_ref<const std::string&>();
    const EventType* type = types.find(event_id(name));
    if (type == nullptr || type->name != name) {
        throw unknown_type(name, types);
    }
    return {type, read_payload(*type, line)};
} catch (const Error& error) {
    throw failure("{}:{}: {}", name_, event.line, error.what());
}

} // namespace tenon::host
