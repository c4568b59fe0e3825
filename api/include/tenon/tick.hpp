// What a game's callbacks are given.
#pragma once

#include <tenon/canvas.hpp>
#include <tenon/controls.hpp>
#include <tenon/game.h>
#include <tenon/host.hpp>
#include <tenon/value_fields.hpp>

namespace tenon {

/// The world outside the game, as of one tick. Keep only `host` and the resources beyond the call.
struct Tick : Resources {
    explicit Tick(const tenon_context& context)
        : Resources(context.canvas), dt(context.dt), number(context.tick),
          size(twin<Vec2>(context.frame_size)), scale(context.window.scale),
          input(context.host, context.input), host(context.host) {}

    float dt;        ///< The seconds between updates, which never change.
    uint64_t number; ///< How many updates have finished.
    Vec2 size;       ///< Of the frame: the logical size, or else the window's.
    float scale;     ///< The desktop's scale factor.
    Input input;
    Host host;
};

/// An event of any type, on its way through the game.
class Event {
public:
    Event(const tenon_event& envelope, const tenon_context& context)
        : envelope_(&envelope), context_(&context) {}

    /// Calls `handler(const E&)` if this is an E that nobody has handled. A handler that returns
    /// true has handled it.
    template <class E, class Handler> void dispatch(Handler&& handler) {
        if (handled || !is<E>()) {
            return;
        }
        if constexpr (std::is_void_v<std::invoke_result_t<Handler, const E&>>) {
            handler(unwrap<E>(*envelope_));
        } else {
            handled = handler(unwrap<E>(*envelope_));
        }
    }

    /// A shorter payload under the same name is not an E: reading it would overrun.
    template <class E> [[nodiscard]] bool is() const {
        return envelope_->type == type_of<E>() &&
               (!BusEvent<E> || envelope_->size >= payload_size<E>);
    }

    [[nodiscard]] const tenon_event& envelope() const { return *envelope_; }

    /// Another event, unhandled, in the same tick.
    [[nodiscard]] Event with(const tenon_event& other) const { return {other, *context_}; }

    /// The tick that the event opens. Its input does not include this event yet.
    [[nodiscard]] Tick tick() const { return Tick(*context_); }

    /// Keeps a press from polled input and actions, and refuses a request to close.
    bool handled = false;

private:
    const tenon_event* envelope_;
    const tenon_context* context_;
};

} // namespace tenon
