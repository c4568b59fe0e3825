/* The same rounds as tenon.cpp, through the C ABI. */

#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): for clock_gettime. */

#include "rounds.h"

#include <tenon/game.h>

struct hit {
    uint32_t target, damage;
};

struct events {
    bench_rounds rounds;
    uint32_t hit_type;
};

static tenon_status add_damage(void* sum, const tenon_event* event) {
    const struct hit* hit = event->payload;
    *(uint64_t*)sum += hit->damage;
    return tenon_ok();
}

static tenon_status load(tenon_instance* self, const tenon_context* context) {
    struct events* game = self;
    const tenon_host* host = context->host;
    const tenon_event_type type = {.name = "bench.hit/1", .size = sizeof(struct hit)};
    tenon_setting_value listeners = {.type = TENON_SETTING_INTEGER, .integer = 1};
    tenon_status status = host->setting(host, "listeners", &listeners);
    if (status.code == TENON_OK) {
        status = host->bus->define(host, &type, &game->hit_type);
    }
    game->rounds.listeners = (int)listeners.integer;
    for (int i = 0; i < game->rounds.listeners && status.code == TENON_OK; ++i) {
        const tenon_listener listener = {.call = add_damage, .data = &game->rounds.sums[i]};
        status = host->bus->subscribe(host, game->hit_type, &listener, NULL);
    }
    return status;
}

static tenon_status update(tenon_instance* self, const tenon_context* context) {
    struct events* game = self;
    const tenon_host* host = context->host;
    if (!bench_next_round(&game->rounds)) {
        host->quit(host);
    }
    for (uint32_t i = 0; i < BENCH_BATCH; ++i) {
        const struct hit hit = {1, i};
        host->bus->post(host, &(tenon_event){game->hit_type, sizeof hit, &hit});
    }
    return tenon_ok();
}

TENON_C_GAME(struct events, .load = load, .update = update);
