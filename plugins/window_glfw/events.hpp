// GLFW's keyboard, mouse and window callbacks, as Tenon's events.
#pragma once

#include <tenon/input.hpp>

#include <GLFW/glfw3.h>

#include <variant>

namespace tenon::glfw {

class Events {
public:
    /// The window's X11 id, or 0 on another display system.
    static unsigned long x11_id(GLFWwindow* window);

    explicit Events(GLFWwindow* window);

    Events(const Events&) = delete;
    Events& operator=(const Events&) = delete;

    void set_cursor(Cursor cursor);

    /// Pushes all but a change of size, and returns whether there was one.
    bool poll(Sink sink);

private:
    using DroppedPath = std::string;
    using Pending = std::variant<KeyDown, KeyUp, Text, MouseMove, MouseDown, MouseUp, Wheel,
                                 MouseEnter, MouseLeave, FocusGained, FocusLost, Minimized,
                                 Restored, CloseRequested, DroppedPath>;

    static Events& of(GLFWwindow* window);

    void listen_to_keyboard();
    void listen_to_mouse();
    void listen_to_window();
    void add(Pending event) { pending_.push_back(std::move(event)); }
    void moved(double x, double y);

    GLFWwindow* window_;
    std::vector<Pending> pending_; ///< GLFW may call back during any call, not only while polling.
    bool resized_ = false;
    bool captured_ = false;
    bool just_entered_ = false;
    double x_ = 0; ///< Without bounds while captured, so a float would lose small moves.
    double y_ = 0;
};

} // namespace tenon::glfw
