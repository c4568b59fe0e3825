/* Polled input, and named actions. A press that the game's `on_event` handled shows in neither. */
#ifndef TENON_CONTROLS_H
#define TENON_CONTROLS_H

#include <tenon/host.h>
#include <tenon/input_events.h>

/* The state of a key, button or action. A tap inside one tick is pressed and released at once. */
typedef uint8_t tenon_switch;
enum { TENON_HELD = 1, TENON_PRESSED = 2, TENON_RELEASED = 4 };

typedef struct tenon_pad_state {
    float axes[TENON_AXIS_LIMIT]; /* Zero inside the dead zone, and rescaled outside it. */
    tenon_switch buttons[TENON_PAD_LIMIT];
    bool connected;
    uint8_t reserved[3];
} tenon_pad_state;

typedef struct tenon_input_state {
    uint32_t size;
    tenon_mods mods;
    bool focused, hovered, minimized;
    float pointer_x, pointer_y;
    float pointer_dx, pointer_dy; /* Summed over this tick. */
    float wheel_dx, wheel_dy;     /* Summed over this tick. */
    tenon_switch keys[TENON_KEY_LIMIT];
    tenon_switch mouse[TENON_MOUSE_LIMIT];
    tenon_pad_state pads[TENON_MAX_PADS];
} tenon_input_state;

typedef struct tenon_action {
    float value; /* From 0 to 1: the strongest of its bindings. A tap counts for its tick. */
    tenon_switch state;
    uint8_t reserved[3];
} tenon_action;

/* A binding is text, as in [actions]: "Space", "mouse:left", "pad:south" or "pad:left_x-".
   Returned strings live until the next call to this table. [game thread] */
typedef struct tenon_controls {
    uint32_t size;
    uint32_t reserved;

    /* An unknown name gives an idle action, and fails the tick with the nearest known name. */
    tenon_action (*action)(const tenon_host* host, const char* name);

    /* Replaces an action's bindings, or makes the action. After a failure nothing has changed. */
    tenon_status (*bind)(const tenon_host* host, const char* action, const char* const* bindings,
                         size_t count);

    /* One of an action's bindings, or null past the last. */
    const char* (*binding)(const tenon_host* host, const char* action, size_t index);

    /* The name of one of the actions that `bind` has changed, or null past the last. */
    const char* (*rebound)(const tenon_host* host, size_t index);

    /* Gives every action the bindings of tenon.toml again. */
    void (*reset_bindings)(const tenon_host* host);

    /* The binding that `event` presses, or null: for a screen that says "press a key". */
    const char* (*binding_for)(const tenon_host* host, const tenon_event* event);

    /* What is printed on a key in the player's layout, in UTF-8: "Z" for TENON_KEY_W on AZERTY. */
    const char* (*key_label)(const tenon_host* host, tenon_key key);
} tenon_controls;

#endif
