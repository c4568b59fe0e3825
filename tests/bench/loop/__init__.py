"""The host around a game: its start, memory, pacing and idling, and what a game thread changes."""

from collections.abc import Iterator

from harness import Row

from . import footprint, pacing, threads

MEASURES = {
    "start": footprint.start_rows,
    "memory": footprint.memory_rows,
    "pacing": pacing.pacing_rows,
    "idle": pacing.idle_rows,
    "threads": threads.rows,
}


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    for name, rows in MEASURES.items():
        if set(only) <= {name}:
            yield from rows(rounds)
