/* The events of <tenon/net.h>. A payload is its struct and then a `tenon_event_tail`. A tail
   that is text is plain UTF-8, fit to show to the player. */
#ifndef TENON_NET_EVENTS_H
#define TENON_NET_EVENTS_H

#include <tenon/bus.h>

/* One connection. It is never 0, and never used again in a run. Those from 0xFFFF0000 up are left
   to games, for links of their own making. */
typedef uint32_t tenon_link;

/* The tail is the address, as "HOST:PORT". */
#define TENON_NET_LISTENING "tenon.net.listening/1"
typedef struct tenon_net_listening {
    uint32_t port;
} tenon_net_listening;

/* The tail is the cause and its mend. */
#define TENON_NET_LISTEN_FAILED "tenon.net.listen_failed/1"
typedef struct tenon_net_listen_failed {
    uint32_t port;
} tenon_net_listen_failed;

enum { TENON_NET_OUTGOING = 0, TENON_NET_INCOMING = 1 };

/* The tail is the other end's address. */
#define TENON_NET_CONNECTED "tenon.net.connected/1"
typedef struct tenon_net_connected {
    tenon_link link;
    uint32_t direction;
} tenon_net_connected;

enum {
    TENON_NET_CLOSED_HERE = 0,  /* This game asked for it. */
    TENON_NET_CLOSED_THERE = 1, /* The other end did, or refused the link. The reason is its own. */
    TENON_NET_UNREACHABLE = 2,  /* It never connected. */
    TENON_NET_TIMED_OUT = 3,
    TENON_NET_BROKE_RULES = 4 /* The other end sent nonsense, or passed a limit. */
};

/* A link's last event. The tail is the reason. */
#define TENON_NET_DISCONNECTED "tenon.net.disconnected/1"
typedef struct tenon_net_disconnected {
    tenon_link link;
    uint32_t cause;
} tenon_net_disconnected;

/* The tail is the message. Trust none of it. */
#define TENON_NET_MESSAGE "tenon.net.message/1"
typedef struct tenon_net_message {
    tenon_link link;
} tenon_net_message;

/* The tail is the next part of a transfer. Parts come in order, and add up to `total`. */
#define TENON_NET_PIECE "tenon.net.piece/1"
typedef struct tenon_net_piece {
    tenon_link link;
    uint32_t offset;
    uint32_t total;
} tenon_net_piece;

/* How much of a transfer the other end has. There is no tail. */
#define TENON_NET_PROGRESS "tenon.net.progress/1"
typedef struct tenon_net_progress {
    tenon_link link;
    uint32_t sent;
    uint32_t total;
} tenon_net_progress;

/* The tail is the server's advert. Trust none of it. */
#define TENON_NET_FOUND "tenon.net.found/1"
typedef struct tenon_net_found {
    char address[64]; /* For `connect`. Zeros follow it. */
} tenon_net_found;

/* The tail is empty, or says why the search could not be made. */
#define TENON_NET_SEARCH_ENDED "tenon.net.search_ended/1"
typedef struct tenon_net_search_ended {
    uint32_t found;
} tenon_net_search_ended;

#endif
