/* Consumes input in all three ways, from C, and prints what it sees. */

#include <tenon/game.h>

#include <stdio.h>

struct game {
    uint32_t fired; /* The id of an event type. */
    tenon_listener_id listener;
    const tenon_host* host;
};

static tenon_status on_fired(void* data, const tenon_event* event) {
    const struct game* game = data;
    printf("heard %d\n", *(const int32_t*)event->payload);
    game->host->bus->unsubscribe(game->host, game->listener);
    return tenon_ok();
}

static tenon_status load(tenon_instance* self, const tenon_context* context) {
    static const tenon_event_field field = {"tick", TENON_FIELD_INT32, 0, 1, 0};
    static const tenon_event_type type = {"test.fired/1", &field, 1, sizeof(int32_t)};
    struct game* game = self;
    const tenon_host* host = game->host = context->host;
    const tenon_listener listener = {.call = on_fired, .data = game};
    const tenon_status status = host->bus->define(host, &type, &game->fired);
    return status.code ? status
                       : host->bus->subscribe(host, game->fired, &listener, &game->listener);
}

static tenon_status on_event(tenon_instance* self, const tenon_context* context,
                             const tenon_event* event, bool* handled) {
    (void)self;
    if (event->type == TENON_EVENT_KEY_DOWN) {
        const tenon_key key = ((const tenon_key_event*)event->payload)->key;
        printf("down %s\n", context->host->controls->key_label(context->host, key));
        *handled = key == TENON_KEY_ENTER;
    }
    return tenon_ok();
}

static tenon_status update(tenon_instance* self, const tenon_context* context) {
    const struct game* game = self;
    const tenon_host* host = context->host;
    if (context->input->keys[TENON_KEY_SPACE] & TENON_RELEASED) {
        printf("released\n");
    }
    if (tenon_action_is(context, "fire", TENON_PRESSED)) {
        const int32_t tick = (int32_t)context->tick;
        const tenon_event event = {game->fired, sizeof tick, &tick};
        return host->bus->post(host, &event);
    }
    return tenon_ok();
}

TENON_C_GAME(struct game, .load = load, .on_event = on_event, .update = update);
