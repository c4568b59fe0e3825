"""Six sprite scenes, drawn by Tenon and its peers."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness import BUILT, DISCARDING_DRIVER, Command, Row, love, make_row, medians, printed_figure, tenon
from pixels import share_that_differs

ORDINARY: dict[str, Command] = {
    "sdl": [BUILT / "sprites_sdl"],
    "sfml": [BUILT / "sprites_sfml"],
    "allegro": [BUILT / "sprites_allegro"],
    "love": love("sprites"),
}
BATCHED: dict[str, Command] = {f"{name}+batched": [*ORDINARY[name], "batched"] for name in ("sdl", "sfml", "love")}
VARIANTS = {
    "tenon from C": tenon("sprites_c"),
    "tenon on glfw": tenon("sprites_cpp", "--window", "glfw"),
    "tenon on sfml": tenon("sprites_cpp", "--window", "sfml"),
    "tenon by name": tenon("sprites_cpp", "--set", "game.settings.by_name=true"),
}
CONTENDERS = {"tenon": tenon("sprites_cpp"), **ORDINARY, **BATCHED}

CPU_SPRITES = 100_000


@dataclass
class Scene:
    name: str
    sprites: int
    frame_target: float = 2
    in_cpu_mode: bool = True


SCENES = [
    Scene("bunnies", 20_000),
    Scene("rotated", 20_000, frame_target=1.25),
    Scene("textures", 20_000),
    Scene("particles", 100_000),
    Scene("smoke", 5_000, frame_target=1.7, in_cpu_mode=False),
    Scene("light", 500, in_cpu_mode=False),
]


def cpu_row(scene: Scene, rounds: int, scratch: Path) -> Row:
    commands = CONTENDERS | VARIANTS
    variables = {"BENCH_SCENE": scene.name, "BENCH_COUNT": str(CPU_SPRITES), "BENCH_IMAGES": str(scratch)}
    figures = medians(list(commands), rounds, lambda name: printed_figure(commands[name], variables | DISCARDING_DRIVER))
    row = make_row("sprites", scene.name, "cpu", figures)
    row.compare(list(ORDINARY), "the best ordinary peer", 10)
    row.compare(list(BATCHED), "the best hand-batched peer", 2)
    return row


def frame_row(scene: Scene, rounds: int, scratch: Path) -> Row:
    def measure(name: str) -> float:
        variables = {"BENCH_SCENE": scene.name, "BENCH_COUNT": str(scene.sprites), "BENCH_IMAGES": str(scratch)}
        return printed_figure(CONTENDERS[name], variables | {"BENCH_PIXELS": str(scratch / name)})

    row = make_row("sprites", scene.name, "frame", medians(list(CONTENDERS), rounds, measure))
    row.compare(list(ORDINARY), "the best ordinary peer", scene.frame_target)
    row.compare(list(BATCHED), "the best hand-batched peer", 1)
    differs = share_that_differs(scratch / "tenon", scratch / "sfml")
    lit = sum(byte != 0 for byte in (scratch / "tenon").read_bytes()[1::4]) / (1280 * 720)
    row.judge(f"{differs:.3%} of pixels differ from sfml's, and {lit:.0%} are lit", differs < 0.005 < lit)
    return row


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        for mode, make in (("cpu", cpu_row), ("frame", frame_row)):
            for scene in SCENES:
                if set(only) <= {mode, scene.name} and (mode == "frame" or scene.in_cpu_mode):
                    yield make(scene, rounds, Path(scratch))
