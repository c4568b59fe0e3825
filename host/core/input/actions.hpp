// Named actions, and the bindings that drive them.
#pragma once

#include "core/config/config.hpp"
#include "core/input/binding.hpp"

#include <map>

namespace tenon::host {

class Actions {
public:
    struct Action {
        std::vector<Binding> bindings;
        float dead_zone = 0;
        float value = 0;
        float peak = 0; ///< The value of a tap that began in this tick.
        tenon_switch state = 0;

        void update(const Polled& polled);
    };

    /// "left", "right", "up" and "down", then what [actions] says. Throws for a mistake there.
    explicit Actions(const Config& config);

    void begin_tick();

    /// Follows the polled state. Called after each event, so that no tap is missed.
    void update(const Polled& polled);

    /// Makes the action if it is new.
    Action& bind(const std::string& name, std::vector<Binding> bindings);

    /// Takes over what differs between two versions of the file, and leaves the rest as rebound.
    /// Returns the names of those actions.
    std::vector<std::string> follow(const Actions& before, const Actions& after);

    [[nodiscard]] const Action* find(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> names() const;

private:
    void read(const Setting& action);

    float dead_zone_;
    std::map<std::string, Action, std::less<>> actions_;
};

} // namespace tenon::host
