/* Zones: named stretches of time, which `tenon run --profile` writes beside the loop's own. */
#ifndef TENON_PROFILE_H
#define TENON_PROFILE_H

#include <stddef.h>
#include <stdint.h>

/* The host and the canvas each point to it, or hold null if the run is not profiled. [any thread]
 */
typedef struct tenon_profiler tenon_profiler;
struct tenon_profiler {
    uint32_t size;
    uint32_t reserved;
    void* context; /* The host's. */

    /* A mark that only `record` can read. */
    uint64_t (*mark)(const tenon_profiler* profiler);

    /* Adds a zone on this thread, from `start` until now. It copies `name`. */
    void (*record)(const tenon_profiler* profiler, const char* name, uint64_t start);
};

typedef struct tenon_zone {
    const tenon_profiler* profiler;
    const char* name;
    uint64_t start;
} tenon_zone;

/* `name` must live until the zone ends. */
static inline tenon_zone tenon_begin_zone(const tenon_profiler* profiler, const char* name) {
    const tenon_zone zone = {profiler, name, profiler ? profiler->mark(profiler) : 0};
    return zone;
}

static inline void tenon_end_zone(tenon_zone zone) {
    if (zone.profiler) {
        zone.profiler->record(zone.profiler, zone.name, zone.start);
    }
}

#endif
