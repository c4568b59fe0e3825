/* Links between games. A game finds it with `require`, under the kind "net".

   Requests are calls, and all that comes of them arrives as the events of <tenon/net_events.h>. A
   call fails only for a wrong argument, so what it returns is the same in a replay, where it does
   nothing. No socket opens before `listen`, `search` or `connect`. */
#ifndef TENON_NET_H
#define TENON_NET_H

#include <tenon/host.h>
#include <tenon/net_events.h>

#define TENON_NET_ID "tenon.net/1"

#define TENON_NET_MAX_LINKS 1024U
#define TENON_NET_MAX_RELIABLE 65536U    /* Bytes in a message, */
#define TENON_NET_MAX_UNRELIABLE 1200U   /* in one that must fit a datagram, */
#define TENON_NET_MAX_TRANSFER 67108864U /* in a transfer, */
#define TENON_NET_MAX_ADVERT 256U        /* in what a server says of itself, */
#define TENON_NET_MAX_REASON 200U        /* and in a reason, which is cut to fit. */

enum {
    TENON_NET_RELIABLE = 0,  /* It arrives once and in order, or else the link ends. */
    TENON_NET_UNRELIABLE = 1 /* It may be lost, and never follows a later one. */
};

/* Bytes are copied. Calls ignore a link that has ended. [game thread] */
typedef struct tenon_net {
    uint32_t size;
    uint32_t reserved;

    /* Accepts up to `max_links` at the settings net.address and net.port. It is answered by
       "listening" or "listen_failed". */
    tenon_status (*listen)(tenon_instance* self, uint32_t max_links);

    /* Disconnects every link that was accepted, and ends the advert. */
    tenon_status (*stop_listening)(tenon_instance* self, tenon_chars reason);

    /* While listening, answers searches with `advert`. An empty one hides the server again. */
    tenon_status (*advertise)(tenon_instance* self, tenon_bytes advert);

    /* Looks for this game's servers on the local network, in place of any search under way. It is
       answered by a "found" for each, and then by "search_ended". */
    tenon_status (*search)(tenon_instance* self);

    /* `address` is "HOST" or "HOST:PORT". It is answered by "connected", or by "disconnected" if
       the address is wrong or nobody answers. */
    tenon_status (*connect)(tenon_instance* self, tenon_chars address, tenon_link* link);

    /* The other end gets the reliable messages sent so far, and then the reason, if they can
       arrive within three seconds. Unfinished transfers are given up, and so is a link that has
       not connected. Both ends get "disconnected". */
    tenon_status (*disconnect)(tenon_instance* self, tenon_link link, tenon_chars reason);

    /* `delivery` is TENON_NET_RELIABLE or TENON_NET_UNRELIABLE. It leaves at the end of the tick.
       Before "connected", a reliable message waits and an unreliable one is lost. */
    tenon_status (*send)(tenon_instance* self, tenon_link link, tenon_bytes message,
                         uint32_t delivery);

    /* Sends something large, after the link's earlier transfers. Messages may overtake it. The
       other end gets it as "piece" events, and this end gets "progress". */
    tenon_status (*transfer)(tenon_instance* self, tenon_link link, tenon_bytes bytes);
} tenon_net;

#endif
