// The one queue that input and posts share, and the listeners to each type.
#pragma once

#include "core/events/queue.hpp"
#include "core/events/types.hpp"

#include <functional>

namespace tenon::host {

class Instance;

class Bus {
public:
    /// Of the posts that wait for one tick. Input may use as much again, so a flood cannot keep a
    /// key's release out.
    static constexpr size_t max_bytes = size_t{16} << 20U;

    Bus() = default;
    ~Bus();

    Bus(const Bus&) = delete;
    Bus& operator=(const Bus&) = delete;

    [[nodiscard]] EventTypes& types() { return types_; }

    /// Makes the caller the game thread, whose posts need no lock.
    void claim_thread() { game_thread_ = this_thread(); }

    /// Queues an event of a defined type, from any thread.
    tenon_status post(const tenon_event& event, Origin origin) {
        // Posts come in bursts of one type, and what held for the last holds for this one.
        if (is_local() && event.type == latest_.type && event.size == latest_.size &&
            local_.bytes() < max_bytes &&
            local_.push_small({latest_.type, latest_.size, event.payload}, latest_.slot, origin))
            [[likely]] {
            return tenon_ok();
        }
        return check_and_post(event, origin);
    }

    /// Queues a built-in event, from any thread.
    void post_input(const tenon_event& event) {
        enqueue(event, *types_.find(event.type), Origin::Input);
    }

    /// Queues a built-in event that the host itself tells of, and that a replay lets through.
    void announce(const tenon_event& event) {
        enqueue(event, *types_.find(event.type), Origin::Host);
    }

    // The rest is for the game thread.

    /// What the next `take` will give.
    const EventQueue& waiting();
    void discard(const std::function<bool(const EventQueue::Entry&)>& unwanted);

    /// Everything queued since the last call. Later posts wait for the next.
    EventQueue& take();

    /// Calls the event's listeners. Throws if one fails.
    void notify(const tenon_event& event, uint32_t slot) {
        if (!joining_.empty()) [[unlikely]] {
            admit();
        }
#pragma GCC unroll 4
        for (const Listener& listener : listeners_[slot]) {
            const tenon_status status = listener.call(listener.data, &event);
            if (status.code != TENON_OK) [[unlikely]] {
                fail(status, listener, event);
            }
        }
    }

    /// Takes the listener over, even if it throws.
    tenon_listener_id subscribe(uint32_t type, const tenon_listener& listener,
                                const Instance* owner);
    void unsubscribe(tenon_listener_id id);

    /// Releases them at once, so it must not be called from one of `owner`'s listeners.
    void unsubscribe_all(const Instance* owner);

private:
    struct Listener {
        decltype(tenon_listener::call) call; ///< `ended`, once it has.
        void* data;
        decltype(tenon_listener::release) release;
        tenon_listener_id id;
        const Instance* owner;
    };

    /// Unlike std::this_thread::get_id, this is no call into the C library.
    static const void* this_thread() {
        [[gnu::tls_model("initial-exec")]] static thread_local char marker = 0;
        return &marker;
    }

    /// Whether the caller may add to `local_` without a look at other threads' posts.
    [[nodiscard]] bool is_local() const {
        return this_thread() == game_thread_.load(std::memory_order_relaxed) &&
               !has_remote_.load(std::memory_order_acquire);
    }

    tenon_status check_and_post(const tenon_event& event, Origin origin);
    tenon_status enqueue(const tenon_event& event, const EventType& type, Origin origin);
    tenon_status append(EventQueue& queue, const tenon_event& event, const EventType& type,
                        Origin origin);
    tenon_status refuse(const EventType& type);
    void gather_remote();
    void admit();
    void sweep();
    [[noreturn]] void fail(tenon_status status, const Listener& listener,
                           const tenon_event& event) const;

    EventTypes types_;
    std::atomic<const void*> game_thread_ = this_thread();

    /// The game thread's last small post. Were the type beside the size, the compiler would compare
    /// both in one read, which has to wait for the poster's two writes.
    struct {
        uint32_t type = 0, slot = 0, size = UINT32_MAX;
    } latest_;

    EventQueue local_;
    EventQueue taken_;

    std::mutex remote_mutex_;
    EventQueue remote_; ///< From other threads. It joins `local_` before the game thread posts.
    std::atomic<bool> has_remote_ = false;
    std::atomic<bool> has_refused_ = false;

    // A listener may subscribe or unsubscribe, so neither moves these: new ones wait in `joining_`,
    // and ended ones stay until the next sweep.
    std::vector<std::vector<Listener>> listeners_{EventTypes::max_types};
    std::vector<Listener> joining_;
    std::vector<uint32_t> slots_to_sweep_;
    uint64_t subscriptions_ = 0;
};

} // namespace tenon::host
