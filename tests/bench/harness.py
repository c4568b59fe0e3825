"""What the benchmark groups share: running contenders in turn, and reporting a row."""

import os
import statistics
import subprocess
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILT = ROOT / "build/release/bench"
TENON = ROOT / "build/release/bin/tenon"

Command = list[str | Path]

# The driver discards all work, which leaves each engine's own cost.
DISCARDING_DRIVER = {"GALLIUM_NOOP": "1", "GALLIUM_THREAD": "0"}

# The variants for which the cpu targets hold too.
OTHER_WAYS = ["from C", "on glfw", "on sfml"]


@dataclass
class Row:
    """Times are in milliseconds, unless `unit` says otherwise."""

    group: str
    scene: str
    mode: str
    tenon: float
    peers: dict[str, float]
    variants: dict[str, float] = field(default_factory=dict)  # Other ways to use Tenon.
    unit: str = "ms"
    verdicts: list[str] = field(default_factory=list)
    missed: int = 0

    def judge(self, finding: str, met: bool) -> None:
        self.verdicts.append(f"{finding}: {'met' if met else 'MISSED'}")
        self.missed += not met

    def compare(self, names: list[str], what: str, target: float | None) -> None:
        """With the fastest of these peers."""
        best = min(names, key=lambda name: self.peers[name])
        ratio = self.peers[best] / self.tenon
        finding = f"{ratio:.2f}x {what} ({best})" if what else f"{ratio:.2f}x {best}"
        if target is None:
            self.verdicts.append(finding)
        else:
            self.judge(f"{finding}, target {target:g}x", ratio >= target)

    def compare_slowest(self, variants: list[str], names: list[str], target: float) -> None:
        """The slowest of these variants with the fastest of these peers."""
        slowest = max(variants, key=lambda name: self.variants[name])
        ratio = min(self.peers[name] for name in names) / self.variants[slowest]
        self.judge(f"{ratio:.2f}x {slowest}, the slowest way, target {target:g}x", ratio >= target)

    def show(self) -> None:
        print(f"{self.group} {self.scene}, {self.mode}: tenon {self.tenon:.3g} {self.unit}")
        for title, figures in (("also", self.variants), ("peers", self.peers)):
            if figures:
                print(f"    {title}: " + ", ".join(f"{name} {x:.3g}" for name, x in figures.items()))
        for verdict in self.verdicts:
            print(f"    {verdict}", flush=True)


def tenon(module: str, *options: str) -> Command:
    return [TENON, "run", HERE, "--fast", "--set", f"game.module={BUILT / module}.so", *options]


def love(group: str) -> Command:
    return ["love", HERE / group / "love", BUILT / "libscene.so"]


def printed_figure(command: Command, variables: Mapping[str, str]) -> float:
    done = subprocess.run(command, env={**os.environ, **variables}, capture_output=True, text=True, timeout=300)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    return float(done.stdout)


def medians(names: list[str], rounds: int, measure: Callable[[str], float]) -> dict[str, float]:
    """Over rounds in which each contender takes a turn, since a machine's speed drifts."""
    samples = [{name: measure(name) for name in names} for _ in range(rounds)]
    return {name: statistics.median(sample[name] for sample in samples) for name in names}


def make_row(group: str, scene: str, mode: str, figures: dict[str, float]) -> Row:
    """Names that start with "tenon " are variants, and others but "tenon" are peers."""
    variants = {name[6:]: x for name, x in figures.items() if name.startswith("tenon ")}
    peers = {name: x for name, x in figures.items() if not name.startswith("tenon")}
    return Row(group, scene, mode, figures["tenon"], peers, variants)
