"""Each way to use the canvas on a small input, a large one and ten times that, in cpu mode."""

from collections.abc import Iterator

from harness import DISCARDING_DRIVER, Row, medians, printed_figure, tenon

GROWTH = 15  # For ten times the input, which also falls out of the caches.

# The large input, and what it counts. The small one is 10.
JOBS = {
    "sorted-by-z": (10_000, "sprites"),
    "transformed": (10_000, "sprites"),
    "clipped": (1_000, "sprites"),
    "blended-in-turn": (1_000, "sprites"),
    "made-and-freed": (200, "images"),
    "targets": (100, "targets"),
    "recorded": (10_000, "sprites"),
    "polyline": (1_600, "points"),
    "convex": (1_600, "points"),
    "star": (1_600, "points"),
    "changing-star": (1_600, "points"),
    "terrain": (1_600, "points"),
    "long-text": (50_000, "letters"),
    "long-changing-text": (10_000, "letters"),
    "many-scripts": (10_000, "letters"),
    "labels": (2_000, "labels"),
    "meshes": (1_000, "meshes"),
}


def run(rounds: int, only: list[str]) -> Iterator[Row]:
    for job, (large, unit) in JOBS.items():
        if not only or job in only:
            game = tenon("scale_cpp", "--set", f"game.settings.job={job}", "--set")
            counts = [str(count) for count in (10, large, 10 * large)]
            times = medians(counts, rounds, lambda n: printed_figure([*game, f"game.settings.count={n}"], DISCARDING_DRIVER))
            usual = times.pop(counts[1])
            row = Row("scale", f"{job}, {large:,} {unit}", "cpu", usual, {}, {f"{n} {unit}": x for n, x in times.items()})
            growth = times[counts[2]] / usual
            row.judge(f"{growth:.1f}x for ten times as many, target at most {GROWTH}x", growth <= GROWTH)
            yield row
