/* The bus: any plugin defines event types, posts them and listens to them. */
#ifndef TENON_BUS_H
#define TENON_BUS_H

#include <tenon/event.h>
#include <tenon/fields.h>
#include <tenon/host.h>

/* A member of a payload, so that traces and recordings can show it by name. */
typedef struct tenon_event_field {
    const char* name;
    uint32_t kind; /* TENON_FIELD_* */
    uint32_t offset;
    uint32_t count; /* 1, an array's length, or 0 for a tail: values from `size` to the end. */
    uint32_t reserved;
} tenon_event_field;

typedef struct tenon_event_type {
    const char* name;                /* With a version, such as "pong.scored/1". */
    const tenon_event_field* fields; /* With none, the payload is shown as bytes. */
    uint32_t field_count;
    uint32_t size; /* Of the payload, without its tail. */
} tenon_event_type;

typedef struct tenon_listener {
    /* A failure ends the run. [game thread] */
    tenon_status (*call)(void* data, const tenon_event* event);

    /* Optional. Called once, when the subscription has ended and `call` is not running. */
    void (*release)(void* data);
    void* data;
} tenon_listener;

typedef uint64_t tenon_listener_id;

/* Events are delivered at the start of the next tick, in the order posted: first to the type's
   listeners, oldest first, then to the game's `on_event`. A listener may call all of these. */
typedef struct tenon_bus {
    uint32_t size;
    uint32_t reserved;

    /* Copies `type` and gives its `tenon_event_id`. Everyone who uses a type may define it,
       but all must agree on its size. [any thread] */
    tenon_status (*define)(const tenon_host* host, const tenon_event_type* type, uint32_t* id);

    /* Copies an event of a defined type into the queue. [any thread] */
    tenon_status (*post)(const tenon_host* host, const tenon_event* event);

    /* Listens to a defined or built-in type, from the next event on, until `unsubscribe` or the end
       of the calling instance. `id` may be null. A failure releases the listener. [game thread] */
    tenon_status (*subscribe)(const tenon_host* host, uint32_t type, const tenon_listener* listener,
                              tenon_listener_id* id);

    /* The listener is not called again. An id that has ended is ignored. [game thread] */
    void (*unsubscribe)(const tenon_host* host, tenon_listener_id id);
} tenon_bus;

#endif
