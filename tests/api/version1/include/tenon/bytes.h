/* Bytes and text that cross the ABI with their length. */
#ifndef TENON_BYTES_H
#define TENON_BYTES_H

#include <stddef.h>

/* A view: it owns nothing. `data` may be null if `size` is 0. */
typedef struct tenon_bytes {
    const char* data;
    size_t size;
} tenon_bytes;

/* Bytes that are UTF-8, and need not end in a zero. */
typedef tenon_bytes tenon_chars;

static inline tenon_chars tenon_chars_of(const char* text) {
    const tenon_chars chars = {text, __builtin_strlen(text)};
    return chars;
}

#endif
