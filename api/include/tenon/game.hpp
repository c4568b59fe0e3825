// A game as a class. This header brings all that a game in C++ needs.
#pragma once

#include <tenon/plugin.hpp>
#include <tenon/tick.hpp>

namespace tenon {

/// Override what you need, and export the class with TENON_GAME. An exception ends the run.
struct Game {
    virtual ~Game() = default;

    /// Comes first, for every instance of the module: load images and subscribe here.
    virtual void load(Tick& /*tick*/) {}

    /// Follows `load` when the state is new.
    virtual void init(Tick& /*tick*/) {}

    /// Comes in place of `init` after a reload, when the fields have been restored.
    virtual void resume(Tick& /*tick*/) {}

    /// Sees each event, before the tick's update.
    virtual void on_event(Event& /*event*/) {}

    virtual void update(Tick& /*tick*/) {}

    /// Runs any number of times between updates.
    virtual void draw(Canvas& /*canvas*/) const {}

    /// Names each field of the state, so that it outlives a reload.
    virtual void fields(Fields& /*keep*/) {}

    /// Comes last, when a run ends without a failure, whoever ended it.
    virtual void shutdown(Tick& /*tick*/) {}
};

template <class T> struct AsGame {
    static constexpr const char* id = TENON_GAME_ID;

    template <void (Game::*Step)(Tick&)>
    static tenon_status step(tenon_instance* self, const tenon_context* context) {
        Tick tick(*context);
        return enter<T>(self, [&](Game& game) { (game.*Step)(tick); });
    }

    static tenon_status on_event(tenon_instance* self, const tenon_context* context,
                                 const tenon_event* envelope, bool* handled) {
        return enter<T>(self, [&](Game& game) {
            Event event(*envelope, *context);
            game.on_event(event);
            *handled = event.handled;
        });
    }

    /// A game that keeps Game's own `on_event` need not be called for each event.
    static constexpr bool ignores_events =
        requires { requires std::is_same_v<decltype(&T::on_event), decltype(&Game::on_event)>; };

    static tenon_status draw(const tenon_instance* self, const tenon_context* context) {
        const auto& instance = *static_cast<const Instance<T>*>(self);
        Canvas canvas(context->canvas, Tick(*context).size, context->alpha);
        return guard(instance.host,
                     [&] { static_cast<const Game&>(instance.object).draw(canvas); });
    }

    static tenon_status fields(tenon_instance* self, const tenon_fields* visitor) {
        Fields keep(visitor);
        return enter<T>(self, [&](Game& game) { game.fields(keep); });
    }

    static constexpr tenon_game table{
        .size = sizeof(tenon_game),
        .reserved = 0,
        .load = step<&Game::load>,
        .init = step<&Game::init>,
        .resume = step<&Game::resume>,
        .on_event = ignores_events ? nullptr : on_event,
        .update = step<&Game::update>,
        .draw = draw,
        .fields = fields,
        .shutdown = step<&Game::shutdown>,
    };
};

} // namespace tenon

#define TENON_GAME(...) TENON_PLUGIN(__VA_ARGS__, tenon::AsGame)
