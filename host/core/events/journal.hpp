// Writing events down as they reach the game: the trace, and the recording.
#pragma once

#include "core/events/queue.hpp"
#include "core/events/types.hpp"
#include "core/output_file.hpp"

#include <tenon/fields.hpp>

#include <optional>

namespace tenon::host {

class Journal {
public:
    /// An empty path leaves that file out. Throws if a file cannot be written.
    Journal(const std::string& trace, const std::string& recording);

    /// Ends the recording, even of a run that failed: its replay then fails in the same way.
    ~Journal();

    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    [[nodiscard]] bool is_open() const { return trace_ || recording_; }

    void start(std::string_view header);
    void begin_tick(uint64_t tick, const EventQueue& events);

    /// Before the game sees the event, so that one that crashes it is in the recording.
    void write(const EventQueue::Entry& entry, const EventType& type);

    void end_tick();

    /// One from before the start waits for the header.
    void write_fact(uint64_t tick, std::string_view name, std::string_view bytes);

    /// Adds to the trace that a crashed process began.
    void go_on_tracing();

    /// Traces a built-in event that there is no game to take.
    void trace_aside(uint64_t tick, const tenon_event& event);

    /// Where the recording stands. Restoring cuts it back to there, in this process or a later one.
    void fields(Fields& keep);

    /// Ends the recording, and throws if that fails.
    void finish();

private:
    std::optional<OutputFile> trace_;
    std::optional<OutputFile> recording_;
    bool started_ = false;
    uint64_t ticks_ = 0; ///< Begun so far.
    size_t posts_left_ = 0;
    std::string early_facts_;
    std::string line_;
};

} // namespace tenon::host
