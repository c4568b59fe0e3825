// What a game polls: the state of its devices, its actions, and its keys' labels.
#pragma once

#include "core/input/actions.hpp"
#include "core/input/layout.hpp"

#include <tenon/fields.hpp>

#include <span>

namespace tenon::host {

class Controls {
public:
    explicit Controls(const Config& config) : polled_(config.dead_zone), actions_(config) {}

    void begin_tick();

    /// Takes in a normalised event, after the game has seen it.
    void apply(const tenon_event& event, bool handled);

    [[nodiscard]] const tenon_input_state& state() const { return polled_.state(); }

    /// Throws if the game has asked for an action that does not exist.
    void check_names();

    /// For a game that runs without its tenon.toml: unknown actions are then merely idle.
    void tolerate_unknown_actions() { tolerant_ = true; }

    /// Follows an edit of tenon.toml.
    void reconfigure(const Config& before, const Config& after);

    /// The polled state, and the bindings that the game has made.
    void fields(Fields& keep);

    // These serve tenon_controls, which says what they do.
    tenon_action action(const char* name);
    void bind(const char* name, std::span<const char* const> texts);
    const char* binding(const char* name, size_t index);
    const char* rebound(size_t index);
    void reset(const Config& config);
    const char* binding_for(const tenon_event& event);
    const char* label(Key key);

private:
    void rebind(const std::string& name, const std::vector<std::string>& texts);
    const Actions::Action* find(const char* name);
    const char* answer(std::string text);

    Polled polled_;
    Actions actions_;
    Layout layout_;
    std::map<std::string, std::vector<std::string>> rebound_;
    std::vector<const char*>
        rebound_names_; ///< Its keys, listed when asked for. A change clears this.
    bool tolerant_ = false;
    std::optional<std::string> unknown_action_;
    std::string answer_;
};

} // namespace tenon::host
