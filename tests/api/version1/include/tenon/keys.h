/* Keys, by position on the keyboard. */
#ifndef TENON_KEYS_H
#define TENON_KEYS_H

#include <tenon/version.h>

#include <stdint.h>

/* ROW(CONSTANT, Name, usage, evdev): the W3C `code` name, the USB HID usage, and Linux's own code.
   Positions are named after a US keyboard: TENON_KEY_W is above S whatever it types. */
#define TENON_KEYS(ROW) \
    ROW(A, KeyA, 4, 30) \
    ROW(B, KeyB, 5, 48) \
    ROW(C, KeyC, 6, 46) \
    ROW(D, KeyD, 7, 32) \
    ROW(E, KeyE, 8, 18) \
    ROW(F, KeyF, 9, 33) \
    ROW(G, KeyG, 10, 34) \
    ROW(H, KeyH, 11, 35) \
    ROW(I, KeyI, 12, 23) \
    ROW(J, KeyJ, 13, 36) \
    ROW(K, KeyK, 14, 37) \
    ROW(L, KeyL, 15, 38) \
    ROW(M, KeyM, 16, 50) \
    ROW(N, KeyN, 17, 49) \
    ROW(O, KeyO, 18, 24) \
    ROW(P, KeyP, 19, 25) \
    ROW(Q, KeyQ, 20, 16) \
    ROW(R, KeyR, 21, 19) \
    ROW(S, KeyS, 22, 31) \
    ROW(T, KeyT, 23, 20) \
    ROW(U, KeyU, 24, 22) \
    ROW(V, KeyV, 25, 47) \
    ROW(W, KeyW, 26, 17) \
    ROW(X, KeyX, 27, 45) \
    ROW(Y, KeyY, 28, 21) \
    ROW(Z, KeyZ, 29, 44) \
    ROW(DIGIT_1, Digit1, 30, 2) \
    ROW(DIGIT_2, Digit2, 31, 3) \
    ROW(DIGIT_3, Digit3, 32, 4) \
    ROW(DIGIT_4, Digit4, 33, 5) \
    ROW(DIGIT_5, Digit5, 34, 6) \
    ROW(DIGIT_6, Digit6, 35, 7) \
    ROW(DIGIT_7, Digit7, 36, 8) \
    ROW(DIGIT_8, Digit8, 37, 9) \
    ROW(DIGIT_9, Digit9, 38, 10) \
    ROW(DIGIT_0, Digit0, 39, 11) \
    ROW(ENTER, Enter, 40, 28) \
    ROW(ESCAPE, Escape, 41, 1) \
    ROW(BACKSPACE, Backspace, 42, 14) \
    ROW(TAB, Tab, 43, 15) \
    ROW(SPACE, Space, 44, 57) \
    ROW(MINUS, Minus, 45, 12) \
    ROW(EQUAL, Equal, 46, 13) \
    ROW(BRACKET_LEFT, BracketLeft, 47, 26) \
    ROW(BRACKET_RIGHT, BracketRight, 48, 27) \
    ROW(BACKSLASH, Backslash, 49, 43) \
    ROW(SEMICOLON, Semicolon, 51, 39) \
    ROW(QUOTE, Quote, 52, 40) \
    ROW(BACKQUOTE, Backquote, 53, 41) \
    ROW(COMMA, Comma, 54, 51) \
    ROW(PERIOD, Period, 55, 52) \
    ROW(SLASH, Slash, 56, 53) \
    ROW(CAPS_LOCK, CapsLock, 57, 58) \
    ROW(F1, F1, 58, 59) \
    ROW(F2, F2, 59, 60) \
    ROW(F3, F3, 60, 61) \
    ROW(F4, F4, 61, 62) \
    ROW(F5, F5, 62, 63) \
    ROW(F6, F6, 63, 64) \
    ROW(F7, F7, 64, 65) \
    ROW(F8, F8, 65, 66) \
    ROW(F9, F9, 66, 67) \
    ROW(F10, F10, 67, 68) \
    ROW(F11, F11, 68, 87) \
    ROW(F12, F12, 69, 88) \
    ROW(PRINT_SCREEN, PrintScreen, 70, 99) \
    ROW(SCROLL_LOCK, ScrollLock, 71, 70) \
    ROW(PAUSE, Pause, 72, 119) \
    ROW(INSERT, Insert, 73, 110) \
    ROW(HOME, Home, 74, 102) \
    ROW(PAGE_UP, PageUp, 75, 104) \
    ROW(DELETE, Delete, 76, 111) \
    ROW(END, End, 77, 107) \
    ROW(PAGE_DOWN, PageDown, 78, 109) \
    ROW(ARROW_RIGHT, ArrowRight, 79, 106) \
    ROW(ARROW_LEFT, ArrowLeft, 80, 105) \
    ROW(ARROW_DOWN, ArrowDown, 81, 108) \
    ROW(ARROW_UP, ArrowUp, 82, 103) \
    ROW(NUM_LOCK, NumLock, 83, 69) \
    ROW(NUMPAD_DIVIDE, NumpadDivide, 84, 98) \
    ROW(NUMPAD_MULTIPLY, NumpadMultiply, 85, 55) \
    ROW(NUMPAD_SUBTRACT, NumpadSubtract, 86, 74) \
    ROW(NUMPAD_ADD, NumpadAdd, 87, 78) \
    ROW(NUMPAD_ENTER, NumpadEnter, 88, 96) \
    ROW(NUMPAD_1, Numpad1, 89, 79) \
    ROW(NUMPAD_2, Numpad2, 90, 80) \
    ROW(NUMPAD_3, Numpad3, 91, 81) \
    ROW(NUMPAD_4, Numpad4, 92, 75) \
    ROW(NUMPAD_5, Numpad5, 93, 76) \
    ROW(NUMPAD_6, Numpad6, 94, 77) \
    ROW(NUMPAD_7, Numpad7, 95, 71) \
    ROW(NUMPAD_8, Numpad8, 96, 72) \
    ROW(NUMPAD_9, Numpad9, 97, 73) \
    ROW(NUMPAD_0, Numpad0, 98, 82) \
    ROW(NUMPAD_DECIMAL, NumpadDecimal, 99, 83) \
    ROW(INTL_BACKSLASH, IntlBackslash, 100, 86) \
    ROW(CONTEXT_MENU, ContextMenu, 101, 127) \
    ROW(CONTROL_LEFT, ControlLeft, 224, 29) \
    ROW(SHIFT_LEFT, ShiftLeft, 225, 42) \
    ROW(ALT_LEFT, AltLeft, 226, 56) \
    ROW(META_LEFT, MetaLeft, 227, 125) \
    ROW(CONTROL_RIGHT, ControlRight, 228, 97) \
    ROW(SHIFT_RIGHT, ShiftRight, 229, 54) \
    ROW(ALT_RIGHT, AltRight, 230, 100) \
    ROW(META_RIGHT, MetaRight, 231, 126)

typedef uint8_t tenon_key;
#define TENON_KEY_CONSTANT(constant, name, usage, evdev) TENON_KEY_##constant = (usage),
enum { TENON_KEY_UNKNOWN = 0, TENON_KEYS(TENON_KEY_CONSTANT) };
#undef TENON_KEY_CONSTANT
#define TENON_KEY_LIMIT 256U

/* The key at one of Linux's key codes, as Wayland gives them. X11's keycodes are 8 higher. */
TENON_CONSTEXPR tenon_key tenon_key_from_evdev(uint32_t code) {
    switch (code) {
#define TENON_KEY_CASE(constant, name, usage, evdev) \
    case (evdev): return (usage);
        TENON_KEYS(TENON_KEY_CASE)
#undef TENON_KEY_CASE
    default: return TENON_KEY_UNKNOWN;
    }
}

/* A set of modifiers. AltGr and the lock keys are not among them. */
typedef uint8_t tenon_mods;
enum { TENON_MOD_SHIFT = 1, TENON_MOD_CONTROL = 2, TENON_MOD_ALT = 4, TENON_MOD_META = 8 };

#endif
