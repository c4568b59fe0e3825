// Pasting, on X11. SDL 2.26 and SFML 2.5 get nothing of a long text or one in Latin-1. If the owner
// does not answer, SDL takes the clipboard from it and GLFW 3.3 waits for ever.
#pragma once

#include "support/x11_connection.hpp"

namespace tenon {

class X11Clipboard {
public:
    explicit X11Clipboard(const X11Connection& connection);

    /// The library has just copied `text`. It could not answer while `paste` waits.
    void note_copy(const char* text);

    /// Empty if there is no text, or no answer. The text lives until the next call.
    const char* paste();

private:
    [[nodiscard]] unsigned long owner() const;

    const X11Connection* connection_;
    unsigned long window_;             ///< Unseen: it receives the text.
    unsigned long library_window_ = 0; ///< The owner while the clipboard holds `copied_`.
    std::string copied_;
    std::string pasted_;
};

} // namespace tenon
