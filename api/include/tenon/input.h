/* A source of input events. The host merges all configured sources. */
#ifndef TENON_INPUT_H
#define TENON_INPUT_H

#include <tenon/input_events.h>
#include <tenon/plugin.h>

#define TENON_INPUT_ID "tenon.input/1"

enum {
    TENON_INPUT_KEYBOARD = 1,
    TENON_INPUT_MOUSE = 2,
    TENON_INPUT_GAMEPADS = 4,
    TENON_INPUT_GAMEPAD_DATABASE = 8, /* It knows more pads than Xbox and PlayStation ones. */
    TENON_INPUT_FILE_DROP = 16,
    TENON_INPUT_MINIMIZE = 32
};

typedef struct tenon_event_sink {
    void* context;

    /* Copies the event. */
    void (*push)(void* context, const tenon_event* event);
} tenon_event_sink;

/* A source translates, and removes its library's quirks. The host does the rest: it tracks held
   keys, repeats, modifiers and focus, and drops whatever changes nothing. So a source may push a
   gamepad's whole state on every poll. */
typedef struct tenon_input {
    uint32_t size;
    uint32_t capabilities; /* TENON_INPUT_* flags */

    /* Optional. Comes once, before `poll` and after the window opens, with those of `capabilities`
       that the host will listen to. Leave other devices alone. [main thread] */
    tenon_status (*start)(tenon_instance* self, uint32_t wanted);

    /* Pushes each pending event to `sink`, oldest first, without blocking. The first poll announces
       the pads that are present. `sink` is valid only during the call. [main thread] */
    tenon_status (*poll)(tenon_instance* self, const tenon_event_sink* sink);
} tenon_input;

#endif
