/* The ABI's version, and what lets code of different ages and languages share these headers.

   A struct that starts with `uint32_t size` grows at its end, and its maker sets that member to its
   sizeof. Every other struct is frozen. Members named `reserved` are zero. */
#ifndef TENON_VERSION_H
#define TENON_VERSION_H

#include <stddef.h>

/* A host runs plugins of its own major version, and of its own or an earlier minor version. */
#define TENON_ABI_MAJOR 1
#define TENON_ABI_MINOR 0

/* Whether a struct that another plugin made is new enough to have this member. */
#define TENON_HAS(sized, member) \
    ((sized)->size >= offsetof(__typeof__(*(sized)), member) + sizeof((sized)->member))

/* Starts a function that C++ can also call while it compiles. */
#ifdef __cplusplus
#define TENON_CONSTEXPR constexpr
#else
#define TENON_CONSTEXPR static inline
#endif

#endif
