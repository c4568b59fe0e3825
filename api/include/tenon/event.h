/* The envelope that carries input and bus events alike. */
#ifndef TENON_EVENT_H
#define TENON_EVENT_H

#include <stddef.h>
#include <stdint.h>

#define TENON_MAX_PAYLOAD (1U << 20U)

/* Skip types that you do not know. Frozen. */
typedef struct tenon_event {
    uint32_t type; /* A TENON_EVENT_*, or an id from `tenon_bus.define`. */
    uint32_t size; /* Of the payload, in bytes. */

    /* Plain bytes with no pointers, valid during the call that passes the event. Whoever keeps an
       event copies them. In a delivered event they are aligned to 8, and a zero byte follows. */
    const void* payload;
} tenon_event;

#endif
