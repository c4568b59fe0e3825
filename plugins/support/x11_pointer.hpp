// Whether the pointer is over an X11 window, and capturing it. Each library has other ideas of
// both: when a window manager takes the pointer, when focus goes, and when capture ends.
#pragma once

#include "support/x11_raw_motion.hpp"

#include <tenon/input.hpp>

#include <bitset>

namespace tenon {

class X11Pointer {
public:
    X11Pointer(const X11Connection& connection, X11Handle library)
        : connection_(&connection), library_(library), raw_(connection) {}

    /// Takes effect in the next poll. The pointer is held only while the window has focus.
    void set_captured(bool on) { captured_ = on; }

    /// A poll is these four, in this order. `notice` takes each event of the connection, and needs
    /// the window's pointer motion. `forward` takes each of the library's, and is false for
    /// one that is not about the pointer or focus.
    void notice(_XEvent& event, Sink sink);
    void before_library();
    bool forward(const tenon_event& event, Sink sink);
    void after_library(Sink sink);

private:
    struct Whereabouts {
        Vec2 position;
        bool inside = false;
    };

    template <class E> void forward_button(E event, Sink sink);
    [[nodiscard]] Whereabouts locate() const;
    void hover(bool inside, Sink sink);
    void hold(Sink sink);
    void let_go();
    [[nodiscard]] bool grab(bool confine) const;

    const X11Connection* connection_;
    X11Handle library_; ///< Grabs are made on its connection, so that it still gets the buttons.
    X11RawMotion raw_;

    bool focused_ = false;
    bool hovered_ = false;
    std::bitset<TENON_MOUSE_LIMIT> buttons_;

    bool captured_ = false;
    bool holding_ = false;     ///< Captured and focused.
    bool grab_due_ = false;    ///< It failed, or SDL may have undone it.
    bool release_due_ = false; ///< Once no button is held.
    std::optional<Vec2> home_; ///< Where the pointer was when capture began.

    bool stale_ = true;      ///< What the library has to say of the position is out of date.
    bool may_leave_ = false; ///< The library says that the pointer has left, and it has not yet.
    bool at_origin_ = false;
};

} // namespace tenon
