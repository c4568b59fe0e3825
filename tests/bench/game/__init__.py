"""A scene like a real game's: a map, animated sprites, particles, shapes and text."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import BUILT, DISCARDING_DRIVER, OTHER_WAYS, Command, Row, love, make_row, medians, printed_figure, tenon
from pixels import share_that_differs

PEERS: dict[str, Command] = {name: [BUILT / f"game_{name}"] for name in ("sdl", "sfml", "allegro")} | {"love": love("game")}
CONTENDERS = {
    "tenon": tenon("game_cpp"),
    "tenon from C": tenon("game_c"),
    "tenon on glfw": tenon("game_cpp", "--window", "glfw"),
    "tenon on sfml": tenon("game_cpp", "--window", "sfml"),
    **PEERS,
}


def game_row(mode: str, rounds: int, scratch: Path) -> Row:
    def measure(name: str) -> float:
        variables = DISCARDING_DRIVER if mode == "cpu" else {"BENCH_PIXELS": str(scratch / name)}
        return printed_figure(CONTENDERS[name], variables | {"BENCH_IMAGES": str(scratch)})

    row = make_row("game", "game", mode, medians(list(CONTENDERS), rounds, measure))
    target = 5 if mode == "cpu" else 1
    row.compare(list(PEERS), "the best ordinary peer", target)
    row.compare_slowest(OTHER_WAYS, list(PEERS), target)
    if mode == "frame":
        # Only Tenon smooths the edges of shapes, and each library has its own way with glyphs.
        differs = share_that_differs(scratch / "tenon", scratch / "sfml")
        row.judge(f"{differs:.1%} of pixels differ from sfml's, with text and edges", differs < 0.06)
    return row


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        for mode in ("cpu", "frame"):
            if set(only) <= {mode}:
                yield game_row(mode, rounds, Path(scratch))
