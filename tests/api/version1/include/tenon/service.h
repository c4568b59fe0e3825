/* Hooks for a plugin that works beside the game, such as audio or a network. */
#ifndef TENON_SERVICE_H
#define TENON_SERVICE_H

#include <tenon/plugin.h>

#define TENON_SERVICE_ID "tenon.service/1"

/* Services are called in the order they started. */
typedef struct tenon_service {
    uint32_t size;
    uint32_t reserved;

    /* Optional. What it posts reaches the game in the same tick. [game thread] */
    tenon_status (*before_tick)(tenon_instance* self, uint64_t tick);

    /* Optional. Follows the game's update. [game thread] */
    tenon_status (*after_tick)(tenon_instance* self, uint64_t tick);

    /* Optional. Under `--watch`, between ticks: a file in the game's folder has been written.
       `path` is absolute. After a failure the service keeps what it had, and the run goes on.
       [game thread] */
    tenon_status (*file_changed)(tenon_instance* self, const char* path);
} tenon_service;

#endif
