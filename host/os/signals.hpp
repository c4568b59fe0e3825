// The process's signals, which the host owns.
#pragma once

namespace tenon::os {

/// Turns SIGINT, SIGTERM and SIGHUP into `stop_requested`, and a closed pipe or a limit on file
/// size into a write error. A process that is still running five seconds after such a signal exits
/// with status 1.
void catch_signals();

bool stop_requested();

} // namespace tenon::os
