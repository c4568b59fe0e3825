#include "core/events/bus.hpp"

#include "core/plugins/services.hpp"
#include "core/report.hpp"

#include <algorithm>
#include <utility>

namespace tenon::host {
namespace {

tenon_status ended(void* /*data*/, const tenon_event* /*event*/) {
    return tenon_ok();
}

/// An id gives its type's slot, and ids rise.
uint32_t slot_of(tenon_listener_id id) {
    return static_cast<uint32_t>(id % EventTypes::max_types);
}

} // namespace

Bus::~Bus() {
    unsubscribe_all(nullptr);
}

tenon_status Bus::check_and_post(const tenon_event& event, Origin origin) {
    const EventType* type = types_.find(event.type);
    const bool fits = type != nullptr &&
                      (type->has_tail ? event.size >= type->size && event.size <= TENON_MAX_PAYLOAD
                                      : event.size == type->size);
    if (type == nullptr || (!fits && types_.is_open_to_revision(type->id))) {
        return {TENON_UNDEFINED_EVENT, 0,
                "the event's type is not defined. Define it before posting."};
    }
    if (type->built_in()) {
        return tenon_fail("only input sources send built-in events. Define a type of your own.");
    }
    if (!fits) {
        return tenon_fail("the payload does not have its type's size, or is over 1 MiB. Give "
                          "each layout a name or version of its own.");
    }
    if (is_local() && EventQueue::is_small(event.size)) {
        latest_ = {event.type, type->slot, event.size};
    }
    return enqueue(event, *type, origin);
}

tenon_status Bus::append(EventQueue& queue, const tenon_event& event, const EventType& type,
                         Origin origin) {
    if (queue.bytes() >= (origin == Origin::Input ? 2 : 1) * max_bytes) {
        return refuse(type);
    }
    queue.push(event, type.slot, origin);
    return tenon_ok();
}

tenon_status Bus::enqueue(const tenon_event& event, const EventType& type, Origin origin) {
    if (this_thread() == game_thread_) {
        gather_remote();
        return append(local_, event, type, origin);
    }
    const std::scoped_lock lock(remote_mutex_);
    has_remote_.store(true, std::memory_order_release);
    return append(remote_, event, type, origin);
}

tenon_status Bus::refuse(const EventType& type) {
    if (!has_refused_.exchange(true)) {
        warn("the event queue is full: 16 MiB wait for one tick, so a post of \"{}\" failed, and "
             "more may. Look for a handler that posts more events than it is given.",
             type.name);
    }
    return {TENON_QUEUE_FULL, 0, "the event queue is full. Post fewer events in one tick."};
}

void Bus::gather_remote() {
    // A full queue leaves them where they are, and so refuses later posts from other threads too.
    if (has_remote_.load(std::memory_order_acquire) && local_.bytes() < 2 * max_bytes) {
        const std::scoped_lock lock(remote_mutex_);
        for (const EventQueue::Entry& entry : remote_) {
            local_.push(entry);
        }
        remote_.clear();
        has_remote_ = false;
    }
}

const EventQueue& Bus::waiting() {
    gather_remote();
    return local_;
}

void Bus::discard(const std::function<bool(const EventQueue::Entry&)>& unwanted) {
    EventQueue kept;
    for (const EventQueue::Entry& entry : waiting()) {
        if (!unwanted(entry)) {
            kept.push(entry);
        }
    }
    local_ = std::move(kept);
}

EventQueue& Bus::take() {
    admit();
    sweep();
    gather_remote();
    std::swap(local_, taken_);
    local_.clear();
    return taken_;
}

tenon_listener_id Bus::subscribe(uint32_t type, const tenon_listener& listener,
                                 const Instance* owner) {
    const EventType* known = types_.find(type);
    const bool wrong_thread = owner != nullptr && runs_on_main_thread(owner->kind());
    if (known == nullptr || listener.call == nullptr || wrong_thread) {
        if (listener.release != nullptr) {
            listener.release(listener.data);
        }
        throw failure("cannot subscribe to event type {}. A game or service may subscribe, with a "
                      "function to call, to a type that is built in or defined.",
                      type);
    }
    const tenon_listener_id id = ++subscriptions_ * EventTypes::max_types + known->slot;
    joining_.push_back({listener.call, listener.data, listener.release, id, owner});
    return id;
}

void Bus::unsubscribe(tenon_listener_id id) {
    for (std::vector<Listener>* listeners : {&listeners_[slot_of(id)], &joining_}) {
        const auto found = std::ranges::lower_bound(*listeners, id, {}, &Listener::id);
        if (found != listeners->end() && found->id == id) {
            found->call = ended;
            if (std::ranges::count(slots_to_sweep_, slot_of(id)) == 0) {
                slots_to_sweep_.push_back(slot_of(id));
            }
        }
    }
}

void Bus::unsubscribe_all(const Instance* owner) {
    const auto end_in = [&](std::vector<Listener>& listeners) {
        // NOLINTNEXTLINE(modernize-loop-convert): releasing a listener may add another.
        for (size_t i = 0, count = listeners.size(); i < count; ++i) {
            if (listeners[i].owner == owner) {
                unsubscribe(listeners[i].id);
                if (const auto release = std::exchange(listeners[i].release, nullptr)) {
                    release(listeners[i].data);
                }
            }
        }
    };
    std::ranges::for_each(listeners_, end_in);
    end_in(joining_);
}

void Bus::admit() {
    for (const Listener& listener : joining_) {
        listeners_[slot_of(listener.id)].push_back(listener);
    }
    joining_.clear();
}

void Bus::sweep() {
    const auto has_ended = [](const Listener& listener) { return listener.call == ended; };
    std::vector<Listener> gone;
    for (const uint32_t slot : slots_to_sweep_) {
        std::ranges::copy_if(listeners_[slot], std::back_inserter(gone), has_ended);
        std::erase_if(listeners_[slot], has_ended);
    }
    slots_to_sweep_.clear();
    // Last, because releasing one listener may end another.
    for (const Listener& listener : gone) {
        if (listener.release != nullptr) {
            listener.release(listener.data);
        }
    }
}

void Bus::fail(tenon_status status, const Listener& listener, const tenon_event& event) const {
    throw failure("{} failed to handle {}: {}",
                  listener.owner != nullptr ? listener.owner->library().name() : "a listener",
                  types_.find(event.type)->name,
                  status.message != nullptr ? status.message : "it gave no reason");
}

} // namespace tenon::host
