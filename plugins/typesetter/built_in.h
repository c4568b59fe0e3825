/* The default fonts. They are part of the library, so a game looks the same on every machine. */
#ifndef TENON_TYPESETTER_BUILT_IN_H
#define TENON_TYPESETTER_BUILT_IN_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

extern const char built_in_sans[], built_in_monospace[];
extern const uint32_t built_in_sans_size, built_in_monospace_size;

#ifdef __cplusplus
}
#endif

#endif
