#include "core/events/replay.hpp"

namespace tenon::host {
namespace {

constexpr uint64_t bytes_read_at_once = 256 << 10;

} // namespace

Replay::Replay(const std::filesystem::path& file) : file_(file) {
    while (file_.bytes_read() < bytes_read_at_once && file_.goes_on_in(UINT64_MAX)) {
        read_line();
    }
}

void Replay::read_line() {
    ReplayFile::Item item = file_.next();
    Fact* const fact = std::get_if<Fact>(&item);
    if (auto* event = std::get_if<RecordedEvent>(&item)) {
        events_.push_back(std::move(*event));
    } else if (fact != nullptr && !facts_.empty() && facts_.back().goes_on) {
        facts_.back().bytes += fact->bytes;
        facts_.back().goes_on = fact->goes_on;
    } else if (fact != nullptr) {
        facts_.push_back(std::move(*fact));
    }
}

void Replay::advance_to(uint64_t tick) {
    const auto forget = [&](auto& items) {
        while (!items.empty() && items.front().tick < tick) {
            items.pop_front();
        }
    };
    while (true) {
        forget(events_);
        forget(facts_);
        if (!file_.goes_on_in(tick)) {
            return;
        }
        read_line();
    }
}

bool Replay::reaches(uint64_t tick) {
    advance_to(tick);
    return tick < file_.length();
}

const EventQueue& Replay::merge(uint64_t tick, const EventQueue& live, const EventTypes& types) {
    advance_to(tick);
    merged_.clear();
    const auto play_until = [&](uint64_t posts_left) {
        while (!events_.empty() && events_[0].tick == tick && events_[0].ahead >= posts_left) {
            play(events_[0], types);
            events_.pop_front();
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

const std::string* Replay::recall(uint64_t tick, std::string_view name) {
    advance_to(tick);
    for (auto fact = facts_.begin(); fact != facts_.end() && fact->tick == tick; ++fact) {
        if (fact->name == name) {
            recalled_ = std::move(fact->bytes);
            facts_.erase(fact);
            return &recalled_;
        }
    }
    return nullptr;
}

void Replay::seek(uint64_t tick) {
    *this = Replay(file_.name());
    advance_to(tick);
}

void Replay::play(const RecordedEvent& event, const EventTypes& types) {
    if (event.type != 0) {
        merged_.push_input(
            {event.type, static_cast<uint32_t>(event.data.size()), event.data.data()});
        return;
    }
    const auto [type, payload] = file_.resolve(event, types);
    merged_.push({type->id, static_cast<uint32_t>(payload.size()), payload.data()}, type->slot,
                 Origin::Service);
}

} // namespace tenon::host
