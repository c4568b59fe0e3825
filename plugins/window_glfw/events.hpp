// GLFW's keyboard, mouse and window callbacks, as Tenon's events.
#pragma once

#include "support/x11_connection.hpp"

#include <tenon/input.hpp>

#include <GLFW/glfw3.h>

#include <variant>

namespace tenon::glfw {

class Events {
public:
    static X11Handle x11(GLFWwindow* window);

    explicit Events(GLFWwindow* window);

    Events(const Events&) = delete;
    Events& operator=(const Events&) = delete;

    [[nodiscard]] Resized size() const;
    void capture_cursor(bool on);
    void poll(Sink sink);

private:
    using DroppedPath = std::string;
    using Pending =
        std::variant<KeyDown, KeyUp, Text, KeyMeaning, MouseMove, MouseDown, MouseUp, Wheel,
                     MouseEnter, MouseLeave, FocusGained, FocusLost, CloseRequested, DroppedPath>;

    static Events& of(GLFWwindow* window);

    void listen_to_keyboard();
    void listen_to_mouse();
    void listen_to_window();
    void add_meanings();
    void add(Pending event) { pending_.push_back(std::move(event)); }

    GLFWwindow* window_;
    bool on_x11_;
    bool captured_ = false;
    Resized size_{};
    std::vector<Pending> pending_; ///< GLFW may call back during any call, not only while polling.
    Vec2 pointer_;                 ///< GLFW does not say where a click is.
};

} // namespace tenon::glfw
