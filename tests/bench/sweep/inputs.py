"""Each of these writes a job's input into a game's folder, and gives the options that use it."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from harness import ROOT, Command

Input = Callable[[Path, int], Command]
Line = Mapping[str, object]


def tap(key: str) -> list[Line]:
    return [{"type": "key_down", "key": key}, {"type": "key_up", "key": key}]


def replay(folder: Path, ticks: Sequence[Sequence[Line]], laps: int = 1) -> Command:
    """The events of some ticks, `laps` times over."""
    endings = [[json.dumps(event)[1:] for event in events] for events in ticks]
    with open(folder / "input.jsonl", "w") as file:
        file.write('{"tenon_replay": 1, "seed": 7}\n')
        for tick in range(laps * len(ticks)):
            file.writelines([f'{{"tick": {tick}, {ending}\n' for ending in endings[tick % len(ticks)]])
        file.write(f'{{"tick": {laps * len(ticks)}, "type": "end"}}\n')
    return ["--replay", folder / "input.jsonl"]


def nothing(folder: Path, count: int) -> Command:
    return []


def browsing(folder: Path, count: int) -> Command:
    pointing: list[Line] = [{"type": "mouse_move", "x": 640, "y": 360}, {"type": "wheel", "dy": -1}]
    return replay(folder, [pointing + tap("ArrowDown")], 100)


def typing(folder: Path, count: int) -> Command:
    return replay(folder, [[{"type": "text", "text": "é"}]], 100)


def actions(folder: Path, count: int) -> Command:
    with open(folder / "tenon.toml", "a") as file:
        file.write("[actions]\n" + "".join(f'n{i} = ["Space", "F1", "pad:south"]\n' for i in range(count)))
    return []


def pressed_actions(folder: Path, count: int) -> Command:
    return actions(folder, count) + replay(folder, [tap("Space")], 100)


def slots(folder: Path, count: int) -> Command:
    (folder / "tenon/sweep").mkdir(parents=True)
    for i in range(count):
        (folder / f"tenon/sweep/n{i}.save").touch()
    return []


def sounds(folder: Path, count: int) -> Command:
    (folder / "assets").mkdir()
    for i in range(count):
        (folder / f"assets/n{i}").symlink_to(ROOT / "games/asteroids/assets/rock.wav")
    return []


def dense_play(folder: Path, seconds: int) -> Command:
    """A mouse that reports 480 times a second and never rests, and ten keys a second."""
    ticks: list[list[Line]] = [
        [{"type": "mouse_move", "x": 8.5 * tick + i, "y": 300 + i, "dx": 1, "dy": 1} for i in range(8)]
        + (tap("ArrowLeft") if tick % 6 == 0 else [])
        for tick in range(60)
    ]
    return replay(folder, ticks, seconds)


def recorded_play(folder: Path, seconds: int) -> Command:
    return [*dense_play(folder, seconds), "--record", folder / "again.jsonl", "--trace", "/dev/null"]
