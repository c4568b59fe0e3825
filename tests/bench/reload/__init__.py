"""From an edit to the new picture: rebuilding, loading, and swapping."""

import contextlib
import os
import shutil
import statistics
import subprocess
import tempfile
import time
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path

from harness import BUILT, HERE, ROOT, TENON, Command, Row

PROJECT = """cmake_minimum_required(VERSION 3.25)
project(Asteroids CXX)
find_package(Tenon REQUIRED)
add_subdirectory(game)
"""


def quietly(command: Command, folder: Path) -> None:
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)


def milliseconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return 1000 * (time.perf_counter() - start)


def rebuild_time(source: Path, command: Command, folder: Path, rounds: int) -> float:
    def edit_and_build() -> None:
        source.write_text(source.read_text() + "\n")
        quietly(command, folder)

    return statistics.median(milliseconds(edit_and_build) for _ in range(rounds))


def row_under(scene: str, mode: str, figure: float, limit: float, unit: str = "ms") -> Row:
    row = Row("reload", scene, mode, figure, {}, unit=unit)
    row.judge(f"target under {limit:.4g} {unit}", figure < limit)
    return row


def rebuild_asteroids(rounds: int, scratch: Path) -> Row:
    """A copy, with the release preset's flags. The figure is that of the slowest source."""
    shutil.copytree(ROOT / "games/asteroids", scratch / "game")
    (scratch / "CMakeLists.txt").write_text(PROJECT)
    quietly(["cmake", "-B", "build", "-GNinja", "-DCMAKE_CXX_FLAGS=-O2", f"-DTenon_ROOT={BUILT.parent}"], scratch)
    build: Command = ["cmake", "--build", "build"]
    quietly(build, scratch)
    times = {file.name: rebuild_time(file, build, scratch, min(rounds, 3)) for file in sorted(scratch.glob("game/*.cpp"))}
    row = row_under("asteroids", "rebuild", max(times.values()), 2000)
    row.variants = times
    return row


def rebuild_c_game(rounds: int, scratch: Path) -> Row:
    quietly([TENON, "new", "c-game", "."], scratch)
    build: Command = ["sh", "-c", tomllib.loads((scratch / "tenon.toml").read_text())["game"]["build"]]
    quietly(build, scratch)
    return row_under("c-game", "rebuild", rebuild_time(scratch / "game.c", build, scratch, rounds), 500)


@contextlib.contextmanager
def watching(game: Path, built: Path, scratch: Path, *options: str) -> Iterator[tuple[int, Callable[[str], str]]]:
    """Gives the process's id, and a function that rewrites the module and waits for a line with a word."""
    module = shutil.copy(built, scratch / "game.so")
    command: Command = [TENON, "run", game, "--watch", "--set", f"game.module={module}", *options]
    variables = {**os.environ, "XDG_DATA_HOME": str(scratch), "XDG_CONFIG_HOME": str(scratch)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=variables) as run:
        lines = iter(run.stdout or ())

        def reload(word: str) -> str:
            shutil.copy(built, module)
            return next(line for line in lines if word in line)

        next(lines)
        try:
            yield run.pid, reload
        finally:
            run.terminate()


def new_picture(rounds: int, scratch: Path) -> Row:
    """Until the tick after the first new frame was presented, which is a bound from above."""
    built = BUILT.parent / "lib/tenon/asteroids.so"
    with watching(ROOT / "games/asteroids", built, scratch, "--trace", "-") as (_, reload):
        times = []
        for turn in range(6 * rounds):
            time.sleep(0.1 + 0.0031 * turn)
            times.append(milliseconds(lambda: reload("game_reloaded")))
    row = row_under("asteroids", "picture", statistics.median(times), 50)
    row.variants = {"slowest": max(times)}
    return row


UNSEEN = ("--fast", "--window", "headless", "--set", "backends.renderer=null")


def stall(rounds: int, scratch: Path) -> Row:
    with watching(HERE, BUILT / "crowd.so", scratch, *UNSEEN) as (_, reload):
        return row_under("crowd", "stall", statistics.median(float(reload("")) for _ in range(6 * rounds)), 1000 / 60)


def growth(_: int, scratch: Path) -> Row:
    with watching(HERE, BUILT / "crowd.so", scratch, *UNSEEN) as (process, reload):
        about = Path(f"/proc/{process}")

        def holdings_after(reloads: int) -> list[float]:
            for _ in range(reloads):
                reload("")
            resident = int((about / "statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6
            mapped = (about / "maps").read_text().count("game.so")
            return [resident, len(os.listdir(scratch)), len(os.listdir(about / "fd")), mapped]

        before = holdings_after(1)
        megabytes, files, descriptors, mappings = (b - a for a, b in zip(before, holdings_after(1000)))
    row = row_under("crowd", "1,000 reloads", megabytes, 5, "MB more")
    row.judge(f"{files} files, {descriptors} descriptors and {mappings} mappings more", files == descriptors == mappings == 0)
    return row


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    jobs = {"asteroids": rebuild_asteroids, "c-game": rebuild_c_game, "picture": new_picture, "stall": stall, "growth": growth}
    for name, job in jobs.items():
        if set(only) <= {name}:
            with tempfile.TemporaryDirectory() as scratch:
                yield job(rounds, Path(scratch))
