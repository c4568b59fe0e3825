"""The voxel game: a server under load, remeshing after an edit, and growth with the world.

Everything stays on loopback. The server has one core to itself, and its clients have the others.
"""

import json
import os
import re
import socket
import statistics
import subprocess
from collections.abc import Callable, Iterator

from harness import BUILT, HERE, ROOT, TENON, Command, Row

USUAL, LARGE = 8, 26  # Chunks across: the second has 10.6 times the volume.
FRAME = 1000 / 60
CORES = sorted(os.sched_getaffinity(0))

Figures = dict[str, float]


def options(*settings: str) -> Command:
    return [word for setting in settings for word in ("--set", setting)]


def run_module(module: str, *more: str | os.PathLike[str]) -> Figures:
    """Its printed figures, and the peak of its memory in MiB."""
    settings = options(f"game.module={BUILT / module}.so", "backends.renderer=null")
    cores = ",".join(map(str, CORES[1:] or CORES))
    command = ["taskset", "-c", cores, "time", "-f", "%M", TENON, "run", HERE, "--window", "headless"]
    done = subprocess.run([*command, *settings, *more], capture_output=True, text=True, timeout=300)
    if done.returncode:
        raise SystemExit(f"{module} failed:\n{done.stderr}")
    return {**json.loads(done.stdout), "memory": int(done.stderr.split()[-1]) / 1024}


def mesh(size: int) -> Figures:
    return run_module("voxels_meshing", "--fast", "--ticks", "500", *options(f"game.settings.world_size={size}"))


def serve(size: int, clients: int, ticks: int) -> Figures:
    """The clients' figures, and the dedicated server's."""
    with socket.socket(type=socket.SOCK_DGRAM) as reserved:
        reserved.bind(("127.0.0.1", 0))
        local = options("net.address=127.0.0.1", "net.port=0", f"net.discovery_port={reserved.getsockname()[1]}")
        command = ["taskset", "-c", str(CORES[0]), TENON, "run", ROOT / "games/voxels/server.toml", "--seed", "7"]
        world = options(f"game.settings.world_size={size}")
        with subprocess.Popen([*command, "--stats", *local, *world], stderr=subprocess.PIPE, text=True) as server:
            try:
                assert server.stderr
                address = server.stderr.readline().split()[-1]
                crowd = [f"game.settings.{each}" for each in (f"address={address}", f"{clients=}", f"{ticks=}")]
                figures = run_module("voxels_crowd", *local, *options("net.protocol=voxels", *crowd))
                with open(f"/proc/{server.pid}/status") as status:
                    figures["server memory"] = int(re.findall(r"VmHWM:\s*(\d+)", status.read())[0]) / 1024
            finally:
                server.terminate()
            summary = server.stderr.read()
    done, seconds = re.findall(r"(\d+) ticks .* in ([\d.]+) s", summary)[0]
    median, slow, longest = map(float, re.findall(r"([\d.]+) ms", re.findall("frame time.*", summary)[0]))
    return {**figures, "rate": int(done) / float(seconds), "median": median, "slow": slow, "longest": longest}


def typical(rounds: int, measure: Callable[[], Figures]) -> Figures:
    samples = [measure() for _ in range(rounds)]
    return {name: statistics.median(sample[name] for sample in samples) for name in samples[0]}


def server_row() -> Row:
    figures = serve(USUAL, clients=32, ticks=900)
    others = {"99th percentile": figures["slow"], "longest": figures["longest"]}
    row = Row("voxels", "server", f"a tick with 32 clients, {figures['edits']} edits", figures["median"], {}, others)
    row.judge(f"{figures['rate']:.1f} ticks a second on one core, target 60", figures["rate"] >= 59.5)
    return row


def edit_rows(rounds: int) -> Iterator[Row]:
    for size in (USUAL, LARGE):
        figures = typical(rounds, lambda: mesh(size))
        longest, chunks = figures["longest"], figures["chunks"]
        row = Row("voxels", "edit", f"remeshing, {size} chunks across", figures["median"], {})
        row.judge(f"the longest took {longest:.2f} ms, target under a frame", longest < FRAME)
        row.judge(f"at most {chunks:g} chunks, of the 8 that a corner touches", chunks <= 8)
        yield row


def growth_rows(rounds: int) -> Iterator[Row]:
    usual, large = (typical(rounds, lambda: {**serve(size, 1, 0), **mesh(size)}) for size in (USUAL, LARGE))
    world = large["blocks"] / usual["blocks"]
    faces = large["faces"] / usual["faces"]
    sizes = f"{(LARGE / USUAL) ** 2:.1f}x the volume, {faces:.1f}x the faces and {world:.1f}x the blocks"
    for name, what, unit in (
        ("whole", "meshing it all", "ms"),
        ("bytes", "its transfer", "bytes"),
        ("join", "joining", "ms"),
        ("memory", "a client's memory", "MiB"),
        ("server memory", "the server's memory", "MiB"),
    ):
        row = Row("voxels", "growth", f"a large world, {what}", large[name], {}, {"the usual": usual[name]}, unit)
        growth = large[name] / usual[name]
        row.judge(f"{growth:.1f}x for {sizes}", growth <= world)
        yield row


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    if set(only) <= {"server"}:
        yield server_row()
    if set(only) <= {"edit"}:
        yield from edit_rows(rounds)
    if set(only) <= {"growth"}:
        yield from growth_rows(rounds)
