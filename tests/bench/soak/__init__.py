"""An hour of ticks in each sample, with random input, and what that does to its memory.

The input is a replay, so no socket opens and no save is touched. The canvas draws every frame for the
null renderer, and in a second run a frame each four seconds for OpenGL. Mesa's discarding driver would
allow more, but it leaks each texture and buffer that was ever drawn with.
"""

import json
import os
import random
import subprocess
import tempfile
from collections.abc import Iterator

from harness import BUILT, ROOT, Row

MINUTES = 60
TICKS = MINUTES * 60 * 60
TICKS_A_FRAME = {"null": 1, "gl": 240}  # By renderer.
ALLOWANCE = {"heap": 0.25, "resident": 1.0}  # MiB. A leak of one allocation in eight ticks is over the first.

KEYS = """ArrowUp ArrowDown ArrowLeft ArrowRight Enter Enter Space Space Escape Tab Backspace ShiftLeft
    KeyW KeyA KeyS KeyD KeyQ KeyE KeyP KeyN KeyC KeyR Digit1 Digit2 F1""".split()
PAD_BUTTONS = "south east start dpad_up dpad_down dpad_left dpad_right".split()

Event = dict[str, str | float]


def gesture(chance: random.Random) -> list[Event]:
    """An event, and perhaps the one that undoes it."""

    def press(device: str, **what: str | float) -> list[Event]:
        return [{"type": f"{device}_down", **what}, {"type": f"{device}_up", **what}]

    def size() -> Event:
        # A few, as a player has. With a new one each time, the glyphs' cache takes three hours to fill.
        width, height = chance.choice([(640, 480), (1280, 720), (1600, 900)])
        return {"type": "resized", "width": width, "height": height}

    stick: Event = {"type": "gamepad_axis", "pad": 0, "axis": chance.choice(["left_x", "left_y"])}
    weighted: list[tuple[int, list[Event]]] = [
        (400, press("key", key=chance.choice(KEYS))),
        (100, press("mouse", button=chance.choice(["left", "right"]))),
        (50, press("gamepad", pad=0, button=chance.choice(PAD_BUTTONS))),
        (20, [{**stick, "value": chance.uniform(-1, 1)}, {**stick, "value": 0}]),
        (200, [{"type": "mouse_move", "x": chance.uniform(0, 1280), "y": chance.uniform(0, 720)}]),
        (100, [{"type": "mouse_move", "dx": chance.gauss(0, 80), "dy": chance.gauss(0, 80)}]),
        (30, [{"type": "wheel", "dy": chance.choice([-1, 1])}]),
        (50, [{"type": "text", "text": chance.choice("abcxyzABC019 éßжλ")}]),
        (2, [{"type": "focus_lost"}, {"type": "focus_gained"}]),
        (4, [size()]),
        (1, [{"type": "gamepad_disconnected", "pad": 0}]),
    ]
    return chance.choices([events for _, events in weighted], [weight for weight, _ in weighted])[0]


def random_replay() -> str:
    """Six gestures a second."""
    chance = random.Random(7)
    lines = [
        {"tick": tick + chance.randint(1, 30) * index, **event}
        for tick in range(0, TICKS - 30, 10)
        for index, event in enumerate(gesture(chance))
    ]
    lines.sort(key=lambda line: line["tick"])
    header = {"tenon_replay": 1, "seed": 7, "tick_rate": 60}
    return "\n".join(map(json.dumps, [header, *lines, {"tick": TICKS, "type": "end"}]))


def soak(game: str, replay: str, renderer: str) -> Iterator[Row]:
    command = [BUILT / "soak", ROOT / "games" / game, replay, renderer, str(TICKS_A_FRAME[renderer])]
    done = subprocess.run(command, env={**os.environ, "ALSOFT_DRIVERS": "null"}, capture_output=True, text=True)
    minutes = [[int(word) / 2**20 for word in line.split()] for line in done.stdout.splitlines()]
    if done.returncode or len(minutes) != MINUTES:
        raise SystemExit(f"{game} failed after {len(minutes)} minutes:\n{done.stderr}")
    for (name, allowance), figures in zip(ALLOWANCE.items(), zip(*minutes)):
        # Scenes come and go, so like is compared with like: the least, once the caches have had time to fill.
        middle, last = min(figures[MINUTES // 3 : -MINUTES // 3]), min(figures[-MINUTES // 3 :])
        row = Row("soak", game, f"{name} on {renderer}", last, {}, {"at first": figures[0], "most": max(figures)}, "MiB")
        row.judge(f"{last - middle:+.2f} MiB in 20 minutes, target under {allowance:g}", last - middle < allowance)
        yield row


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as replay:
        replay.write(random_replay())
        replay.flush()
        for file in sorted(ROOT.glob("games/*/tenon.toml")):
            for renderer in TICKS_A_FRAME:
                if set(only) <= {file.parent.name, renderer}:
                    yield from soak(file.parent.name, replay.name, renderer)
