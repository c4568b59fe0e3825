/* Naming the fields of a struct, in C:

       static void rock_fields(void* state, const tenon_fields* keep) {
           struct rock* rock = state;
           TENON_KEEP(keep, rock, size);
           TENON_KEEP_ARRAY(keep, rock, position);
       } */
#ifndef TENON_KEEP_H
#define TENON_KEEP_H

#include <tenon/draw.h>
#include <tenon/fields.h>

#include <stddef.h>

#ifdef __cplusplus
extern "C" { /* Or g++ warns of the casts in C. */
#endif

/* A number, a bool, an enum or a handle from the canvas. Any other type does not compile. */
#define TENON_KEEP(keep, owner, member) \
    (keep)->visit(keep, #member, TENON_KIND_OF((owner)->member), &(owner)->member, 1)

/* An array of those. An array of `char` is text. */
#define TENON_KEEP_ARRAY(keep, owner, member) \
    (keep)->visit(keep, #member, TENON_KIND_OF(*(owner)->member), (owner)->member, \
                  TENON_COUNT_OF((owner)->member))

/* A struct, whose fields `function` shows. */
#define TENON_KEEP_STRUCT(keep, owner, member, function) \
    tenon_keep_struct(keep, #member, &(owner)->member, function)

/* An array of structs, of which the member `used` counts those in use. */
#define TENON_KEEP_LIST(keep, owner, member, used, function) \
    ((owner)->used = (__typeof__((owner)->used))tenon_keep_list( \
         keep, #member, (owner)->member, sizeof *(owner)->member, (size_t)(owner)->used, \
         TENON_COUNT_OF((owner)->member), function))

static inline void tenon_keep_struct(const tenon_fields* keep, const char* name, void* state,
                                     tenon_fields_function function) {
    if (keep->begin(keep, name, TENON_FIELD_GROUP)) {
        function(state, keep);
        keep->end(keep);
    }
}

/* Returns how many items are in use afterwards, which is at most `capacity`. */
static inline size_t tenon_keep_list(const tenon_fields* keep, const char* name, void* items,
                                     size_t item_size, size_t used, size_t capacity,
                                     tenon_fields_function function) {
    if (!keep->begin(keep, name, TENON_FIELD_LIST)) {
        return used;
    }
    size_t done = 0;
    for (; done < capacity && (keep->restoring ? keep->next_item(keep) != NULL : done < used);
         ++done) {
        tenon_keep_struct(keep, "", (char*)items + done * item_size, function);
    }
    keep->end(keep);
    return done;
}

#ifdef __cplusplus
}
#endif

/* What the macros above are made of. */
#define TENON_COUNT_OF(array) (uint32_t)(sizeof(array) / sizeof *(array))
#define TENON_IS(value, type) __builtin_types_compatible_p(__typeof__(value), type)
#define TENON_KIND_OR_0(v) \
    (TENON_IS(v, bool) * TENON_FIELD_BOOL + TENON_IS(v, char) * TENON_FIELD_CHAR + \
     TENON_IS(v, int8_t) * TENON_FIELD_INT8 + TENON_IS(v, uint8_t) * TENON_FIELD_UINT8 + \
     TENON_IS(v, int16_t) * TENON_FIELD_INT16 + TENON_IS(v, uint16_t) * TENON_FIELD_UINT16 + \
     TENON_IS(v, int32_t) * TENON_FIELD_INT32 + TENON_IS(v, uint32_t) * TENON_FIELD_UINT32 + \
     (TENON_IS(v, long) + TENON_IS(v, long long)) * TENON_FIELD_INT64 + \
     (TENON_IS(v, unsigned long) + TENON_IS(v, unsigned long long)) * TENON_FIELD_UINT64 + \
     TENON_IS(v, float) * TENON_FIELD_FLOAT + TENON_IS(v, double) * TENON_FIELD_DOUBLE + \
     TENON_IS(v, tenon_image) * TENON_FIELD_IMAGE + TENON_IS(v, tenon_font) * TENON_FIELD_FONT + \
     TENON_IS(v, tenon_mesh) * TENON_FIELD_MESH + TENON_IS(v, tenon_batch) * TENON_FIELD_BATCH)
#define TENON_KIND_OF(v) \
    (uint32_t)(TENON_KIND_OR_0(v) + 0 * sizeof(struct { \
                                        int this_type_needs_its_own_fields \
                                            : TENON_KIND_OR_0(v) > 0; \
                                    }))

#endif
