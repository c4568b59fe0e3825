/* State, described as named fields. */
#ifndef TENON_FIELDS_H
#define TENON_FIELDS_H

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

/* A visitor, valid during the call that passes it. */
typedef struct tenon_fields tenon_fields;
struct tenon_fields {
    uint32_t size;
    uint32_t reserved;
    void* context; /* The visitor's. */

    /* Shows `count` values of a TENON_FIELD_* kind to the visitor, which may read or write them. */
    void (*visit)(const tenon_fields* fields, const char* name, uint32_t kind, void* values,
                  uint32_t count);
};

static inline void tenon_keep_int32(const tenon_fields* fields, const char* name, int32_t* value) {
    fields->visit(fields, name, TENON_FIELD_INT32, value, 1);
}

static inline void tenon_keep_float(const tenon_fields* fields, const char* name, float* value) {
    fields->visit(fields, name, TENON_FIELD_FLOAT, value, 1);
}

#endif
