/* A game module. This header brings all that a game in C needs. */
#ifndef TENON_GAME_H
#define TENON_GAME_H

#include <tenon/bus.h>
#include <tenon/controls.h>
#include <tenon/display.h>
#include <tenon/draw.h>
#include <tenon/keep.h>
#include <tenon/profile.h>

#define TENON_GAME_ID "tenon.game/1"

/* What every callback of a game is given, valid during the call. */
typedef struct tenon_context {
    uint32_t size;
    float dt;      /* The seconds between updates, which never change. */
    uint64_t tick; /* How many updates have finished. */

    const tenon_host* host;
    tenon_canvas* canvas;
    const tenon_input_state* input;
    tenon_window_size window;
    tenon_vec2 frame_size; /* In the units of drawing: the logical size, or the window's. */

    /* For `draw`: where the frame lies between the previous update (0) and the latest (1). */
    float alpha;
} tenon_context;

/* Every entry is optional. A failure ends the run. [game thread] */
typedef struct tenon_game {
    uint32_t size;
    uint32_t reserved;

    /* Comes first, for every instance of the module: load images and subscribe here. What the
       fields hold afterwards are their defaults. */
    tenon_status (*load)(tenon_instance* self, const tenon_context* context);

    /* Follows `load` when the state is new. */
    tenon_status (*init)(tenon_instance* self, const tenon_context* context);

    /* Comes in place of `init` after a reload, when `fields` has restored the state. */
    tenon_status (*resume)(tenon_instance* self, const tenon_context* context);

    /* Sees each event, before the tick's update. Setting `*handled` keeps a press from polled input
       and actions, and refuses a request to close. */
    tenon_status (*on_event)(tenon_instance* self, const tenon_context* context,
                             const tenon_event* event, bool* handled);

    tenon_status (*update)(tenon_instance* self, const tenon_context* context);

    /* Runs any number of times between updates, and changes no state. */
    tenon_status (*draw)(const tenon_instance* self, const tenon_context* context);

    /* Shows each field of the state to `keep`. */
    tenon_status (*fields)(tenon_instance* self, const tenon_fields* keep);

    /* Comes last, when a run ends without a failure, whoever ended it. */
    tenon_status (*shutdown)(tenon_instance* self, const tenon_context* context);
} tenon_game;

/* An action's strength in this tick, from 0 to 1. */
static inline float tenon_action_value(const tenon_context* context, const char* name) {
    return context->host->controls->action(context->host, name).value;
}

/* Two opposed actions, from -1 to 1. */
static inline float tenon_action_axis(const tenon_context* context, const char* negative,
                                      const char* positive) {
    return tenon_action_value(context, positive) - tenon_action_value(context, negative);
}

/* `state` is TENON_HELD, TENON_PRESSED or TENON_RELEASED. */
static inline bool tenon_action_is(const tenon_context* context, const char* name,
                                   tenon_switch state) {
    return (context->host->controls->action(context->host, name).state & state) != 0;
}

/* Exports a game in C whose state is a zeroed `state_type`:
   TENON_C_GAME(struct pong, .update = update, .draw = draw); */
#define TENON_C_GAME(state_type, ...) \
    static const tenon_game tenon_game_table = {.size = sizeof(tenon_game), __VA_ARGS__}; \
    static const tenon_interface tenon_game_interfaces[] = {{TENON_GAME_ID, &tenon_game_table}}; \
    TENON_C_PLUGIN(tenon_game_interfaces, .instance_size = sizeof(state_type))

#endif
