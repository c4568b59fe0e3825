// An input source as a class. <tenon/input.h> has the rules.
#pragma once

#include <tenon/input.h>
#include <tenon/plugin.hpp>

namespace tenon {

/// Takes a source's events during one poll.
class Sink {
public:
    explicit Sink(const tenon_event_sink* sink) : sink_(sink) {}

    template <class E> void push(const E& event) const {
        const tenon_event envelope = wrap(event);
        sink_->push(sink_->context, &envelope);
    }

    /// Pushes a `Down` or an `Up` with these members, for libraries that report both alike.
    template <class Down, class Up, class... Members>
    void push_either(bool down, Members... members) const {
        if (down) {
            push(Down{members...});
        } else {
            push(Up{members...});
        }
    }

private:
    const tenon_event_sink* sink_;
};

/// For a class with `input_capabilities`, `poll(Sink)` and, if it likes, `start(uint32_t wanted)`.
template <class T> struct AsInput {
    static constexpr const char* id = TENON_INPUT_ID;

    static tenon_status start(tenon_instance* self, [[maybe_unused]] uint32_t wanted) {
        return enter<T>(self, [&]([[maybe_unused]] T& source) {
            if constexpr (requires { source.start(wanted); }) {
                source.start(wanted);
            }
        });
    }

    static tenon_status poll(tenon_instance* self, const tenon_event_sink* sink) {
        return enter<T>(self, [&](T& source) { source.poll(Sink(sink)); });
    }

    static constexpr tenon_input table{sizeof(tenon_input), T::input_capabilities, start, poll};
};

} // namespace tenon
