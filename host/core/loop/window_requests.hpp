// What the game's side has asked of the window, on its way to the main thread.
#pragma once

#include <tenon/display.hpp>
#include <tenon/input_events.hpp>

#include <mutex>
#include <optional>
#include <utility>

namespace tenon::host {

struct WindowRequest {
    std::optional<std::string> title;
    std::optional<Resized> size;
    std::optional<bool> vsync;
    std::optional<bool> fullscreen;
    std::optional<Cursor> cursor;
    std::optional<bool> release_cursor;
    std::optional<std::string> clipboard;
    bool read_clipboard = false;
};

class WindowRequests {
public:
    /// Calls `change(WindowRequest&)`, from any thread.
    template <class Change> void edit(Change&& change) {
        const std::scoped_lock lock(mutex_);
        change(pending_);
    }

    WindowRequest take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(pending_, {});
    }

private:
    std::mutex mutex_;
    WindowRequest pending_;
};

} // namespace tenon::host
