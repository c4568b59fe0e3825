/* A window. Its plugin also offers <tenon/input.h>, through which it reports all that happens. */
#ifndef TENON_WINDOW_H
#define TENON_WINDOW_H

#include <tenon/display.h>
#include <tenon/input_events.h>
#include <tenon/plugin.h>

#define TENON_WINDOW_ID "tenon.window/1"

enum {
    TENON_WINDOW_VISIBLE = 1,   /* It appears on a display. */
    TENON_WINDOW_CLIPBOARD = 2, /* `clipboard` and `set_clipboard` work. */
    TENON_WINDOW_CURSOR = 4     /* `set_cursor` works. */
};

typedef struct tenon_window_config {
    uint32_t size;
    bool fullscreen; /* At the desktop's resolution. */
    uint8_t reserved[3];
    int32_t width, height;
    const char* title;

    /* The interface that the renderer will draw through, such as TENON_GL_CONTEXT_ID. It is one
       that this plugin offers, or null when nothing will be drawn. */
    const char* graphics;
} tenon_window_config;

/* The host calls the plugin's `create`, then `open` once, `measure`, the input's `start` and
   `set_vsync`. Each frame it makes the game's requests, polls, renders and presents. The plugin's
   `destroy` closes the window, and follows a failed `open` too.

   A setter need not wait for the desktop: push TENON_EVENT_RESIZED whenever the size does change.
   One that cannot change an open window returns TENON_RESTART, and the host opens a new one. Text
   is UTF-8, and arguments are valid during the call. [main thread] */
typedef struct tenon_window {
    uint32_t size;
    uint32_t capabilities; /* TENON_WINDOW_* flags */

    /* Opens a resizable window. With no display, this or `create` fails with a message. */
    tenon_status (*open)(tenon_instance* self, const tenon_window_config* config);

    /* Gives the present size, and the display's frames a second, or 0 if that is unknown. */
    tenon_status (*measure)(tenon_instance* self, tenon_window_size* size, float* refresh_rate);

    /* Shows what the renderer has drawn. It is called even if there are no `graphics`. */
    tenon_status (*present)(tenon_instance* self);

    tenon_status (*set_title)(tenon_instance* self, const char* title);
    tenon_status (*set_size)(tenon_instance* self, int32_t width, int32_t height);
    tenon_status (*set_fullscreen)(tenon_instance* self, bool on);

    /* A wish: it is no failure if the driver will not. The host keeps the pace either way. */
    tenon_status (*set_vsync)(tenon_instance* self, bool on);

    /* Optional without TENON_WINDOW_CURSOR. Leaving capture puts the pointer back where it was. */
    tenon_status (*set_cursor)(tenon_instance* self, tenon_cursor cursor);

    /* Optional without TENON_WINDOW_CLIPBOARD. `clipboard` may wait briefly for the program that
       holds the text. `*text` is null or empty for none, and lives until the next call. */
    tenon_status (*clipboard)(tenon_instance* self, const char** text);
    tenon_status (*set_clipboard)(tenon_instance* self, const char* text);
} tenon_window;

#endif
