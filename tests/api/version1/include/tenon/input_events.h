/* The built-in events and their payloads. The host fills in members marked "derived": an input
   source leaves them zero. */
#ifndef TENON_INPUT_EVENTS_H
#define TENON_INPUT_EVENTS_H

#include <tenon/buttons.h>
#include <tenon/event.h>
#include <tenon/keys.h>

#include <stdbool.h>

enum {
    TENON_EVENT_KEY_DOWN = 1,              /* tenon_key_event */
    TENON_EVENT_KEY_UP = 2,                /* tenon_key_event */
    TENON_EVENT_TEXT = 3,                  /* tenon_text_event */
    TENON_EVENT_KEY_MEANING = 4,           /* tenon_key_meaning_event; it stops at the host */
    TENON_EVENT_MOUSE_MOVE = 5,            /* tenon_mouse_move_event */
    TENON_EVENT_MOUSE_DOWN = 6,            /* tenon_mouse_button_event */
    TENON_EVENT_MOUSE_UP = 7,              /* tenon_mouse_button_event */
    TENON_EVENT_WHEEL = 8,                 /* tenon_wheel_event */
    TENON_EVENT_MOUSE_ENTER = 9,           /* no payload */
    TENON_EVENT_MOUSE_LEAVE = 10,          /* no payload */
    TENON_EVENT_GAMEPAD_CONNECTED = 11,    /* tenon_gamepad_event */
    TENON_EVENT_GAMEPAD_DISCONNECTED = 12, /* tenon_gamepad_event */
    TENON_EVENT_GAMEPAD_DOWN = 13,         /* tenon_gamepad_button_event */
    TENON_EVENT_GAMEPAD_UP = 14,           /* tenon_gamepad_button_event */
    TENON_EVENT_GAMEPAD_AXIS = 15,         /* tenon_gamepad_axis_event */
    TENON_EVENT_FOCUS_GAINED = 16,         /* no payload */
    TENON_EVENT_FOCUS_LOST = 17,           /* no payload */
    TENON_EVENT_RESIZED = 18,              /* tenon_window_size */
    TENON_EVENT_MINIMIZED = 19,            /* no payload */
    TENON_EVENT_RESTORED = 20,             /* no payload */
    TENON_EVENT_CLOSE_REQUESTED = 21,      /* no payload; handling it refuses to close */
    TENON_EVENT_FILE_DROPPED = 22,         /* the path's bytes */
    TENON_EVENT_CLIPBOARD = 23,            /* UTF-8: the answer to `request_clipboard` */
    /* From the host, under `--watch`. */
    TENON_EVENT_GAME_RELOADED = 24,   /* no payload */
    TENON_EVENT_RELOAD_FAILED = 25,   /* UTF-8: why a build, file or setting was not taken */
    TENON_EVENT_BACKEND_SWITCHED = 26 /* no payload */
};

typedef struct tenon_key_event {
    tenon_key key;
    bool repeat;     /* Derived: the key was already held. */
    tenon_mods mods; /* Derived: the modifiers after this event. */
} tenon_key_event;

/* One typed character, after the layout and dead keys. It follows the press that typed it. */
typedef struct tenon_text_event {
    uint32_t code_point;
} tenon_text_event;

/* What a key does in the player's layout. A source pushes one for each key in its first poll, and
   again when the layout changes. Until then the layout is US. */
typedef struct tenon_key_meaning_event {
    tenon_key key;
    tenon_mods mods; /* The modifier that holding it gives, if any. */
    uint8_t reserved[2];
    uint32_t code_point; /* What it types unshifted, or 0. */
} tenon_key_meaning_event;

/* Window coordinates: the origin is top left, and y grows downwards. A source gives the position,
   or while captured the distance, without the moves that it made itself. */
typedef struct tenon_mouse_move_event {
    float x, y;    /* Derived while captured, when they stand still. */
    float dx, dy;  /* Derived unless captured. */
    bool captured; /* The cursor is captured: see TENON_CURSOR_CAPTURED. */
    uint8_t reserved[3];
} tenon_mouse_move_event;

typedef struct tenon_mouse_button_event {
    tenon_mouse_button button;
    bool captured;
    uint8_t reserved[2];
    float x, y; /* Derived while captured. */
} tenon_mouse_button_event;

/* One notch is 1. Right and up are positive. */
typedef struct tenon_wheel_event {
    float dx, dy;
} tenon_wheel_event;

/* A source puts its own id for the device in `pad`. A game sees a slot below TENON_MAX_PADS. */
typedef struct tenon_gamepad_event {
    uint32_t pad;
} tenon_gamepad_event;

typedef struct tenon_gamepad_button_event {
    uint32_t pad;
    tenon_pad_button button;
    uint8_t reserved[3];
} tenon_gamepad_button_event;

typedef struct tenon_gamepad_axis_event {
    uint32_t pad;
    tenon_pad_axis axis;
    uint8_t reserved[3];
    float value;
} tenon_gamepad_axis_event;

#define TENON_MAX_WINDOW_SIDE 16384

typedef struct tenon_window_size {
    int32_t width, height;             /* In the units of drawing and of the pointer. */
    int32_t pixel_width, pixel_height; /* More than that on some dense displays. */
    float scale;                       /* The desktop's scale factor: 1 at 96 dots an inch. */
} tenon_window_size;

#endif
