// A player at an X11 desktop, with a real keyboard and mouse as far as programs can tell.
#pragma once

#include "support/desktop.hpp"

#include <tenon/keys.hpp>

#include <gmock/gmock.h>

struct _XDisplay; // NOLINT(bugprone-reserved-identifier): Xlib's macros would break GoogleTest.

namespace tenon::test {

/// X11's numbers.
enum class Button { Left = 1, Middle, Right, Up, Down, WheelLeft, WheelRight, Back, Forward };

/// The parameter is a window backend, and then "_with_sdl" if SDL's gamepads are to replace its
/// own.
class Desk : public testing::TestWithParam<std::string> {
protected:
    Desk();
    ~Desk() override;

    /// Checks that the game has seen nothing more, and ends well.
    void TearDown() override;

    // The game. It is remote.cpp, 400x300, beside a window of another program.

    /// Starts it, and waits until it has focus.
    void start(const Words& options = {}, const Words& variables = {});

    /// Has the game carry out a command. Gives its answer, once the request has had its effect.
    std::string command(const std::string& line);

    /// Waits for `count` more lines of the trace, and gives all that have come. A line is its
    /// values without the tick, as in "key_down KeyA repeat +shift" and "mouse_move 60 55 10 5".
    Words next(size_t count);

    /// Drops all that has happened so far.
    void forget();

    /// Checks the next lines, when they have come.
    testing::AssertionResult sees(const Words& lines);

    /// Whether `tenon plugins` says that the backend's input has an ability.
    static bool can(const std::string& ability);

    // The player.

    void down(Key key) const;
    void up(Key key) const;

    /// Presses the keys in order, and releases them backwards.
    void tap(const std::vector<Key>& keys) const;
    void set_layout(const Words& arguments) const;
    void set_repeat_delay(int milliseconds) const;

    /// Whether the window manager has the keyboard.
    [[nodiscard]] bool keyboard_is_grabbed() const;

    void down(Button button) const;
    void up(Button button) const;
    void click(Button button) const;
    void move_to(int x, int y) const; ///< In the game's coordinates.
    void move_by(int dx, int dy) const;
    void focus(unsigned long target) const;

    /// Where the pointer really is, in the game's coordinates.
    [[nodiscard]] std::pair<int, int> pointer() const;
    [[nodiscard]] bool cursor_shows() const;

    // The other program.

    /// How it hands a text over: whole, or in pieces of this many bytes.
    struct Offer {
        std::string format;
        std::string bytes;
        size_t piece = 0;
    };

    void own(const char* selection) const;

    /// Answers requests for the selection until one has had it.
    [[nodiscard]] bool serve(const Offer& offer) const;
    [[nodiscard]] std::string paste() const;
    [[nodiscard]] bool drop(const std::string& uri_list) const;

    // The desktop.

    void set_resources(const std::string& text) const;
    void stop_window_manager() const;

    [[nodiscard]] static std::string backend() {
        return GetParam().substr(0, GetParam().find('_'));
    }

    Scratch scratch;
    std::optional<Desktop> desktop;
    std::optional<Process> game;
    unsigned long window = 0;
    unsigned long other = 0;

private:
    [[nodiscard]] unsigned long atom(const char* name) const;
    void send(unsigned long to, unsigned long about, const char* type,
              const std::vector<unsigned long>& data) const;
    [[nodiscard]] Words unread() const;

    _XDisplay* display_ = nullptr;
    size_t lines_read_ = 0;
    int commands_ = 0;
};

} // namespace tenon::test
