"""Each feature but drawing on a small input, a large one and ten times that; and each command and sample.

A tick's time is the median of one run, so the number of rounds does not matter here.
"""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import BUILT, ROOT, TENON, Command, Row

from . import inputs

GROWTH = 15  # For ten times the input, which also falls out of the caches.

SETTINGS = """
storage.name = "sweep"
backends = {window = "headless", renderer = "null"}
net = {address = "127.0.0.1", port = 0, max_rate = 1000000}
"""


@dataclass
class Job:
    name: str
    small: int
    large: int
    unit: str
    input: inputs.Input = inputs.nothing
    ticks: int | None = 15  # With None, it runs until it ends.
    whole: bool = False  # The time is the whole process's, and not a tick's.
    module: Path = BUILT / "sweep_cpp.so"


IN_C = BUILT / "sweep_c.so"
HELLO = ROOT / "build/release/lib/tenon/hello.so"

JOBS = [
    Job("menu-controls", 12, 1_000, "rows", inputs.browsing),
    Job("menu-table", 10, 1_000, "rows", inputs.browsing),
    Job("menu-list", 10, 1_000, "rows", inputs.browsing),
    Job("menu-typing", 10, 1_000, "letters", inputs.typing),
    Job("objects", 100, 100_000, "objects"),
    Job("objects-renew", 100, 100_000, "objects", ticks=5),
    Job("objects-churn", 100, 100_000, "objects"),
    Job("objects-find", 100, 100_000, "objects", ticks=5),
    Job("objects-pick", 100, 100_000, "objects"),
    Job("objects-save-and-load", 100, 10_000, "objects", ticks=4),
    Job("scenes", 5, 1_000, "scenes", inputs.browsing),
    Job("circles", 100, 100_000, "bodies", ticks=5),
    Job("circles-clustered", 100, 100_000, "bodies", ticks=5),
    Job("circles-mixed", 100, 100_000, "bodies", ticks=5),
    Job("boxes-swept", 100, 10_000, "bodies", ticks=5),
    Job("save-numbers", 10, 2_500_000, "numbers", ticks=4),
    Job("load-numbers", 10, 2_500_000, "numbers", ticks=4),
    Job("save-containers", 10, 20_000, "items of each kind", ticks=4),
    Job("load-containers", 10, 20_000, "items of each kind", ticks=4),
    Job("save-and-load-in-c", 10, 100_000, "structs", ticks=4, module=IN_C),
    Job("list-slots", 10, 1_000, "slots", inputs.slots),
    Job("actions", 10, 1_000, "actions", inputs.pressed_actions),
    Job("rebind", 10, 1_000, "actions", inputs.actions, ticks=1, whole=True),
    Job("load-sounds", 10, 1_000, "sounds", inputs.sounds, ticks=1, whole=True),
    Job("play-sounds", 10, 1_000, "sounds", inputs.sounds),
    Job("play-sounds-in-c", 10, 1_000, "sounds", inputs.sounds, module=IN_C),
    Job("net-links", 1, 32, "links", ticks=None, whole=True),
    Job("net-small", 10, 50_000, "messages of 32 bytes", ticks=None, whole=True),
    Job("net-large", 1, 160, "messages of 64 KiB", ticks=None, whole=True),
    Job("net-transfers", 1, 10, "MiB", ticks=None, whole=True),
    Job("replay-start", 1, 360, "seconds", inputs.dense_play, ticks=1, whole=True, module=HELLO),
    Job("replay-record-trace", 1, 360, "seconds", inputs.recorded_play, ticks=None, whole=True, module=HELLO),
]

# The ticks at which Enter takes a sample from its menus into play.
SAMPLES = {"hello": [], "drift": [], "events": [], "gallery": [], "life": [], "asteroids": [1], "voxels": [1, 5, 80]}


@dataclass
class Cost:
    whole: float  # Milliseconds, as is the next.
    tick: float
    megabytes: float


