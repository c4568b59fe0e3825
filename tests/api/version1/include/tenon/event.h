/* The envelope that carries input and bus events alike. */
#ifndef TENON_EVENT_H
#define TENON_EVENT_H

#include <tenon/bytes.h>
#include <tenon/version.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" { /* Or g++ warns of the casts in C. */
#endif

#define TENON_MAX_PAYLOAD (1U << 20U)

/* Skip types that you do not know. */
typedef struct tenon_event {
    uint32_t type; /* A TENON_EVENT_*, or a `tenon_event_id`. */
    uint32_t size; /* Of the payload, in bytes. */

    /* Plain bytes with no pointers, valid during the call that passes the event. Whoever keeps an
       event copies them. In a delivered event they are aligned to 8, and a zero byte follows. */
    const void* payload;
} tenon_event;

/* The id of the type with this name: its FNV-1a hash, with a top bit that no built-in type has. */
TENON_CONSTEXPR uint32_t tenon_event_id(tenon_chars name) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < name.size; ++i) {
        hash = (hash ^ (uint8_t)name.data[i]) * 16777619U;
    }
    return hash | 0x80000000U;
}

/* Whether `event` is of the type with this name: `tenon_event_is(event, TENON_NET_MESSAGE)`. */
static inline bool tenon_event_is(const tenon_event* event, const char* name) {
    return event->type == tenon_event_id(tenon_chars_of(name));
}

/* What follows the payload's struct, which has `head` bytes. */
static inline tenon_bytes tenon_event_tail(const tenon_event* event, size_t head) {
    const size_t start = head < event->size ? head : event->size;
    const tenon_bytes tail = {(const char*)event->payload + start, event->size - start};
    return tail;
}

#ifdef __cplusplus
}
#endif

#endif
