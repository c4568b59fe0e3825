/* How every call across the ABI reports failure. */
#ifndef TENON_STATUS_H
#define TENON_STATUS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TENON_OK = 0,
    TENON_FAILED = 1,
    TENON_BAD_SETTING = 2,    /* The mistake is in tenon.toml or on the command line. */
    TENON_RESTART = 3,        /* From a window or renderer: destroy both and make them anew. */
    TENON_QUEUE_FULL = 4,     /* The event was not posted. */
    TENON_UNDEFINED_EVENT = 5 /* Nobody has defined the event's type. */
};

typedef struct tenon_status {
    uint32_t code; /* TENON_OK, or a reason. A code you do not know means TENON_FAILED. */
    uint32_t reserved;

    /* For a failure, its cause and its mend, in UTF-8. It is a literal or comes from
       `tenon_host.failure`, and lives until this thread's next failure. */
    const char* message;
} tenon_status;

static inline tenon_status tenon_ok(void) {
    const tenon_status status = {TENON_OK, 0, NULL};
    return status;
}

/* A failure whose message is a literal. */
static inline tenon_status tenon_fail(const char* literal) {
    const tenon_status status = {TENON_FAILED, 0, literal};
    return status;
}

#endif
