#include "core/events/journal.hpp"

#include "core/events/built_in.hpp"
#include "core/events/event_writer.hpp"
#include "core/events/fact.hpp"
#include "core/report.hpp"

#include <utility>

namespace tenon::host {

Journal::Journal(const std::string& trace, const std::string& recording) {
    if (!trace.empty()) {
        trace_.emplace(trace);
    }
    if (!recording.empty()) {
        recording_.emplace(recording);
    }
}

Journal::~Journal() {
    try {
        finish();
    } catch (const std::exception& error) {
        log(TENON_LOG_WARNING, error.what());
    }
}

void Journal::start(std::string_view header) {
    if (trace_) {
        trace_->flush();
    }
    if (recording_) {
        recording_->write(header);
        recording_->write(std::exchange(early_facts_, {}));
        recording_->flush();
    }
    started_ = true;
}

void Journal::begin_tick(uint64_t tick, const EventQueue& events) {
    ticks_ = tick + 1;
    posts_left_ = recording_ ? events.count(Origin::Game) : 0;
}

void Journal::write(const EventQueue::Entry& entry, const EventType& type) {
    if (entry.size < type.size) {
        return; // A new build has given its type another layout since.
    }
    if (trace_ && entry.type != KeyMeaning::type) {
        format_event(line_, ticks_ - 1, type, entry.event());
        trace_->write(line_);
    }
    if (recording_ && entry.origin == Origin::Game) {
        --posts_left_;
    } else if (recording_) {
        format_event(line_, ticks_ - 1, type, entry.event(), posts_left_);
        recording_->write(line_);
        recording_->flush();
    }
}

void Journal::end_tick() {
    if (trace_) {
        trace_->flush();
    }
}

void Journal::write_fact(uint64_t tick, std::string_view name, std::string_view bytes) {
    if (recording_ && !started_) {
        early_facts_ += format_fact(tick, name, bytes);
    } else if (recording_) {
        recording_->write(format_fact(tick, name, bytes));
        recording_->flush();
    }
}

void Journal::go_on_tracing() {
    if (trace_) {
        trace_->go_on_from(UINT64_MAX);
    }
}

void Journal::trace_aside(uint64_t tick, const tenon_event& event) {
    if (trace_) {
        format_event(line_, tick, find_built_in(event)->type, event);
        trace_->write(line_);
        trace_->flush();
    }
}

void Journal::fields(Fields& keep) {
    uint64_t recorded = recording_ ? recording_->size() : 0;
    keep("ticks", ticks_);
    keep("recorded", recorded);
    if (keep.restoring()) {
        started_ = true;
        if (recording_) {
            recording_->go_on_from(recorded);
        }
    }
}

void Journal::finish() {
    if (std::exchange(started_, false) && recording_) {
        format_event(line_, ticks_, {.name = "end"}, {});
        recording_->write(line_);
        recording_->flush();
    }
}

} // namespace tenon::host
