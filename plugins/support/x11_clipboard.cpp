#include "support/x11_clipboard.hpp"

#include <tenon/event.h>

#include <X11/Xatom.h>
#include <X11/Xlib.h>

namespace tenon {
namespace {

std::string from_latin1(std::string_view text) {
    std::string utf8;
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code >= 0x80) {
            utf8 += static_cast<char>(0xC0 | code >> 6);
        }
        utf8 += code >= 0x80 ? static_cast<char>(0x80 | (code & 0x3F)) : letter;
    }
    return utf8;
}

/// One request to the clipboard's owner, who answers in a property of `window`.
class Transfer {
public:
    Transfer(const X11Connection& x11, ::Window window) : x11_(x11), window_(window) {
        for (XEvent late{}; take(SelectionNotify, late);) {
            // It answers an earlier request, which was given up.
        }
    }

    [[nodiscard]] std::string text() const {
        for (const Atom format : {x11_.atom("UTF8_STRING"), Atom{XA_STRING}}) {
            XConvertSelection(x11_.get(), x11_.atom("CLIPBOARD"), format, x11_.atom(mailbox),
                              window_, CurrentTime);
            XEvent answer{};
            if (!wait_until([&] { return take(SelectionNotify, answer); })) {
                break;
            }
            if (answer.xselection.property != None) {
                const X11Connection::Property whole = receive();
                return whole.type == XA_STRING ? from_latin1(whole.bytes) : whole.bytes;
            }
        }
        return "";
    }

private:
    static constexpr const char* mailbox = "TENON_CLIPBOARD";

    bool take(int type, XEvent& event) const {
        return XCheckTypedWindowEvent(x11_.get(), window_, type, &event) == True;
    }

    /// Emptying the mailbox asks for the next piece.
    [[nodiscard]] X11Connection::Property take_piece() const {
        X11Connection::Property piece = x11_.read(window_, mailbox);
        if (piece.type != None) {
            XDeleteProperty(x11_.get(), window_, x11_.atom(mailbox));
        }
        return piece;
    }

    [[nodiscard]] X11Connection::Property receive() const {
        X11Connection::Property whole = take_piece();
        if (whole.type != x11_.atom("INCR")) {
            return whole;
        }
        // A long text comes in pieces, the last of them empty. The host refuses one past its limit.
        whole = {};
        const bool ended = wait_until([&] {
            for (XEvent change{}; take(PropertyNotify, change);) {
                if (const X11Connection::Property piece = take_piece(); piece.type != None) {
                    whole.type = piece.type;
                    whole.bytes += piece.bytes;
                    return piece.bytes.empty() || whole.bytes.size() > TENON_MAX_PAYLOAD;
                }
            }
            return false;
        });
        return ended ? whole : X11Connection::Property{};
    }

    const X11Connection& x11_;
    ::Window window_;
};

} // namespace

X11Clipboard::X11Clipboard(const X11Connection& connection)
    : connection_(&connection),
      window_(XCreateSimpleWindow(connection.get(), connection.root(), 0, 0, 1, 1, 0, 0, 0)) {
    XSelectInput(connection.get(), window_, PropertyChangeMask);
}

void X11Clipboard::note_copy(const char* text) {
    library_window_ = owner();
    copied_ = text;
}

const char* X11Clipboard::paste() {
    const unsigned long holder = owner();
    if (holder != None && holder == library_window_) {
        return copied_.c_str();
    }
    pasted_ = Transfer(*connection_, window_).text();
    return pasted_.c_str();
}

unsigned long X11Clipboard::owner() const {
    return XGetSelectionOwner(connection_->get(), connection_->atom("CLIPBOARD"));
}

} // namespace tenon