def measure(folder: Path, command: Command, **variables: str) -> Cost:
    """In a home of its own, and with a sound device that discards."""
    home = {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder), "ALSOFT_DRIVERS": "null"}
    start = time.perf_counter()
    done = subprocess.run(
        ["time", "-f", "%M", TENON, *command],
        cwd=folder,
        env={**os.environ, **home, **variables},
        capture_output=True,
        text=True,
        timeout=300,
    )
    whole = 1000 * (time.perf_counter() - start)
    if done.returncode:
        raise SystemExit(f"tenon {' '.join(map(str, command))} failed:\n{done.stderr}")
    median = re.search(r"frame time: median ([\d.]+)", done.stderr)
    return Cost(whole, float(median[1]) if median else 0, int(done.stderr.split()[-1]) * 1024 / 1e6)


def prepare(job: Job, count: int, folder: Path) -> Command:
    game = f"game = {{module = '{job.module}', settings = {{job = '{job.name}', count = {count}}}}}\n"
    (folder / "tenon.toml").write_text(SETTINGS + game)
    options = job.input(folder, count) + (["--ticks", str(job.ticks)] if job.ticks else [])
    if job.module == HELLO:
        (folder / "assets").symlink_to(ROOT / "games/hello/assets")
    return ["run", folder, "--fast", *([] if job.whole else ["--stats"]), *options]


def job_row(job: Job) -> Row:
    costs = []
    for count in (job.small, job.large, 10 * job.large):
        with TemporaryDirectory() as name:
            costs.append(measure(Path(name), prepare(job, count, Path(name))))
    small, large, huge = (cost.whole if job.whole else cost.tick for cost in costs)
    mode = f"{'the run' if job.whole else 'a tick'} with {job.large:,} {job.unit}"
    row = Row("sweep", job.name, mode, large, {}, {f"with {job.small}": small, "with ten times": huge})
    memory = ", ".join(f"{cost.megabytes:.0f}" for cost in costs)
    row.judge(f"peaks of {memory} MB; {huge / large:.1f}x the time, target {GROWTH}x", huge <= GROWTH * large)
    return row


def command_rows(folder: Path) -> Iterator[Row]:
    hello = ROOT / "games/hello"
    commands: dict[str, Command] = {
        "help": ["--help"],
        "run": ["run", hello, "--window", "headless", "--set", "backends.renderer=null", "--fast", "--ticks", "1"],
        "plugins": ["plugins"],
        "check": ["check", hello],
        "new": ["new", "game", folder / "new"],
        "pack": ["pack", ROOT / "games/asteroids", folder / "packed"],
    }
    for name, command in commands.items():
        cost = measure(folder, command)
        yield Row("sweep", "commands", f"{name}, in {cost.megabytes:.0f} MB", cost.whole, {})


def sample_rows(folder: Path) -> Iterator[Row]:
    for name, enters in SAMPLES.items():
        game: Command = ["run", ROOT / "games" / name, "--fast", "--set", "window.vsync=false"]
        ticks = [inputs.tap("Enter") if tick in enters else [] for tick in range(60 + 2 * max(enters, default=0))]
        play = [*game, "--stats", *inputs.replay(folder, ticks)]
        frame = measure(folder, play)
        others = {
            "cpu": measure(folder, play, GALLIUM_NOOP="1", GALLIUM_THREAD="0").tick,
            "start to first frame and exit": measure(folder, [*game, "--ticks", "1"]).whole,
        }
        yield Row("sweep", "samples", f"a frame of {name}, in {frame.megabytes:.0f} MB", frame.tick, {}, others)


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    """`only` may have the start of some names, such as "menu"."""
    wanted = tuple(only or [""])
    yield from (job_row(job) for job in JOBS if job.name.startswith(wanted))
    for name, rows in (("commands", command_rows), ("samples", sample_rows)):
        if name.startswith(wanted):
            with TemporaryDirectory() as folder:
                yield from rows(Path(folder))
