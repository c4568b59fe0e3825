// An object with fields, as a tenon_state.
#pragma once

#include <tenon/archive.h>
#include <tenon/host.hpp>

namespace tenon {

/// Valid while this and the object are.
template <class T> class StateOf : public tenon_state {
public:
    StateOf(Host host, T& value) : tenon_state{show, this}, host_(host.abi()), value_(&value) {}
    StateOf(const StateOf&) = delete;
    StateOf& operator=(const StateOf&) = delete;

private:
    static tenon_status show(void* self, const tenon_fields* visitor) {
        const auto& state = *static_cast<StateOf*>(self);
        return guard(state.host_, [&] { Fields(visitor).members(*state.value_); });
    }

    const tenon_host* host_;
    T* value_;
};

} // namespace tenon
