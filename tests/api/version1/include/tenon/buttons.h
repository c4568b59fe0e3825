/* Mouse buttons, and a gamepad's standard layout. Each list is ROW(CONSTANT, Name, text). */
#ifndef TENON_BUTTONS_H
#define TENON_BUTTONS_H

#include <stdint.h>

#define TENON_MOUSE_BUTTONS(ROW) \
    ROW(LEFT, Left, "left") \
    ROW(MIDDLE, Middle, "middle") \
    ROW(RIGHT, Right, "right") \
    ROW(BACK, Back, "back") \
    ROW(FORWARD, Forward, "forward")

/* Named by position: south is A on an Xbox pad and the cross on a PlayStation pad. */
#define TENON_PAD_BUTTONS(ROW) \
    ROW(SOUTH, South, "south") \
    ROW(EAST, East, "east") \
    ROW(WEST, West, "west") \
    ROW(NORTH, North, "north") \
    ROW(BACK, Back, "back") \
    ROW(GUIDE, Guide, "guide") \
    ROW(START, Start, "start") \
    ROW(LEFT_STICK, LeftStick, "left_stick") \
    ROW(RIGHT_STICK, RightStick, "right_stick") \
    ROW(LEFT_SHOULDER, LeftShoulder, "left_shoulder") \
    ROW(RIGHT_SHOULDER, RightShoulder, "right_shoulder") \
    ROW(DPAD_UP, DpadUp, "dpad_up") \
    ROW(DPAD_DOWN, DpadDown, "dpad_down") \
    ROW(DPAD_LEFT, DpadLeft, "dpad_left") \
    ROW(DPAD_RIGHT, DpadRight, "dpad_right")

/* Sticks run from -1 to 1, with right and down positive. Triggers run from 0 to 1. */
#define TENON_PAD_AXES(ROW) \
    ROW(LEFT_X, LeftX, "left_x") \
    ROW(LEFT_Y, LeftY, "left_y") \
    ROW(RIGHT_X, RightX, "right_x") \
    ROW(RIGHT_Y, RightY, "right_y") \
    ROW(LEFT_TRIGGER, LeftTrigger, "left_trigger") \
    ROW(RIGHT_TRIGGER, RightTrigger, "right_trigger")

#define TENON_MOUSE_CONSTANT(constant, name, text) TENON_MOUSE_##constant,
#define TENON_PAD_CONSTANT(constant, name, text) TENON_PAD_##constant,
#define TENON_AXIS_CONSTANT(constant, name, text) TENON_AXIS_##constant,

/* The limits size arrays, and leave room for later buttons and axes. */
typedef uint8_t tenon_mouse_button;
enum { TENON_MOUSE_BUTTONS(TENON_MOUSE_CONSTANT) };
#define TENON_MOUSE_LIMIT 8U

typedef uint8_t tenon_pad_button;
enum { TENON_PAD_BUTTONS(TENON_PAD_CONSTANT) };
#define TENON_PAD_LIMIT 32U

typedef uint8_t tenon_pad_axis;
enum { TENON_PAD_AXES(TENON_AXIS_CONSTANT) };
#define TENON_AXIS_LIMIT 8U

#define TENON_MAX_PADS 8U

#undef TENON_MOUSE_CONSTANT
#undef TENON_PAD_CONSTANT
#undef TENON_AXIS_CONSTANT

#endif
