#!/usr/bin/env python3
"""Runs clang-tidy on every source of the release build, or on the named CMake targets.

Most of clang-tidy's time goes on the headers that sources share, so each target is checked as one
unit. File-local names must therefore differ within a target.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build/release"
SHALLOW = ["-Xclang", "-analyzer-config", "-Xclang", "mode=shallow,max-nodes=10000"]  # Or it takes 20 minutes.


@dataclass
class Unit:
    sources: list[Path] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)


def find_units(targets: list[str]) -> dict[str, Unit]:
    units: dict[str, Unit] = defaultdict(Unit)
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source, words = Path(entry["file"]), shlex.split(entry["command"])
        target = re.findall(r"CMakeFiles/([^/]+)\.dir", entry["command"])[-1]
        if not source.is_relative_to(BUILD) and (not targets or target in targets):
            unit = units[target + source.suffix]
            unit.sources.append(source)
            unit.flags = words[1 : words.index("-o")]
    return units


def check(name: str, unit: Unit) -> bool:
    # The static analyser looks into included sources only under a name like this.
    file = BUILD / "tidy" / f"UnifiedSource-{name}"
    file.parent.mkdir(exist_ok=True)
    file.write_text("".join(f'#include "{source}" // NOLINT\n' for source in unit.sources))
    # The ABI's C headers are checked where C includes them.
    headers = "c|h" if file.suffix == ".c" else "cpp|hpp"
    options = [f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter=^{re.escape(str(ROOT))}/.*\\.({headers})$"]
    if any(source.name.endswith("_test.cpp") for source in unit.sources):
        options.append("--checks=-clang-analyzer-*")  # It takes minutes over GoogleTest's macros.
    command = ["clang-tidy-16", "--quiet", *options, str(file), "--", *unit.flags, "-w", *SHALLOW]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> None:
    units = find_units(sys.argv[1:])
    largest_first = sorted(units, key=lambda name: -len(units[name].sources))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda name: check(name, units[name]), largest_first))
    print(f"clang-tidy: {sum(passed)} of {len(passed)} units are clean")
    sys.exit(0 if passed and all(passed) else 1)


if __name__ == "__main__":
    main()
