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
} tenon_service;

#endif
