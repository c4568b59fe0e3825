/* What a service learns from outside and answers at once, such as a saved game. A recording holds
   such facts beside its events, so that a replay needs nothing from outside. */
#ifndef TENON_FACTS_H
#define TENON_FACTS_H

#include <tenon/host.h>

/* [game thread] */
typedef struct tenon_facts {
    uint32_t size;
    uint32_t reserved;

    /* Whether outside is out of bounds, as in a replay: touch no file of the player's, and open no
       socket. */
    bool (*replaying)(const tenon_host* host);

    /* Puts a fact in the recording, if there is one. */
    tenon_status (*record)(const tenon_host* host, const char* name, tenon_bytes bytes);

    /* In a replay, takes the next fact of this name that was recorded in this tick. Its data is
       null if there is none, and otherwise lives until the next call. */
    tenon_status (*recall)(const tenon_host* host, const char* name, tenon_bytes* bytes);
} tenon_facts;

#endif
