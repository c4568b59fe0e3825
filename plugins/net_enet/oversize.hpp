// ENet 1.3 passes over a packet that is beyond its limit in silence, and leaves the sender trying
// again for ever. Such a peer should be dropped, with a reason.
#pragma once

#include <enet/enet.h>

namespace tenon::net {

/// For `ENetHost::intercept`. It reports an oversized packet as the receipt of a null one.
int catch_oversized(ENetHost* host, ENetEvent* event);

} // namespace tenon::net
