/* A source of input events. The host merges all configured sources. */
#ifndef TENON_INPUT_H
#define TENON_INPUT_H

#include <tenon/input_events.h>
#include <tenon/plugin.h>

#define TENON_INPUT_ID "tenon.input/1"

/* The host drops events whose flag is missing. Focus, resizing and closing need none. */
enum {
    TENON_INPUT_KEYBOARD = 1,
    TENON_INPUT_MOUSE = 2,
    TENON_INPUT_GAMEPADS = 4,
    TENON_INPUT_GAMEPAD_DATABASE = 8, /* It knows more pads than Xbox and PlayStation ones. */
    TENON_INPUT_FILE_DROP = 16,
    TENON_INPUT_MINIMIZE = 32 /* Minimized and restored. */
};

/* Takes a source's events, on the main thread. */
typedef struct tenon_event_sink {
    void* context; /* The host's. */

    /* Copies the event. */
    void (*push)(void* context, const tenon_event* event);
} tenon_event_sink;

/* `tenon_push_event(sink, TENON_EVENT_KEY_DOWN, &key, sizeof key)`, or `NULL, 0` for no payload. */
static inline void tenon_push_event(const tenon_event_sink* sink, uint32_t type,
                                    const void* payload, uint32_t size) {
    const tenon_event event = {type, size, payload};
    sink->push(sink->context, &event);
}

/* A source translates, and removes its library's quirks. The host does the rest:
   - It marks a press of a held key as a repeat, so push each repeat as a press, with no release.
   - It works out the modifiers, and releases all that is held when the focus goes.
   - It drops control characters, and text that is typed under Control, left Alt or Meta.
   - It holds TENON_EVENT_MOUSE_LEAVE back until a drag ends.
   - It drops unknown keys and buttons, and whatever changes nothing. So a source may push a
     gamepad's whole state on every poll, or a size that has not changed. */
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
