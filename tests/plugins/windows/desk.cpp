#include "desk.hpp"

#include <nlohmann/json.hpp>

#include <fstream>
#include <ranges>
#include <thread>

#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xfixes.h>

namespace tenon::test {
namespace {

std::string shorten(const std::string& line) {
    std::string words;
    const auto event = nlohmann::ordered_json::parse(line);
    for (const auto& [name, value] : event.items()) {
        if (value.is_array()) {
            for (const auto& modifier : value) {
                words += " +" + modifier.get<std::string>();
            }
        } else if (value.is_boolean()) {
            words += value.get<bool>() ? " " + name : "";
        } else if (name != "tick") {
            words += " " + (value.is_string() ? value.get<std::string>() : value.dump());
        }
    }
    return words.substr(1);
}

/// From the layout's own names for positions, and so not from the table that is under test.
unsigned keycode_of(::Display* display, Key key) {
    static constexpr std::string_view positions =
        " Escape=ESC F1=FK01 F2=FK02 F3=FK03 F4=FK04 F5=FK05 F6=FK06 F7=FK07 F8=FK08 F9=FK09"
        " F10=FK10 F11=FK11 F12=FK12 PrintScreen=PRSC ScrollLock=SCLK Pause=PAUS Backquote=TLDE"
        " Digit1=AE01 Digit2=AE02 Digit3=AE03 Digit4=AE04 Digit5=AE05 Digit6=AE06 Digit7=AE07"
        " Digit8=AE08 Digit9=AE09 Digit0=AE10 Minus=AE11 Equal=AE12 Backspace=BKSP Tab=TAB"
        " KeyQ=AD01 KeyW=AD02 KeyE=AD03 KeyR=AD04 KeyT=AD05 KeyY=AD06 KeyU=AD07 KeyI=AD08"
        " KeyO=AD09 KeyP=AD10 BracketLeft=AD11 BracketRight=AD12 Backslash=BKSL CapsLock=CAPS"
        " KeyA=AC01 KeyS=AC02 KeyD=AC03 KeyF=AC04 KeyG=AC05 KeyH=AC06 KeyJ=AC07 KeyK=AC08"
        " KeyL=AC09 Semicolon=AC10 Quote=AC11 Enter=RTRN ShiftLeft=LFSH IntlBackslash=LSGT"
        " KeyZ=AB01 KeyX=AB02 KeyC=AB03 KeyV=AB04 KeyB=AB05 KeyN=AB06 KeyM=AB07 Comma=AB08"
        " Period=AB09 Slash=AB10 ShiftRight=RTSH ControlLeft=LCTL MetaLeft=LWIN AltLeft=LALT"
        " Space=SPCE AltRight=RALT MetaRight=RWIN ContextMenu=COMP ControlRight=RCTL Insert=INS"
        " Home=HOME PageUp=PGUP Delete=DELE End=END PageDown=PGDN ArrowUp=UP ArrowLeft=LEFT"
        " ArrowDown=DOWN ArrowRight=RGHT NumLock=NMLK NumpadDivide=KPDV NumpadMultiply=KPMU"
        " NumpadSubtract=KPSU NumpadAdd=KPAD NumpadEnter=KPEN NumpadDecimal=KPDL Numpad0=KP0"
        " Numpad1=KP1 Numpad2=KP2 Numpad3=KP3 Numpad4=KP4 Numpad5=KP5 Numpad6=KP6 Numpad7=KP7"
        " Numpad8=KP8 Numpad9=KP9 ";
    const size_t from =
        positions.find('=', positions.find(" " + std::string(name_of(key)) + "=")) + 1;
    const std::string position(positions.substr(from, positions.find(' ', from) - from));

    XkbDescRec* keyboard = XkbGetMap(display, 0, XkbUseCoreKbd);
    XkbGetNames(display, XkbKeyNamesMask, keyboard);
    unsigned code = keyboard->max_key_code;
    while (code > 0 && position.compare(0, 4, keyboard->names->keys[code].name,
                                        strnlen(keyboard->names->keys[code].name, 4)) != 0) {
        --code;
    }
    XkbFreeKeyboard(keyboard, 0, True);
    return code;
}

bool await(::Display* display, int type, XEvent& event) {
    return eventually([&] { return XCheckTypedEvent(display, type, &event) == True; });
}

void write_property(::Display* display, ::Window window, Atom name, Atom type,
                    std::string_view bytes) {
    XChangeProperty(display, window, name, type, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(bytes.data()), int(bytes.size()));
    XSync(display, False);
}

} // namespace

Desk::Desk() {
    // With no bindings of its own openbox keeps Alt+Tab, and leaves PrintScreen to the game.
    const fs::path settings = fs::path(getenv("XDG_CONFIG_HOME")) / "openbox/rc.xml";
    scratch.write(settings, R"(<openbox_config xmlns="http://openbox.org/3.4/rc">
        <theme><animateIconify>no</animateIconify></theme></openbox_config>)");
    desktop.emplace(Words{"-ardelay", "60000"});
    display_ = XOpenDisplay(nullptr);

    other = XCreateSimpleWindow(display_, XDefaultRootWindow(display_), 0, 0, 100, 100, 0, 0, 0);
    XSizeHints place{};
    place.flags = USPosition;
    XSetWMNormalHints(display_, other, &place);
    XSelectInput(display_, other, StructureNotifyMask);
    XMapWindow(display_, other);
    XEvent mapped{};
    EXPECT_TRUE(await(display_, MapNotify, mapped));
    XTestFakeMotionEvent(display_, -1, 5, 895, 0);
    tap({Key::ShiftLeft}); // A layout sticks to XTest's keyboard only once that has been used.

    scratch.write("tenon.toml", "[game]\nmodule = \"remote\"\n[window]\ntitle = \"Game\"\n"
                                "width = 400\nheight = 300\n[backends]\nrenderer = \"null\"\n");
    scratch.write("commands", "");
    Pixels(8, 8, Rgba{255, 0, 0}).write(scratch / "assets/red.png");
}

void Desk::TearDown() {
    if (game && !HasFailure()) {
        command("nothing");
        EXPECT_EQ(unread(), Words{}) << "came after the test's last line";
        EXPECT_TRUE(game->stop().succeeded());
    }
}

Desk::~Desk() {
    game.reset();
    XCloseDisplay(display_);
}

void Desk::start(const Words& options, const Words& variables) {
    const std::string sources = backend() == GetParam() ? R"(["window"])" : R"(["window", "sdl"])";
    game.emplace(tenon_program +
                     Words{"run", scratch.path(), "--window", backend(), "--trace", "-", "--set",
                           "backends.input=" + sources, "--set",
                           "game.settings.commands=" + (scratch / "commands").string()} +
                     options,
                 Words{"LC_ALL=C.UTF-8"} + variables);
    ASSERT_TRUE(game->says("focus_gained"));
    int unused = 0;
    XGetInputFocus(display_, &window, &unused);
    command("nothing");
}

std::string Desk::command(const std::string& line) {
    std::ofstream(scratch / "commands", std::ios::app) << line << '\n';
    const std::string done = "done " + std::to_string(++commands_) + ":";
    EXPECT_TRUE(game->says(done));
    const std::string log = game->err();
    const size_t from = std::min(log.find(done), log.size());
    return log.substr(from, log.find('\n', from) - from).erase(0, done.size());
}

Words Desk::unread() const {
    std::istringstream trace(game->out());
    Words lines;
    size_t number = 0;
    for (std::string line; std::getline(trace, line) && !trace.eof();) {
        if (++number > lines_read_) {
            lines.push_back(shorten(line));
        }
    }
    return lines;
}

Words Desk::next(size_t count) {
    Words lines;
    eventually([&] { return (lines = unread()).size() >= count || HasFailure(); });
    lines_read_ += lines.size();
    return lines;
}

void Desk::forget() {
    command("nothing");
    next(0);
}

testing::AssertionResult Desk::sees(const Words& lines) {
    const Words seen = next(lines.size());
    if (seen == lines) {
        return testing::AssertionSuccess();
    }
    testing::AssertionResult failure = testing::AssertionFailure();
    for (const std::string& line : seen) {
        failure << "\n  " << line.substr(0, 100);
    }
    return failure;
}

bool Desk::can(const std::string& ability) {
    const std::string listing = run(tenon_program + Words{"plugins"}).out;
    const size_t input = listing.find("tenon.input/1", listing.find("window_" + backend()));
    const std::string line = listing.substr(input, listing.find('\n', input) - input);
    return line.find(ability) < line.find("lacks:");
}

void Desk::down(Key key) const {
    XTestFakeKeyEvent(display_, keycode_of(display_, key), True, 0);
    XSync(display_, False);
}

void Desk::up(Key key) const {
    XTestFakeKeyEvent(display_, keycode_of(display_, key), False, 0);
    XSync(display_, False);
    // X11 counts milliseconds, and two presses of a key in the same one look like one.
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

void Desk::tap(const std::vector<Key>& keys) const {
    for (const Key key : keys) {
        down(key);
    }
    for (const Key key : keys | std::views::reverse) {
        up(key);
    }
}

void Desk::set_layout(const Words& arguments) const {
    EXPECT_TRUE(run(Words{"setxkbmap", "-option", ""} + arguments).succeeded());
    XSync(display_, False);
}

void Desk::set_repeat_delay(int milliseconds) const {
    XkbSetAutoRepeatRate(display_, XkbUseCoreKbd, milliseconds, 20);
    XSync(display_, False);
}

bool Desk::keyboard_is_grabbed() const {
    // A grab for a window that is not mapped takes nothing, and its failure says why.
    const ::Window unmapped = XCreateSimpleWindow(display_, other, 0, 0, 1, 1, 0, 0, 0);
    const int result =
        XGrabKeyboard(display_, unmapped, False, GrabModeAsync, GrabModeAsync, CurrentTime);
    XDestroyWindow(display_, unmapped);
    return result == AlreadyGrabbed;
}

void Desk::down(Button button) const {
    XTestFakeButtonEvent(display_, unsigned(button), True, 0);
    XSync(display_, False);
}

void Desk::up(Button button) const {
    XTestFakeButtonEvent(display_, unsigned(button), False, 0);
    XSync(display_, False);
}

void Desk::click(Button button) const {
    down(button);
    up(button);
}

void Desk::move_to(int x, int y) const {
    ::Window child = None;
    XTranslateCoordinates(display_, window, XDefaultRootWindow(display_), x, y, &x, &y, &child);
    XTestFakeMotionEvent(display_, -1, x, y, 0);
    XSync(display_, False);
}

void Desk::move_by(int dx, int dy) const {
    XTestFakeRelativeMotionEvent(display_, dx, dy, 0);
    XSync(display_, False);
}

void Desk::focus(unsigned long target) const {
    constexpr unsigned long by_the_user = 2;
    send(XDefaultRootWindow(display_), target, "_NET_ACTIVE_WINDOW", {by_the_user});
}

std::pair<int, int> Desk::pointer() const {
    ::Window unused = None;
    int on_screen = 0;
    std::pair<int, int> at;
    unsigned buttons = 0;
    XQueryPointer(display_, window, &unused, &unused, &on_screen, &on_screen, &at.first, &at.second,
                  &buttons);
    return at;
}

bool Desk::cursor_shows() const {
    const std::unique_ptr<XFixesCursorImage, int (*)(void*)> image(XFixesGetCursorImage(display_),
                                                                   XFree);
    return std::any_of(image->pixels, image->pixels + ptrdiff_t{image->width} * image->height,
                       [](unsigned long pixel) { return (pixel >> 24U & 0xFFU) != 0; });
}

void Desk::own(const char* selection) const {
    XSetSelectionOwner(display_, atom(selection), other, CurrentTime);
    XSync(display_, False);
}

bool Desk::serve(const Offer& offer) const {
    const Atom format = atom(offer.format.c_str());
    XEvent event{};
    XSelectionRequestEvent request{};
    while (request.target != format) {
        if (!await(display_, SelectionRequest, event)) {
            return false;
        }
        request = event.xselectionrequest;
        if (request.target == format) {
            XSelectInput(display_, request.requestor, PropertyChangeMask);
            write_property(display_, request.requestor, request.property,
                           offer.piece != 0 ? atom("INCR") : format,
                           offer.piece != 0 ? "" : offer.bytes);
        }
        event.xselection = {SelectionNotify,
                            0,
                            True,
                            display_,
                            request.requestor,
                            request.selection,
                            request.target,
                            request.target == format ? request.property : None,
                            request.time};
        XSendEvent(display_, request.requestor, False, 0, &event);
        XSync(display_, False);
    }
    for (size_t at = 0; offer.piece != 0 && at < offer.bytes.size() + offer.piece;
         at += offer.piece) {
        do {
            if (!await(display_, PropertyNotify, event)) {
                return false;
            }
        } while (event.xproperty.state != PropertyDelete);
        write_property(display_, request.requestor, request.property, format,
                       offer.bytes.substr(std::min(at, offer.bytes.size()), offer.piece));
    }
    XSelectInput(display_, request.requestor, NoEventMask);
    XSync(display_, False);
    while (XCheckTypedEvent(display_, PropertyNotify, &event) == True) {
        // None may be taken for part of the next transfer.
    }
    return true;
}

std::string Desk::paste() const {
    XConvertSelection(display_, atom("CLIPBOARD"), atom("UTF8_STRING"), XA_PRIMARY, other,
                      CurrentTime);
    XEvent answer{};
    XTextProperty text{};
    if (!await(display_, SelectionNotify, answer) ||
        XGetTextProperty(display_, other, &text, XA_PRIMARY) == 0) {
        return "";
    }
    const std::unique_ptr<void, int (*)(void*)> owned(text.value, XFree);
    return {text.value, text.value + text.nitems};
}

bool Desk::drop(const std::string& uri_list) const {
    constexpr unsigned long version = 5UL << 24U;
    own("XdndSelection");
    send(window, window, "XdndEnter", {other, version, atom("text/uri-list"), atom("text/plain")});
    send(window, window, "XdndPosition",
         {other, 0, 850UL << 16U | 450, CurrentTime, atom("XdndActionCopy")});
    send(window, window, "XdndDrop", {other, 0, CurrentTime});
    return serve({"text/uri-list", uri_list});
}

void Desk::set_resources(const std::string& text) const {
    write_property(display_, XDefaultRootWindow(display_), XA_RESOURCE_MANAGER, XA_STRING, text);
}

void Desk::stop_window_manager() const {
    EXPECT_TRUE(run({"openbox", "--exit"}).succeeded());
    EXPECT_TRUE(eventually([&] { return XGetSelectionOwner(display_, atom("WM_S0")) == None; }));
    EXPECT_TRUE(eventually([] { return run({"wmctrl", "-m"}).status != 0; }));
}

unsigned long Desk::atom(const char* name) const {
    return XInternAtom(display_, name, False);
}

void Desk::send(unsigned long to, unsigned long about, const char* type,
                const std::vector<unsigned long>& data) const {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = about;
    event.xclient.message_type = atom(type);
    event.xclient.format = 32;
    std::ranges::copy(data, event.xclient.data.l);
    XSendEvent(display_, to, False, to == about ? NoEventMask : SubstructureRedirectMask, &event);
    XSync(display_, False);
}

} // namespace tenon::test
