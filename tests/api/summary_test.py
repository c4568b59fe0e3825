"""Checks that all that docs/api.md names exists: C in the ABI's list, and C++ by compiling it."""

import re
import subprocess
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMPILER = sys.argv.pop()
SPANS = re.findall(r"`([^`]+)`", (ROOT / "docs/api.md").read_text())
CPP_MACROS = {"TENON_GAME"}


def members(operator: str) -> Iterator[tuple[str, str]]:
    """Each owner with its member. A span that starts with the operator has the owner before it."""
    owner = ""
    for span in SPANS:
        if found := re.match(rf"(\w*){re.escape(operator)}(\w+)", span):
            owner = found[1] or owner
            yield owner, found[2]


def cpp_uses() -> Iterator[str]:
    text = "\n".join(span for span in SPANS if not span.startswith(("<", "Tenon::")))
    parts = [(owner.title().replace("_", ""), member) for owner, member in members(".")]
    parts += re.findall(r"(\w+)::([a-z]\w*)", text)
    parts += [(owner, member) for owner, listed in re.findall(r"(\w+)\{(.*?)\}", text) for member in listed.split(", ")]
    for index, (owner, member) in enumerate(parts):
        yield f"struct Probe{index} : tenon::{owner} {{ using tenon::{owner}::{member}; }};"
    types_and_functions = r"(?<![\w:])[A-Z][a-z]\w*(?:::[A-Z]\w*)?|^(?!tenon_)[a-z]\w*(?=[(<])"
    for name in set(re.findall(types_and_functions, text, re.MULTILINE)):
        yield f"namespace probe {{ using tenon::{name}; }}"
    for macro in CPP_MACROS:
        yield f"#ifndef {macro}\n#error {macro}\n#endif"


class Summary(unittest.TestCase):
    def test_its_c_names_are_in_the_abi(self) -> None:
        known = set(re.findall(r"^\w+ (\S+):", (ROOT / "api/abi.txt").read_text(), re.MULTILINE))
        named = set(re.findall(r"\b(?:tenon|TENON)_\w+|tenon/\w+\.h\b", " ".join(SPANS))) - CPP_MACROS
        named |= {f"tenon_{owner}.{member}" for owner, member in members("->")}
        self.assertGreater(len(named), 100)
        self.assertEqual(named - known, set())

    def test_its_cpp_names_compile(self) -> None:
        includes = [f"#include {span}" for span in SPANS if re.fullmatch(r"<.*\.hpp>", span)]
        uses = list(cpp_uses())
        self.assertGreater(len(uses), 100)
        folders = [f"-I{ROOT / part / 'include'}" for part in ("api", "kit")]
        command = [COMPILER, "-std=c++20", "-fsyntax-only", *folders, "-x", "c++", "-"]
        done = subprocess.run(command, input="\n".join(includes + uses), capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)


if __name__ == "__main__":
    unittest.main()
