"""Shapes, text, a tile map, short-lived images and bloom, drawn by Tenon and the peers that have each feature."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from harness import BUILT, DISCARDING_DRIVER, Command, Row, love, make_row, medians, printed_figure, tenon

TENON = tenon("graphics_cpp")
LOVE = love("graphics")
SDL: Command = [BUILT / "graphics_sdl"]
ORDINARY: dict[str, Command] = {"sfml": [BUILT / "graphics_sfml"], "allegro": [BUILT / "graphics_allegro"], "love": LOVE}
RETAINED: dict[str, Command] = {f"{name}+retained": [*ORDINARY[name], "retained"] for name in ("sfml", "love")}


@dataclass
class Scene:
    name: str
    target: float  # Against the best ordinary peer.
    sprites: int = 0
    retained: bool = False
    others: dict[str, Command] = field(default_factory=dict)


BATCHED = [*TENON, "--set", "game.settings.batched=true"]
SCENES = [
    Scene("mixed", 5, sprites=20_000),
    Scene("changing_text", 1),
    Scene("novel_text", 1),
    Scene("foreign_text", 1),
    Scene("unchanged_text", 2, retained=True, others={"tenon as a batch": BATCHED}),
    Scene("tiles", 2, retained=True, others={"tenon": BATCHED, "tenon tile by tile": TENON, "sdl": SDL}),
    Scene("fresh_images", 1, sprites=200, others={"sdl": SDL}),
]


def variables_of(name: str, sprites: int, scratch: Path) -> dict[str, str]:
    return {"BENCH_SCENE": "tiles", "BENCH_CONTENT": name, "BENCH_COUNT": str(sprites), "BENCH_IMAGES": str(scratch)}


def light_of(command: Command, variables: dict[str, str], file: Path) -> float:
    """The mean green of a frame. Edges and glyphs differ between libraries, but their sum should not."""
    printed_figure(command, variables | {"BENCH_PIXELS": str(file)})
    greens = file.read_bytes()[1::4]
    return sum(greens) / len(greens)


def cpu_row(scene: Scene, rounds: int, scratch: Path) -> Row:
    commands = {"tenon": TENON} | ORDINARY | scene.others | (RETAINED if scene.retained else {})
    variables = variables_of(scene.name, scene.sprites, scratch)
    figures = medians(list(commands), rounds, lambda name: printed_figure(commands[name], variables | DISCARDING_DRIVER))
    row = make_row("graphics", scene.name, "cpu", figures)
    row.compare([name for name in row.peers if name not in RETAINED], "the best ordinary peer", scene.target)
    if scene.retained:
        behind = row.tenon - min(row.peers[name] for name in RETAINED)
        row.judge(f"{behind:+.3f} ms on the best retained buffer, target +0.05", behind <= 0.05)
    ours, theirs = (light_of(commands[name], variables, scratch / "pixels") for name in ("tenon", "sfml"))
    row.judge(f"the frame's mean level is {ours:.1f}, and sfml's {theirs:.1f}", abs(ours - theirs) < 0.1 * theirs)
    return row


def bloom_row(rounds: int, scratch: Path) -> Row:
    """Each chain's cost: its frame, less the same frame with no chain."""
    chains = {"none": "", "tenon": "graphics/bloom.json", "gaussian": "graphics/gaussian.json"}
    variables = variables_of("mixed", 200, scratch)
    frames = medians(
        list(chains), rounds, lambda name: printed_figure([*TENON, "--set", f'post.chain="{chains[name]}"'], variables)
    )
    plain = frames.pop("none")
    row = make_row("graphics", "bloom", "frame", {name: time - plain for name, time in frames.items()})
    row.compare(["gaussian"], "a full-size separable blur", 2)
    return row


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        for scene in SCENES:
            if set(only) <= {"cpu", scene.name}:
                yield cpu_row(scene, rounds, Path(scratch))
        if set(only) <= {"frame", "bloom"}:
            yield bloom_row(rounds, Path(scratch))
