"""Finding the near pairs among moving circles, at two sizes of equal density."""

from collections.abc import Iterator

from harness import BUILT, Row, make_row, medians, printed_figure

TARGET = 13


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    if not set(only) <= {"broad-phase"}:
        return
    counts = {"tenon": "100000", "tenon on 10,000": "10000"}
    figures = medians(
        list(counts), rounds, lambda name: printed_figure([BUILT / "physics_broad_phase", counts[name]], {})
    )
    row = make_row("physics", "broad-phase", "100,000 circles", figures)
    growth = figures["tenon"] / figures["tenon on 10,000"]
    row.judge(f"{growth:.1f}x its time on 10,000, target at most {TARGET}x", growth <= TARGET)
    yield row
