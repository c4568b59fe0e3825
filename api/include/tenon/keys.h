/* Keys, by position on the keyboard. */
#ifndef TENON_KEYS_H
#define TENON_KEYS_H

#include <stdint.h>

/* X(CONSTANT, Name, usage, evdev): the W3C `code` name, the USB HID usage, and Linux's own code.
   Positions are named after a US keyboard: TENON_KEY_W is above S whatever it types. */
#define TENON_KEYS(X) \
    X(A, KeyA, 4, 30) \
    X(B, KeyB, 5, 48) \
    X(C, KeyC, 6, 46) \
    X(D, KeyD, 7, 32) \
    X(E, KeyE, 8, 18) \
    X(F, KeyF, 9, 33) \
    X(G, KeyG, 10, 34) \
    X(H, KeyH, 11, 35) \
    X(I, KeyI, 12, 23) \
    X(J, KeyJ, 13, 36) \
    X(K, KeyK, 14, 37) \
    X(L, KeyL, 15, 38) \
    X(M, KeyM, 16, 50) \
    X(N, KeyN, 17, 49) \
    X(O, KeyO, 18, 24) \
    X(P, KeyP, 19, 25) \
    X(Q, KeyQ, 20, 16) \
    X(R, KeyR, 21, 19) \
    X(S, KeyS, 22, 31) \
    X(T, KeyT, 23, 20) \
    X(U, KeyU, 24, 22) \
    X(V, KeyV, 25, 47) \
    X(W, KeyW, 26, 17) \
    X(X, KeyX, 27, 45) \
    X(Y, KeyY, 28, 21) \
    X(Z, KeyZ, 29, 44) \
    X(DIGIT_1, Digit1, 30, 2) \
    X(DIGIT_2, Digit2, 31, 3) \
    X(DIGIT_3, Digit3, 32, 4) \
    X(DIGIT_4, Digit4, 33, 5) \
    X(DIGIT_5, Digit5, 34, 6) \
    X(DIGIT_6, Digit6, 35, 7) \
    X(DIGIT_7, Digit7, 36, 8) \
    X(DIGIT_8, Digit8, 37, 9) \
    X(DIGIT_9, Digit9, 38, 10) \
    X(DIGIT_0, Digit0, 39, 11) \
    X(ENTER, Enter, 40, 28) \
    X(ESCAPE, Escape, 41, 1) \
    X(BACKSPACE, Backspace, 42, 14) \
    X(TAB, Tab, 43, 15) \
    X(SPACE, Space, 44, 57) \
    X(MINUS, Minus, 45, 12) \
    X(EQUAL, Equal, 46, 13) \
    X(BRACKET_LEFT, BracketLeft, 47, 26) \
    X(BRACKET_RIGHT, BracketRight, 48, 27) \
    X(BACKSLASH, Backslash, 49, 43) \
    X(SEMICOLON, Semicolon, 51, 39) \
    X(QUOTE, Quote, 52, 40) \
    X(BACKQUOTE, Backquote, 53, 41) \
    X(COMMA, Comma, 54, 51) \
    X(PERIOD, Period, 55, 52) \
    X(SLASH, Slash, 56, 53) \
    X(CAPS_LOCK, CapsLock, 57, 58) \
    X(F1, F1, 58, 59) \
    X(F2, F2, 59, 60) \
    X(F3, F3, 60, 61) \
    X(F4, F4, 61, 62) \
    X(F5, F5, 62, 63) \
    X(F6, F6, 63, 64) \
    X(F7, F7, 64, 65) \
    X(F8, F8, 65, 66) \
    X(F9, F9, 66, 67) \
    X(F10, F10, 67, 68) \
    X(F11, F11, 68, 87) \
    X(F12, F12, 69, 88) \
    X(PRINT_SCREEN, PrintScreen, 70, 99) \
    X(SCROLL_LOCK, ScrollLock, 71, 70) \
    X(PAUSE, Pause, 72, 119) \
    X(INSERT, Insert, 73, 110) \
    X(HOME, Home, 74, 102) \
    X(PAGE_UP, PageUp, 75, 104) \
    X(DELETE, Delete, 76, 111) \
    X(END, End, 77, 107) \
    X(PAGE_DOWN, PageDown, 78, 109) \
    X(ARROW_RIGHT, ArrowRight, 79, 106) \
    X(ARROW_LEFT, ArrowLeft, 80, 105) \
    X(ARROW_DOWN, ArrowDown, 81, 108) \
    X(ARROW_UP, ArrowUp, 82, 103) \
    X(NUM_LOCK, NumLock, 83, 69) \
    X(NUMPAD_DIVIDE, NumpadDivide, 84, 98) \
    X(NUMPAD_MULTIPLY, NumpadMultiply, 85, 55) \
    X(NUMPAD_SUBTRACT, NumpadSubtract, 86, 74) \
    X(NUMPAD_ADD, NumpadAdd, 87, 78) \
    X(NUMPAD_ENTER, NumpadEnter, 88, 96) \
    X(NUMPAD_1, Numpad1, 89, 79) \
    X(NUMPAD_2, Numpad2, 90, 80) \
    X(NUMPAD_3, Numpad3, 91, 81) \
    X(NUMPAD_4, Numpad4, 92, 75) \
    X(NUMPAD_5, Numpad5, 93, 76) \
    X(NUMPAD_6, Numpad6, 94, 77) \
    X(NUMPAD_7, Numpad7, 95, 71) \
    X(NUMPAD_8, Numpad8, 96, 72) \
    X(NUMPAD_9, Numpad9, 97, 73) \
    X(NUMPAD_0, Numpad0, 98, 82) \
    X(NUMPAD_DECIMAL, NumpadDecimal, 99, 83) \
    X(INTL_BACKSLASH, IntlBackslash, 100, 86) \
    X(CONTEXT_MENU, ContextMenu, 101, 127) \
    X(CONTROL_LEFT, ControlLeft, 224, 29) \
    X(SHIFT_LEFT, ShiftLeft, 225, 42) \
    X(ALT_LEFT, AltLeft, 226, 56) \
    X(META_LEFT, MetaLeft, 227, 125) \
    X(CONTROL_RIGHT, ControlRight, 228, 97) \
    X(SHIFT_RIGHT, ShiftRight, 229, 54) \
    X(ALT_RIGHT, AltRight, 230, 100) \
    X(META_RIGHT, MetaRight, 231, 126)

typedef uint8_t tenon_key;
#define TENON_KEY_CONSTANT(constant, name, usage, evdev) TENON_KEY_##constant = (usage),
enum { TENON_KEY_UNKNOWN = 0, TENON_KEYS(TENON_KEY_CONSTANT) };
#define TENON_KEY_LIMIT 256U

/* A set of modifiers. AltGr and the lock keys are not among them. */
typedef uint8_t tenon_mods;
enum { TENON_MOD_SHIFT = 1, TENON_MOD_CONTROL = 2, TENON_MOD_ALT = 4, TENON_MOD_META = 8 };

#endif
