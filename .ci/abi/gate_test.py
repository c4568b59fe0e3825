#!/usr/bin/env python3
"""Tries the gate on changes to a small ABI, which it must let through or stop."""

import contextlib
import io
import tempfile
import unittest
from pathlib import Path

import gate
from listing import BrokenRule

HEADER = """
#include <stdint.h>
#define TENON_ABI_MINOR 0
#define TENON_LAMP_ID "tenon.lamp/1"
#define TENON_MAX_LAMPS (1U << 4U)
#define TENON_BOTH(a, b) a, b
typedef uint8_t tenon_hue;
enum { TENON_RED, TENON_GREEN, TENON_BLUE };
typedef struct tenon_spot { float x, y; tenon_hue hue; uint8_t reserved[3]; } tenon_spot;
typedef struct tenon_lamp {
    uint32_t size;
    uint32_t reserved;
    void (*on)(void* self, tenon_spot where);
    void (*off)(void* self);
} tenon_lamp;
static inline float tenon_half(float whole) { return whole / 2; }
"""
LAST_ENTRY = "void (*off)(void* self);"

HARMLESS = {
    "a comment": ("uint32_t size;", "uint32_t size; /* In bytes. */"),
    "a parameter's name": ("where", "place"),
    "a function's body": ("whole / 2", "whole * 0.5F"),
    "another spelling of a number": ("(1U << 4U)", "16"),
    "another spelling of a struct": ("tenon_spot where", "struct tenon_spot where"),
    "values written out": ("TENON_GREEN,", "TENON_GREEN = 1,"),
}
GROWTH = {
    "an entry at the end of a table": (LAST_ENTRY, LAST_ENTRY + "void (*dim)(void* self);"),
    "an enumerator at the end": ("TENON_BLUE", "TENON_BLUE, TENON_WHITE"),
    "a field in reserved room": ("uint8_t reserved[3];", "uint8_t glow; uint8_t reserved[2];"),
    "a new struct": ("typedef uint8_t", "struct tenon_wick { float length; }; typedef uint8_t"),
    "a new id": ("typedef uint8_t", '#define TENON_WICK_ID "tenon.wick/1"\ntypedef uint8_t'),
}
# Each has the text to replace, its replacement, and what the complaint must name.
BREAKS = {
    "an entry in the middle": (LAST_ENTRY, "void (*dim)(void* self);" + LAST_ENTRY, "tenon_lamp.off"),
    "an entry removed": (LAST_ENTRY, "", "tenon_lamp.off"),
    "a further parameter": (LAST_ENTRY, "void (*off)(void* self, float fade);", "tenon_lamp.off"),
    "another result": ("void (*on)", "float (*on)", "tenon_lamp.on"),
    "like fields swapped": ("float x, y;", "float y, x;", "tenon_spot.x"),
    "a field renamed": ("tenon_hue hue;", "tenon_hue tone;", "tenon_spot.hue"),
    "another type of one size": ("float x, y;", "int32_t x, y;", "tenon_spot.x"),
    "a frozen struct grown": ("reserved[3];", "reserved[3]; float z;", "struct tenon_spot"),
    "reserved room grown": ("uint32_t reserved;", "uint32_t reserved[3];", "tenon_lamp.on"),
    "packing": ("typedef struct tenon_lamp", "#pragma pack(1)\ntypedef struct tenon_lamp", "struct tenon_lamp"),
    "a typedef changed": ("typedef uint8_t", "typedef int8_t", "type tenon_hue"),
    "an enumerator in the middle": ("TENON_GREEN", "TENON_AMBER, TENON_GREEN", "TENON_BLUE"),
    "a limit changed": ("4U)", "5U)", "TENON_MAX_LAMPS"),
    "an id changed": ("lamp/1", "lamp/2", "TENON_LAMP_ID"),
    "a macro's parameters": ("(a, b) a", "(a, b, c) a", "TENON_BOTH"),
    "a function's type": ("float whole", "double whole", "tenon_half"),
    "hidden padding": (LAST_ENTRY, LAST_ENTRY + "float power;", "padding"),
    "a long": (LAST_ENTRY, LAST_ENTRY + "long power;", "no fixed width"),
    "a bit-field": ("uint32_t reserved;", "uint32_t low : 16, high : 16;", "no fixed width"),
    "an enum field": ("uint32_t reserved;", "enum tenon_mode { TENON_DIM } mode;", "no fixed width"),
    "a table held by value": ("static", "struct tenon_room { tenon_lamp lamps[2]; }; static", "grows"),
}


class Gate(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(contextlib.redirect_stdout(io.StringIO()))
        self.header = self.root / gate.INCLUDE / "tenon/lamp.h"
        self.header.parent.mkdir(parents=True)
        self.header.write_text(HEADER)
        gate.freeze(self.root)
        self.first_list = (self.root / gate.LIST).read_text()

    def change(self, old: str, new: str, minor: int = 0) -> None:
        self.assertEqual(HEADER.count(old), 1)
        self.header.write_text(HEADER.replace(old, new).replace("MINOR 0", f"MINOR {minor}"))

    def assert_stopped(self, complaint: str, update: bool) -> None:
        with self.assertRaisesRegex(BrokenRule, complaint):
            gate.check(self.root, update)

    def test_a_harmless_change_passes(self) -> None:
        for name, (old, new) in HARMLESS.items():
            with self.subTest(name):
                self.change(old, new)
                gate.check(self.root, update=False)

    def test_growth_passes_once_it_has_a_version_and_is_listed(self) -> None:
        for name, (old, new) in GROWTH.items():
            with self.subTest(name):
                (self.root / gate.LIST).write_text(self.first_list)
                self.change(old, new)
                self.assert_stopped("Raise TENON_ABI_MINOR", update=True)
                self.change(old, new, minor=1)
                self.assert_stopped("--update", update=False)
                gate.check(self.root, update=True)
                gate.check(self.root, update=False)

    def test_a_break_is_stopped_and_never_listed(self) -> None:
        for name, (old, new, complaint) in BREAKS.items():
            with self.subTest(name):
                self.change(old, new, minor=1)
                self.assert_stopped(complaint, update=True)
                self.assertEqual((self.root / gate.LIST).read_text(), self.first_list)

    def test_what_was_added_later_is_guarded_too(self) -> None:
        self.change(*GROWTH["an entry at the end of a table"], minor=1)
        gate.check(self.root, update=True)
        self.change(LAST_ENTRY, LAST_ENTRY, minor=2)
        self.assert_stopped("tenon_lamp.dim", update=True)

    def test_editing_the_list_hides_no_break(self) -> None:
        self.change("lamp/1", "lamp/2")
        (self.root / gate.LIST).write_text(self.first_list.replace("lamp/1", "lamp/2"))
        self.assert_stopped("TENON_LAMP_ID", update=False)


if __name__ == "__main__":
    unittest.main()
