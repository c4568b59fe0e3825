// The callbacks that scenes and objects have in common with a game.
#pragma once

#include <tenon/tick.hpp>

namespace tenon {

class Actor {
public:
    virtual ~Actor() = default;

    /// Comes once, before the first update, and not again after a reload.
    virtual void init(Tick& /*tick*/) {}
    virtual void update(Tick& /*tick*/) {}
    virtual void draw(Canvas& /*canvas*/) const {}

    /// Names each field of the state, so that it outlives a reload.
    virtual void fields(Fields& /*keep*/) {}
};

} // namespace tenon
