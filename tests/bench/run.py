#!/usr/bin/env python3
"""Runs Tenon and its peers in turn, prints each ratio beside its target, and writes bench.json."""

import argparse
import dataclasses
import json

import events
import game
import graphics
import loop
import physics
import reload
import scale
import soak
import sprites
import sweep
import voxels
from harness import ROOT, Row

GROUPS = {
    group.__name__: group.run
    for group in (sprites, game, graphics, scale, events, loop, reload, physics, voxels, sweep, soak)
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("group", nargs="?", choices=GROUPS)
    parser.add_argument("only", nargs="*", help="a scene, a mode, or both")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()

    rows: list[Row] = []
    for name, run in GROUPS.items():
        if options.group in (None, name):
            for row in run(options.rounds, options.only):
                row.show()
                rows.append(row)
    if not rows:
        parser.error(f"{options.group} has no row named {' '.join(options.only)}")
    (ROOT / "build/bench.json").write_text(json.dumps([dataclasses.asdict(row) for row in rows], indent=1))
    print(f"{len(rows)} rows are in build/bench.json; {sum(row.missed for row in rows)} targets were missed")


if __name__ == "__main__":
    main()
