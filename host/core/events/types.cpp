#include "core/events/types.hpp"

#include "core/events/built_in.hpp"
#include "core/report.hpp"

#include <tenon/envelope.hpp>

#include <span>
#include <utility>

namespace tenon::host {
namespace {

EventField copy_field(const tenon_event_type& type, const tenon_event_field& field) {
    const bool known = field.kind >= TENON_FIELD_BOOL && field.kind <= TENON_FIELD_DOUBLE;
    const uint64_t end = field.offset + uint64_t{field.count} * field_width(field.kind);
    if (field.name == nullptr || !known ||
        (field.count == 0 ? end != type.size : end > type.size)) {
        throw failure("a field of the event type \"{}\" is wrong. Give each a name, a "
                      "TENON_FIELD_* kind and a place inside the payload; a tail starts at `size`.",
                      type.name);
    }
    // A line of a trace has these members already.
    const std::string name = field.name;
    const bool taken = name == "tick" || name == "type" || name == "ahead";
    return {taken ? "_" + name : name, field.kind, field.offset, EventField::Presence::Optional,
            field.count};
}

EventType copy_type(const tenon_event_type& type) {
    if (type.name == nullptr || std::string_view(type.name).find('/') == std::string_view::npos) {
        throw failure("the event type \"{0}\" has no version. Name it like \"game.{0}/1\".",
                      type.name != nullptr ? type.name : "");
    }
    if (type.size > TENON_MAX_PAYLOAD) {
        throw failure("the event type \"{}\" has {} bytes, and the limit is 1 MiB. Send it in "
                      "parts.",
                      type.name, type.size);
    }
    EventType copy{event_id(type.name), type.name, type.size};
    for (const tenon_event_field& field : std::span(type.fields, type.field_count)) {
        copy.fields.push_back(copy_field(type, field));
        copy.has_tail |= field.count == 0;
    }
    if (copy.fields.empty() && type.size != 0) {
        copy.fields.push_back(
            {"bytes", TENON_FIELD_UINT8, 0, EventField::Presence::Required, type.size});
    }
    return copy;
}

} // namespace

EventTypes::EventTypes() {
    for (const BuiltIn& event : built_in_events()) {
        publish(types_.emplace_back(event.type));
    }
}

const EventType& EventTypes::define(const tenon_event_type& type, bool by_the_game) {
    return define(copy_type(type), by_the_game);
}

const EventType& EventTypes::define(EventType type, bool by_the_game) {
    const std::scoped_lock lock(mutex_);
    if (const EventType* earlier = find(type.id)) {
        if (earlier->name != type.name) {
            throw failure("the event types \"{}\" and \"{}\" happen to have one id. Rename either.",
                          earlier->name, type.name);
        }
        if (!by_the_game) {
            of_the_game_.erase(type.id);
        }
        if (open_.erase(type.id) != 0 && by_the_game &&
            (earlier->size != type.size || earlier->fields != type.fields)) {
            type.slot = revised_.emplace_back(earlier)->slot;
            return publish(revisions_.emplace_back(std::move(type)));
        }
        if (earlier->size != type.size || earlier->has_tail != type.has_tail) {
            throw failure("the event type \"{}\" is defined with {} bytes, and now with {}. Give "
                          "the new layout a new version.",
                          type.name, earlier->size, type.size);
        }
        return *earlier;
    }
    if (types_.size() + 1 == max_types) {
        throw failure("\"{}\" is one event type too many: the limit is {}.", type.name, max_types);
    }
    type.slot = static_cast<uint32_t>(types_.size() + 1);
    if (by_the_game) {
        of_the_game_.insert(type.id);
    }
    return publish(types_.emplace_back(std::move(type)));
}

const EventType& EventTypes::publish(const EventType& type) {
    for (size_t at = type.id;; ++at) {
        std::atomic<const EventType*>& place = table_[at % table_.size()];
        if (place.load() == nullptr || place.load()->id == type.id) {
            place.store(&type, std::memory_order_release);
            return type;
        }
    }
}

void EventTypes::open_to_revision() {
    const std::scoped_lock lock(mutex_);
    open_ = of_the_game_;
    revised_.clear();
}

void EventTypes::undo_revision() {
    const std::scoped_lock lock(mutex_);
    for (const EventType* type : std::exchange(revised_, {})) {
        publish(*type);
    }
}

bool EventTypes::is_open_to_revision(uint32_t id) const {
    const std::scoped_lock lock(mutex_);
    return open_.contains(id);
}

std::vector<std::string> EventTypes::names() const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> all;
    all.reserve(types_.size());
    for (const EventType& type : types_) {
        all.push_back(type.name);
    }
    return all;
}

} // namespace tenon::host
