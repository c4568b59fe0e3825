/* Saved games, settings and bindings: `host->require(host, "storage", TENON_STORAGE_ID, &peer)`. */
#ifndef TENON_STORAGE_H
#define TENON_STORAGE_H

#include <tenon/archive.h>

#define TENON_STORAGE_ID "tenon.storage/1"

typedef uint32_t tenon_place;
enum {
    TENON_PLACE_SAVES = 0,   /* Under XDG_DATA_HOME. */
    TENON_PLACE_SETTINGS = 1 /* Under XDG_CONFIG_HOME. */
};

typedef struct tenon_slot {
    const char* name; /* Any text of up to 64 bytes. */
    tenon_place place;
    uint32_t version; /* The game's own, of what the slot holds. */
} tenon_slot;

/* Each failure is logged too, and its message is fit to show to the player. A replay reads and
   writes no file, and gets the answers that the recorded run got. [game thread] */
typedef struct tenon_storage {
    uint32_t size;
    uint32_t reserved;

    /* When it returns, the slot is on the disk. If it fails or the process dies, the slot is as it
       was. A file there that `load` would refuse is first moved aside, and kept. */
    tenon_status (*save)(tenon_instance* self, const tenon_slot* slot, const tenon_state* state);

    /* An empty slot is no failure. `*version` is the one that was saved, and is set before the
       fields are. A damaged slot, or one of a later version, fails and changes no field. */
    tenon_status (*load)(tenon_instance* self, const tenon_slot* slot, const tenon_state* state,
                         bool* found, uint32_t* version);

    tenon_status (*erase)(tenon_instance* self, const tenon_slot* slot);

    /* The names of a place's slots, in order. They live until the next call. */
    tenon_status (*names)(tenon_instance* self, tenon_place place, const char* const** names,
                          size_t* count);

    /* Of the actions that the game has bound itself, in the settings' slot "bindings". */
    tenon_status (*save_bindings)(tenon_instance* self);
    tenon_status (*load_bindings)(tenon_instance* self);
} tenon_storage;

#endif
