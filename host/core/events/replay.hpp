// A recording, read and checked whole before the run starts.
#pragma once

#include "core/events/fact.hpp"
#include "core/events/header.hpp"
#include "core/events/queue.hpp"
#include "core/events/types.hpp"

namespace tenon::host {

class Replay {
public:
    /// Throws for a wrong line, naming the file and the line.
    explicit Replay(const std::filesystem::path& file);

    [[nodiscard]] const Header& header() const { return header_; }

    /// How many ticks it lasts.
    [[nodiscard]] uint64_t length() const { return length_; }

    /// The events of `tick`: the recorded ones, among the game's own posts from `live` as they
    /// were. Ticks must come in order.
    const EventQueue& merge(uint64_t tick, const EventQueue& live, const EventTypes& types);

    /// The next fact of this name in this tick, or null. Ticks must come in order.
    const std::string* recall(uint64_t tick, std::string_view name);

    /// Goes on from this tick.
    void seek(uint64_t tick);

private:
    struct Line {
        uint64_t tick;
        uint64_t number;
        uint64_t ahead;   ///< How many of the game's own posts followed it in its tick.
        uint32_t type;    ///< 0 for a service's type, which is known only once the service runs.
        std::string data; ///< The payload, or for type 0 the whole line.
    };

    void read_line(const std::string& text, uint64_t number, const EventTypes& built_in);
    void add(Fact fact);
    void play(const Line& line, const EventTypes& types);

    std::string name_;
    Header header_;
    bool has_header_ = false;
    bool has_end_ = false;
    uint64_t length_ = 0;
    uint64_t last_tick_ = 0;
    std::deque<Line> lines_;
    size_t next_ = 0;
    std::vector<Fact> facts_;
    std::set<const Fact*> recalled_;
    EventQueue merged_;
};

} // namespace tenon::host
