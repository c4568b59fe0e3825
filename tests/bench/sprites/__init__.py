"""Six sprite scenes and other sizes of them, drawn by Tenon and its peers."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness import BUILT, DISCARDING_DRIVER, OTHER_WAYS, Command, Row, love, make_row, medians, printed_figure, tenon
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

# Where no peer may lead.
SIZES = [
    (Scene("bunnies", 10), "cpu"),
    (Scene("bunnies", 10), "frame"),
    (Scene("bunnies", 1_000), "cpu"),
    (Scene("bunnies", 1_000), "frame"),
    (Scene("bunnies", 1_000_000), "cpu"),
    (Scene("many_images", 20_000), "cpu"),
    (Scene("many_images", 20_000), "frame"),
]


def variables_of(scene: Scene, sprites: int, scratch: Path) -> dict[str, str]:
    return {"BENCH_SCENE": scene.name, "BENCH_COUNT": str(sprites), "BENCH_IMAGES": str(scratch)}


def cpu_row(scene: Scene, rounds: int, scratch: Path) -> Row:
    commands = CONTENDERS | VARIANTS
    variables = variables_of(scene, CPU_SPRITES, scratch)
    figures = medians(list(commands), rounds, lambda name: printed_figure(commands[name], variables | DISCARDING_DRIVER))
    row = make_row("sprites", scene.name, "cpu", figures)
    row.compare(list(ORDINARY), "the best ordinary peer", 10)
    row.compare_slowest(OTHER_WAYS, list(ORDINARY), 10)
    row.compare(list(BATCHED), "the best hand-batched peer", 2)
    return row


def frame_row(scene: Scene, rounds: int, scratch: Path) -> Row:
    def measure(name: str) -> float:
        variables = variables_of(scene, scene.sprites, scratch)
        return printed_figure(CONTENDERS[name], variables | {"BENCH_PIXELS": str(scratch / name)})

    row = make_row("sprites", scene.name, "frame", medians(list(CONTENDERS), rounds, measure))
    row.compare(list(ORDINARY), "the best ordinary peer", scene.frame_target)
    row.compare(list(BATCHED), "the best hand-batched peer", 1)
    differs = share_that_differs(scratch / "tenon", scratch / "sfml")
    lit = sum(byte != 0 for byte in (scratch / "tenon").read_bytes()[1::4]) / (1280 * 720)
    row.judge(f"{differs:.3%} of pixels differ from sfml's, and {lit:.0%} are lit", differs < 0.005 < lit)
    return row


def size_row(scene: Scene, mode: str, rounds: int, scratch: Path) -> Row:
    commands = {"tenon": CONTENDERS["tenon"], "tenon from C": VARIANTS["tenon from C"], **ORDINARY}
    variables = variables_of(scene, scene.sprites, scratch) | (DISCARDING_DRIVER if mode == "cpu" else {})
    figures = medians(list(commands), rounds, lambda name: printed_figure(commands[name], variables))
    row = make_row("sprites", f"{scene.sprites:,} of {scene.name}", mode, figures)
    row.compare(list(ORDINARY), "the best ordinary peer", 1)
    return row


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        for mode, make in (("cpu", cpu_row), ("frame", frame_row)):
            for scene in SCENES:
                if set(only) <= {mode, scene.name} and (mode == "frame" or scene.in_cpu_mode):
                    yield make(scene, rounds, Path(scratch))
        for scene, mode in SIZES:
            if set(only) <= {"sizes"}:
                yield size_row(scene, mode, rounds, Path(scratch))
