/* State, described as named fields. <tenon/keep.h> has the calls that a game in C makes. */
#ifndef TENON_FIELDS_H
#define TENON_FIELDS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TENON_FIELD_BOOL = 1,
    TENON_FIELD_CHAR = 2, /* An array of these is UTF-8 text, ended by a zero or by the array. */
    TENON_FIELD_INT8 = 3,
    TENON_FIELD_INT16 = 4,
    TENON_FIELD_INT32 = 5,
    TENON_FIELD_INT64 = 6,
    TENON_FIELD_UINT8 = 7,
    TENON_FIELD_UINT16 = 8,
    TENON_FIELD_UINT32 = 9,
    TENON_FIELD_UINT64 = 10,
    TENON_FIELD_FLOAT = 11,
    TENON_FIELD_DOUBLE = 12,
    /* From 32 to 63 are the canvas's handles, of 32 bits each. They are stored as names. */
    TENON_FIELD_IMAGE = 32,
    TENON_FIELD_FONT = 33,
    TENON_FIELD_MESH = 34,
    TENON_FIELD_BATCH = 35
};

/* Fields that hold others. */
enum {
    TENON_FIELD_GROUP = 64, /* Fields, found by name. Those named "" go by their order. */
    TENON_FIELD_LIST = 65,  /* Groups, in order, each named after its type or "". */
    /* In a list, what a new item with this name holds. It comes before the first of them. */
    TENON_FIELD_DEFAULTS = 66
};

/* A visitor, valid during the call that passes it. One function shows a state's fields, whether
   they are being stored or restored. Restoring leaves a field alone if nothing is stored under its
   name. A reload also leaves it if it still had its default, so that an edited default shows.
   [game thread] */
typedef struct tenon_fields tenon_fields;
struct tenon_fields {
    uint32_t size;
    bool restoring;
    uint8_t reserved[3];
    void* context; /* The visitor's. */

    /* Shows `count` values of a TENON_FIELD_* kind. Stored numbers of another kind are converted.
     */
    void (*visit)(const tenon_fields* fields, const char* name, uint32_t kind, void* values,
                  uint32_t count);

    /* How many values the next `visit` of this name would restore, or else `count`. In a list that
       is being restored, how many items are left. */
    uint32_t (*count)(const tenon_fields* fields, const char* name, uint32_t count);

    /* Enters a group, a list or defaults. If it returns true, show the content and call `end`. */
    bool (*begin)(const tenon_fields* fields, const char* name, uint32_t kind);
    void (*end)(const tenon_fields* fields);

    /* While a list is restored: the name of the item that `begin` enters next, or null. */
    const char* (*next_item)(const tenon_fields* fields);
};

/* Shows the fields of whatever `state` points to. */
typedef void (*tenon_fields_function)(void* state, const tenon_fields* keep);

#endif
