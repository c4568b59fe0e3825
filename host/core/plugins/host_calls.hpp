// The host's side of the ABI: the functions that plugins call.
#pragma once

#include <tenon/host.h>

namespace tenon::host {

/// With every function filled in. Its `context` must be set to an Instance.
tenon_host host_calls();

} // namespace tenon::host
