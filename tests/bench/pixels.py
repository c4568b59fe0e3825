"""Comparing the frames that contenders have saved."""

from pathlib import Path


def share_that_differs(a: Path, b: Path) -> float:
    """Of the pixels, by more than blending's rounding can explain."""
    first, second = a.read_bytes(), b.read_bytes()
    wrong = {at // 4 for at, (x, y) in enumerate(zip(first, second, strict=True)) if abs(x - y) > 8 and at % 4 < 3}
    return len(wrong) / (len(first) / 4)
