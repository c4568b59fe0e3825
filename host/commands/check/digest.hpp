// Telling whether two frames are the same, without keeping either.
#pragma once

#include <tenon/packet.h>

namespace tenon::host {

/// Of what the packet draws on the window, and not of the resources or targets that it changes.
size_t digest_of(const tenon_packet& packet);

} // namespace tenon::host
