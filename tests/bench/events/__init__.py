"""Posting 10,000 events, and giving each to every listener."""

from collections.abc import Iterator

from harness import BUILT, Command, Row, make_row, medians, printed_figure, tenon


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    for listeners in ("1", "8"):
        if not set(only) <= {listeners}:
            continue
        options = ["--window", "headless", "--set", "backends.renderer=null"]
        options += ["--set", f"game.settings.listeners={listeners}"]
        commands: dict[str, Command] = {
            "tenon": tenon("events_cpp", *options),
            "tenon from C": tenon("events_c", *options),
            "signals2": [BUILT / "events_peers", "signals2", listeners],
            "sdl": [BUILT / "events_peers", "sdl", listeners],
        }
        figures = medians(list(commands), rounds, lambda name: printed_figure(commands[name], {}))
        row = make_row("events", f"listeners-{listeners}", "cpu", figures)
        row.compare(["signals2"], "", 5)
        row.compare(["sdl"], "", 4)
        yield row
