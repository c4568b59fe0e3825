"""How evenly capped frames come, and what a game costs while little happens."""

import os
import statistics
import subprocess
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from harness import DISCARDING_DRIVER, ROOT, TENON, Command, Row

from .zones import SILENT, zones_of

SECONDS = 3


def sample(name: str, *options: str) -> Command:
    return [TENON, "run", ROOT / "games" / name, "--set", "window.vsync=false", *options]


def pacing_rows(rounds: int) -> Iterator[Row]:
    """A frame lands when it has been presented, and its time is on an even grid through the run."""
    for mode, driver in (("cpu", DISCARDING_DRIVER), ("frame", {})):
        for rate in (60, 144):
            command = sample("hello", "--set", f"loop.frame_rate={rate}", "--ticks", str(120 * rounds))
            ends = [zone.end for zone in zones_of(command, driver)["present"][10:-1]]
            offsets = [end - index * 1000 / rate for index, end in enumerate(ends)]
            usual = statistics.median(offsets)
            errors = [abs(offset - usual) for offset in offsets]
            row = Row("loop", f"pacing at {rate} a second", mode, statistics.quantiles(errors, n=100)[98], {})
            share = sum(error <= 1 for error in errors) / len(errors)
            row.judge(f"{share:.1%} of {len(errors)} frames land within 1 ms, target 99%", share >= 0.99)
            yield row


def busy_seconds(process: int) -> float:
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{process}/task").glob("*/schedstat")) / 1e9


def share_of_a_core(command: Command, variables: Mapping[str, str], minimised: bool) -> float:
    with subprocess.Popen([*command, "--set", "window.title=Idle"], env={**os.environ, **SILENT, **variables}) as game:
        try:
            time.sleep(1)
            if minimised:
                subprocess.run(["xdotool", "search", "--name", "^Idle$", "windowminimize", "--sync"], check=True)
            before = busy_seconds(game.pid)
            time.sleep(SECONDS)
            return (busy_seconds(game.pid) - before) / SECONDS
        finally:
            game.terminate()


def idle_rows(_rounds: int) -> Iterator[Row]:
    with subprocess.Popen(["openbox", "--sm-disable"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as manager:
        try:
            for name in ("hello", "asteroids"):
                shares = {
                    "with no driver": share_of_a_core(sample(name, "--set", "backends.renderer=null"), {}, False),
                    "on the discarding driver": share_of_a_core(sample(name), DISCARDING_DRIVER, False),
                    "minimised": share_of_a_core(sample(name), {}, True),
                }
                for state, share in shares.items():
                    row = Row("loop", f"{name} {state}", "idle", 100 * share, {}, unit="% of a core")
                    row.judge("target under 2%", share < 0.02)
                    yield row
        finally:
            manager.terminate()
