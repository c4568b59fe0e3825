/* Named fields as bytes, for a plugin that stores or sends them. Every later Tenon reads them. */
#ifndef TENON_ARCHIVE_H
#define TENON_ARCHIVE_H

#include <tenon/fields.h>
#include <tenon/host.h>

/* Something with fields. A game's own `fields` will do for the function. */
typedef struct tenon_state {
    tenon_status (*fields)(void* object, const tenon_fields* keep);
    void* object;
} tenon_state;

/* [game thread] */
typedef struct tenon_archive {
    uint32_t size;
    uint32_t reserved;

    /* The bytes live until the next call. */
    tenon_status (*store)(const tenon_host* host, const tenon_state* state, tenon_bytes* bytes);

    /* Damaged bytes fail before any field changes. */
    tenon_status (*restore)(const tenon_host* host, const tenon_state* state, tenon_bytes bytes);
} tenon_archive;

#endif
