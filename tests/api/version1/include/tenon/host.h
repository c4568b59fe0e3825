/* What the host offers to a plugin.

   Comments name one of two threads. The main thread runs windows, input sources and renderers.
   The game thread runs the game, the canvas and services. They may be the same thread.

   The host owns signals and the locale, whose LC_CTYPE is the player's and always UTF-8. */
#ifndef TENON_HOST_H
#define TENON_HOST_H

#include <tenon/bytes.h>
#include <tenon/setting.h>
#include <tenon/status.h>
#include <tenon/version.h>

/* A plugin's own data. Only that plugin knows its type. */
typedef void tenon_instance;

/* One interface of another plugin, and the instance to pass to its functions. That plugin may be
   older than the caller: see TENON_HAS. */
typedef struct tenon_peer {
    tenon_instance* instance;
    const void* table;
} tenon_peer;

enum { TENON_LOG_INFO = 0, TENON_LOG_WARNING = 1, TENON_LOG_ERROR = 2 };

/* Each instance gets its own. Functions run on the instance's thread unless they say otherwise,
   and copy the strings they are given. */
typedef struct tenon_host tenon_host;
struct tenon_host {
    uint32_t size;
    uint32_t reserved;
    void* context; /* The host's. */

    const struct tenon_bus* bus;           /* <tenon/bus.h> */
    const struct tenon_controls* controls; /* <tenon/controls.h> */
    const struct tenon_display* display;   /* <tenon/display.h> */
    const struct tenon_archive* archive;   /* <tenon/archive.h> */
    const struct tenon_facts* facts;       /* <tenon/facts.h> */

    const char* game;   /* The name of the game's module. */
    const char* assets; /* The absolute path of the game's assets folder. */
    uint64_t seed;      /* For all of a game's randomness, so that a run can be repeated. */

    /* Writes a line to standard error. `level` is a TENON_LOG_*. [any thread] */
    void (*log)(const tenon_host* host, uint32_t level, const char* message);

    /* Makes a status from a message that is not a literal. The copy lives until this thread's
       next failure. [any thread] */
    tenon_status (*failure)(const tenon_host* host, uint32_t code, const char* message);

    /* Reads `key` as a `value->type`: from [game.settings] for a game, and from its kind's section
       for any other plugin. A key with no value leaves `value` as it is. Nested values have keys
       such as "levels[2].name". Text lives until the instance is destroyed. */
    tenon_status (*setting)(const tenon_host* host, const char* key, tenon_setting_value* value);

    /* Finds an interface of the plugin that [backends] names for `kind`, and starts that plugin if
       nobody has yet. The peer outlives the caller. Renderers and input sources may require the
       window, and games and services may require services. */
    tenon_status (*require)(const tenon_host* host, const char* kind, const char* interface_id,
                            tenon_peer* peer);

    /* Ends the run in order, after the current tick. [any thread] */
    void (*quit)(const tenon_host* host);

    const struct tenon_profiler* profiler; /* <tenon/profile.h> */
};

#endif
