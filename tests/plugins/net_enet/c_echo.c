/* A server in C that logs its address and each message, and sends the message back. */

#include <tenon/game.h>
#include <tenon/net.h>

static tenon_status load(tenon_instance* self, const tenon_context* context) {
    return context->host->require(context->host, "net", TENON_NET_ID, self);
}

static tenon_status init(tenon_instance* self, const tenon_context* context) {
    const tenon_peer* peer = self;
    const tenon_net* net = peer->table;
    (void)context;
    return net->listen(peer->instance, 8);
}

static tenon_status on_event(tenon_instance* self, const tenon_context* context,
                             const tenon_event* event, bool* handled) {
    const tenon_host* host = context->host;
    const tenon_peer* peer = self;
    const tenon_net* net = peer->table;
    if (tenon_event_is(event, TENON_NET_LISTENING)) {
        host->log(host, TENON_LOG_INFO, tenon_event_tail(event, sizeof(tenon_net_listening)).data);
    }
    *handled = tenon_event_is(event, TENON_NET_MESSAGE);
    if (*handled) {
        const tenon_net_message* message = event->payload;
        const tenon_bytes bytes = tenon_event_tail(event, sizeof *message);
        host->log(host, TENON_LOG_INFO, bytes.data);
        return net->send(peer->instance, message->link, bytes, TENON_NET_RELIABLE);
    }
    return tenon_ok();
}

TENON_C_GAME(tenon_peer, .load = load, .init = init, .on_event = on_event);
