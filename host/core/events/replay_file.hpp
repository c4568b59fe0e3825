// The lines of a recording, read and checked one at a time.
#pragma once

#include "core/events/fact.hpp"
#include "core/events/header.hpp"
#include "core/events/types.hpp"

#include <fstream>
#include <variant>

namespace tenon::host {

struct RecordedEvent {
    uint64_t tick;
    uint64_t line;
    uint64_t ahead;   ///< How many of the game's own posts followed it in its tick.
    uint32_t type;    ///< 0 for a service's type, which is known only once the service runs.
    std::string data; ///< The payload, or for type 0 the whole line.
};

/// Each failure names the file and the line.
class ReplayFile {
public:
    using Item = std::variant<std::monostate, RecordedEvent, Fact>;

    /// Reads the header.
    explicit ReplayFile(const std::filesystem::path& file);

    /// Nothing for a blank line, or for the last.
    Item next();

    /// For an event of a service's type: finds that, and gives it with the payload.
    [[nodiscard]] std::pair<const EventType*, std::string> resolve(const RecordedEvent& event,
                                                                   const EventTypes& types) const;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const Header& header() const { return *header_; }
    [[nodiscard]] uint64_t bytes_read() const { return bytes_read_; }

    /// Whether lines of this tick may still follow.
    [[nodiscard]] bool goes_on_in(uint64_t tick) const {
        return !stream_.eof() && (last_tick_ <= tick || has_end_);
    }

    /// In ticks, as far as it has been read.
    [[nodiscard]] uint64_t length() const { return length_; }

private:
    /// Room for the largest payload, written as a list of numbers.
    using Buffer = std::array<char, 8 << 20>;

    Item parse(std::string_view text);

    std::string name_;
    std::ifstream stream_;
    std::unique_ptr<Buffer> buffer_ = std::make_unique_for_overwrite<Buffer>();
    uint64_t line_ = 0;
    uint64_t bytes_read_ = 0;
    std::optional<Header> header_;
    bool has_end_ = false;
    uint64_t length_ = 0;
    uint64_t last_tick_ = 0;
};

} // namespace tenon::host
