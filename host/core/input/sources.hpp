// The configured input sources, merged into the queue. [main thread]
#pragma once

#include "core/engine.hpp"
#include "core/input/pad_slots.hpp"

namespace tenon::host {

class Sources {
public:
    /// What the host itself acts on, whatever the game does.
    struct News {
        std::optional<Resized> size;
        std::optional<bool> minimized;
        bool close_requested = false;
    };

    /// Finds the sources that `backends.input` names. Throws if one is missing.
    explicit Sources(Engine& engine);
    ~Sources() { stop(); }

    Sources(const Sources&) = delete;
    Sources& operator=(const Sources&) = delete;

    /// Starts the window's source and the others.
    void start(const Instance& window);

    /// Lets go of the window, and destroys the others. Pads keep their slots.
    void stop();

    /// Disconnects every pad, for when the next sources will have other ids for them.
    void forget_pads();

    /// Posts what has happened since the last poll.
    News poll();

private:
    struct Source {
        Bound<tenon_input> input;
        uint32_t wanted;
    };

    void receive(const tenon_event& event);

    Engine* engine_;
    bool uses_window_ = false;
    std::vector<Library> libraries_;
    std::vector<std::unique_ptr<Instance>> instances_;
    std::vector<Source> sources_; ///< The window's is first.
    PadSlots pads_;
    size_t polling_ = 0;
    News news_;
};

} // namespace tenon::host
