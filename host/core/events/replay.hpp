// A recording as it plays. Its start is read at once, so that a mistake in one written by hand is
// told before the run. The rest is read as it falls due, so that its length costs nothing.
#pragma once

#include "core/events/queue.hpp"
#include "core/events/replay_file.hpp"

namespace tenon::host {

/// Ticks must come in order. Any call may throw for a wrong line.
class Replay {
public:
    explicit Replay(const std::filesystem::path& file);

    [[nodiscard]] const Header& header() const { return file_.header(); }

    /// Whether it goes on into this tick.
    bool reaches(uint64_t tick);

    /// The events of `tick`: the recorded ones, among the game's own posts from `live` as they
    /// were.
    const EventQueue& merge(uint64_t tick, const EventQueue& live, const EventTypes& types);

    /// The next fact of this name in this tick, or null. It lives until the next call.
    const std::string* recall(uint64_t tick, std::string_view name);

    /// Goes on from this tick, which may be an earlier one.
    void seek(uint64_t tick);

private:
    void read_line();

    /// Reads all of this tick, and forgets what came before it.
    void advance_to(uint64_t tick);
    void play(const RecordedEvent& event, const EventTypes& types);

    ReplayFile file_;
    std::deque<RecordedEvent> events_;
    std::deque<Fact> facts_;
    std::string recalled_;
    EventQueue merged_;
};

} // namespace tenon::host
