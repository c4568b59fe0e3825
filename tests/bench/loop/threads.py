"""Each figure without and with loop.threaded."""

import statistics
import tempfile
from collections.abc import Iterator, Mapping

from harness import DISCARDING_DRIVER, Command, Row, make_row, medians, printed_figure, tenon

from .zones import zones_of

SETTINGS = {"tenon": "loop.threaded=false", "tenon threaded": "loop.threaded=true"}

# A command, and its variables. Only the last keeps both threads busy.
SCENES: dict[str, tuple[Command, dict[str, str]]] = {
    "game": (tenon("game_cpp"), {}),
    "100,000 particles": (tenon("sprites_cpp"), {"BENCH_SCENE": "particles", "BENCH_COUNT": "100000"}),
    "150,000 clipped sprites": (tenon("scale_cpp", "--set", 'game.settings={job="clipped", count=150000}'), {}),
}
ROWS = [("game", "frame"), *((scene, "cpu") for scene in SCENES)]


def input_delay(command: Command, variables: Mapping[str, str]) -> float:
    """In real time: from the start of the frame that reads input, until its picture is presented."""
    zones = zones_of([word for word in command if word != "--fast"], variables)
    return statistics.median(shown.end - frame.start for frame, shown in zip(zones["frame"], zones["present"]))


def rows(rounds: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        for scene, mode in ROWS:
            game, content = SCENES[scene]
            variables = content | (DISCARDING_DRIVER if mode == "cpu" else {}) | {"BENCH_IMAGES": scratch}
            for what, measure in (("time a frame", printed_figure), ("input delay", input_delay)):
                figures = medians(list(SETTINGS), rounds, lambda name: measure([*game, "--set", SETTINGS[name]], variables))
                yield make_row("loop", f"{scene}, {what}", mode, figures)
