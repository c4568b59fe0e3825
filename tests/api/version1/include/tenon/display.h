/* What a game may ask of the window. */
#ifndef TENON_DISPLAY_H
#define TENON_DISPLAY_H

#include <tenon/host.h>

typedef uint8_t tenon_cursor;
enum {
    TENON_CURSOR_VISIBLE = 0,
    TENON_CURSOR_HIDDEN = 1,
    TENON_CURSOR_CAPTURED = 2 /* Hidden and held in place: the pointer only reports dx and dy. */
};

/* Requests take effect before the next tick, and their results arrive as events. Of two requests
   of one kind, the later wins. Text is UTF-8, and is copied. [any thread] */
typedef struct tenon_display {
    uint32_t size;
    uint32_t reserved;

    void (*set_title)(const tenon_host* host, const char* title);

    /* Each side is kept between 1 and TENON_MAX_WINDOW_SIDE. */
    void (*set_size)(const tenon_host* host, int32_t width, int32_t height);
    void (*set_vsync)(const tenon_host* host, bool on);
    void (*set_fullscreen)(const tenon_host* host, bool on);
    void (*set_cursor)(const tenon_host* host, tenon_cursor cursor);
    void (*set_clipboard)(const tenon_host* host, const char* text);

    /* Answered by TENON_EVENT_CLIPBOARD. */
    void (*request_clipboard)(const tenon_host* host);

    /* While on, the cursor is visible and free, whatever `set_cursor` has asked for: for menus. */
    void (*release_cursor)(const tenon_host* host, bool on);

    /* From the next callback on, the game draws and the pointer moves in a frame of this size,
       which is fitted into the window between black bars. With a side of 0 the frame is the window.
     */
    void (*set_logical_size)(const tenon_host* host, int32_t width, int32_t height);
} tenon_display;

#endif
