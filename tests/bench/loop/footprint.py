"""games/hello beside a bare program that draws the same sprite on the same library."""

import subprocess
import time
from collections.abc import Iterator

from harness import BUILT, ROOT, TENON, Command, Row, make_row, medians

LIBRARIES = ("sdl", "glfw", "sfml")


def contenders(library: str, frames: int) -> dict[str, Command]:
    hello = ROOT / "games/hello"
    return {
        "tenon": [TENON, "run", hello, "--window", library, "--fast", "--ticks", str(frames)],
        "bare": [BUILT / f"bare_{library}", hello / "assets/sprite.png", str(frames)],
    }


def milliseconds(command: Command) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return 1000 * (time.perf_counter() - start)


def peak_megabytes(command: Command) -> float:
    # Through a small parent, since a child's peak starts at its parent's size.
    done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True, check=True)
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def start_rows(rounds: int) -> Iterator[Row]:
    """To the first frame, and out again. The first round warms the shader cache."""
    for library in LIBRARIES:
        commands = contenders(library, 1)
        figures = medians(list(commands), 1 + 6 * rounds, lambda name: milliseconds(commands[name]))
        row = make_row("loop", f"hello on {library}", "start", figures)
        extra = row.tenon / row.peers["bare"] - 1
        row.judge(f"{extra:+.1%} on the bare program, target +10%", extra <= 0.1)
        yield row


def memory_rows(rounds: int) -> Iterator[Row]:
    for library in LIBRARIES:
        commands = contenders(library, 100)
        figures = medians(list(commands), rounds, lambda name: peak_megabytes(commands[name]))
        row = make_row("loop", f"hello on {library}", "memory", figures)
        row.unit = "MB"
        extra = row.tenon - row.peers["bare"]
        row.judge(f"{extra:.1f} MB more, target at most 10", extra <= 10)
        yield row
