"""The peak memory of games/hello, beside a bare GLFW program that draws the same sprite."""

import subprocess
from collections.abc import Iterator

from harness import BUILT, ROOT, TENON, Command, Row, make_row, medians

FRAMES = "300"
HELLO: Command = [TENON, "run", ROOT / "games/hello", "--fast", "--ticks", FRAMES]
COMMANDS: dict[str, Command] = {
    "tenon": HELLO,
    "tenon on glfw": [*HELLO, "--window", "glfw"],
    "tenon on sfml": [*HELLO, "--window", "sfml"],
    "bare glfw": [BUILT / "bare_glfw", ROOT / "games/hello/assets/sprite.png", FRAMES],
}


def peak_megabytes(name: str) -> float:
    # Through a small parent, since a child's peak starts at its parent's size.
    done = subprocess.run(["time", "-f", "%M", *COMMANDS[name]], capture_output=True, text=True, check=True)
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    row = make_row("footprint", "hello", "memory", medians(list(COMMANDS), rounds, peak_megabytes))
    row.unit = "MB"
    for name, figure in {"on sdl": row.tenon, **row.variants}.items():
        extra = figure - row.peers["bare glfw"]
        row.judge(f"{extra:.1f} MB more {name}, target at most 10", extra <= 10)
    yield row
