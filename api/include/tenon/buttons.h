/* Mouse buttons, and a gamepad's standard layout. Each list is X(CONSTANT, Name, text). */
#ifndef TENON_BUTTONS_H
#define TENON_BUTTONS_H

#include <stdint.h>

#define TENON_MOUSE_BUTTONS(X) \
    X(LEFT, Left, "left") \
    X(MIDDLE, Middle, "middle") \
    X(RIGHT, Right, "right") \
    X(BACK, Back, "back") \
    X(FORWARD, Forward, "forward")

/* Named by position: south is A on an Xbox pad and the cross on a PlayStation pad. */
#define TENON_PAD_BUTTONS(X) \
    X(SOUTH, South, "south") \
    X(EAST, East, "east") \
    X(WEST, West, "west") \
    X(NORTH, North, "north") \
    X(BACK, Back, "back") \
    X(GUIDE, Guide, "guide") \
    X(START, Start, "start") \
    X(LEFT_STICK, LeftStick, "left_stick") \
    X(RIGHT_STICK, RightStick, "right_stick") \
    X(LEFT_SHOULDER, LeftShoulder, "left_shoulder") \
    X(RIGHT_SHOULDER, RightShoulder, "right_shoulder") \
    X(DPAD_UP, DpadUp, "dpad_up") \
    X(DPAD_DOWN, DpadDown, "dpad_down") \
    X(DPAD_LEFT, DpadLeft, "dpad_left") \
    X(DPAD_RIGHT, DpadRight, "dpad_right")

/* Sticks run from -1 to 1, with right and down positive. Triggers run from 0 to 1. */
#define TENON_PAD_AXES(X) \
    X(LEFT_X, LeftX, "left_x") \
    X(LEFT_Y, LeftY, "left_y") \
    X(RIGHT_X, RightX, "right_x") \
    X(RIGHT_Y, RightY, "right_y") \
    X(LEFT_TRIGGER, LeftTrigger, "left_trigger") \
    X(RIGHT_TRIGGER, RightTrigger, "right_trigger")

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

#endif
