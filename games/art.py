#!/usr/bin/env python3
"""Draws every image of the sample games into their assets folders."""

import math
import random
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

Point = tuple[float, float]
Colour = tuple[float, float, float]
Pixel = tuple[float, float, float, float]  # Premultiplied, from 0 to 1.
Painter = Callable[[float, float], Pixel]  # From a point, with the origin in the image's centre.

CLEAR: Pixel = (0, 0, 0, 0)


def save(name: str, width: int, height: int, paint: Painter) -> None:
    rows = bytearray()
    for y in range(height):
        rows.append(0)
        for x in range(width):
            *colour, alpha = paint(x + 0.5 - width / 2, y + 0.5 - height / 2)
            straight = [*(c / alpha for c in colour), alpha] if alpha > 0.002 else CLEAR
            rows += bytes(round(255 * min(value, 1)) for value in straight)

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
    game, file = name.rsplit("/", 1)
    (Path(__file__).parent / game / "assets" / file).write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)


def clamp(value: float) -> float:
    return max(0, min(1, value))


def stack(*layers: tuple[Colour, float]) -> Pixel:
    """Colours with their opacities, from the bottom up."""
    r, g, b, a = CLEAR
    for (red, green, blue), opacity in layers:
        over, under = clamp(opacity), 1 - clamp(opacity)
        r, g, b, a = r * under + red * over, g * under + green * over, b * under + blue * over, a * under + over
    return r, g, b, a


def to_path(x: float, y: float, path: list[Point]) -> float:
    """The distance to the nearest of a path's segments."""
    nearest = math.inf
    for (ax, ay), (bx, by) in zip(path, path[1:]):
        dx, dy = bx - ax, by - ay
        along = clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy))
        nearest = min(nearest, math.hypot(x - ax - along * dx, y - ay - along * dy))
    return nearest


def to_polygon(x: float, y: float, corners: list[Point]) -> float:
    """The distance to its outline, negative inside."""
    closed = [*corners, corners[0]]
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in zip(closed, closed[1:])
    )
    return to_path(x, y, closed) * (-1 if crossings % 2 else 1)


def neon(distance: float, width: float, colour: Colour) -> list[tuple[Colour, float]]:
    """A line and its halo."""
    halo = 0.35 * clamp(1 - abs(distance) / (4 * width)) ** 2
    return [(colour, halo), (colour, width + 0.5 - abs(distance))]


def ship(x: float, y: float) -> Pixel:
    hull = to_polygon(x, y, [(38, 0), (-26, 25), (-15, 0), (-26, -25)])
    cockpit = to_polygon(x, y, [(18, 0), (-2, 7), (-2, -7)])
    side: Colour = (0.10, 0.26, 0.40) if y < 0 else (0.06, 0.16, 0.28)
    return stack((side, 0.5 - hull), ((1, 0.8, 0.4), 0.5 - cockpit), *neon(hull, 2, (0.55, 0.95, 1)))


def flame(x: float, y: float) -> Pixel:
    outer = to_polygon(x, y, [(-20, -11), (-66, 0), (-20, 11)])
    return stack(((1, 0.45, 0.15), (4 - outer) / 8), ((1, 0.95, 0.7), -outer / 5 - 0.2))


def shield(x: float, y: float) -> Pixel:
    ring = math.hypot(x, y) - 54
    return stack(((0.3, 0.7, 1), 0.16 * clamp(1 + ring / 30) * (ring < 0)), *neon(ring, 1, (0.4, 0.8, 1)))


def rock(seed: int) -> Painter:
    dice = random.Random(seed)
    corners: list[Point] = []
    for i in range(12):
        angle, radius = (i + dice.uniform(-0.3, 0.3)) * math.tau / 12, dice.uniform(92, 124)
        corners.append((radius * math.cos(angle), radius * math.sin(angle)))
    peak = dice.uniform(-30, 30), dice.uniform(-30, 30)
    ridges = sorted(math.atan2(y - peak[1], x - peak[0]) for x, y in corners[::2])
    shades = [dice.uniform(0.7, 1.35) for _ in ridges]

    def paint(x: float, y: float) -> Pixel:
        edge = to_polygon(x, y, corners)
        shade = shades[sum(ridge < math.atan2(y - peak[1], x - peak[0]) for ridge in ridges) - 1]
        face: Colour = (0.17 * shade, 0.15 * shade, 0.24 * shade)
        return stack((face, 0.5 - edge), *neon(edge, 2.6, (0.80, 0.70, 0.98)))

    return paint


def glow(x: float, y: float) -> Pixel:
    return stack(((1, 1, 1), 1.6 * clamp(1 - math.hypot(x, y) / 8) ** 1.5))


def emblem(x: float, y: float) -> Pixel:
    """A tenon in its mortise."""
    block = max(abs(x), abs(y)) - 30
    tenon = to_polygon(x, y, [(-30, -30), (-6, -30), (-6, -10), (16, -14), (16, 14), (-6, 10), (-6, 30), (-30, 30)])
    return stack(((0.16, 0.59, 0.50), 0.5 - block), ((0.96, 0.70, 0.32), 0.5 - tenon))


def main() -> None:
    save("asteroids/ship.png", 96, 72, ship)
    save("asteroids/flame.png", 144, 36, flame)
    save("asteroids/shield.png", 120, 120, shield)
    save("asteroids/glow.png", 16, 16, glow)
    for shape in range(3):
        save(f"asteroids/rock{shape}.png", 272, 272, rock(shape + 3))
    save("drift/ship.png", 96, 72, ship)
    for template in ("game", "c-game"):
        save(f"../templates/{template}/ship.png", 96, 72, ship)
    save("hello/sprite.png", 64, 64, emblem)


if __name__ == "__main__":
    main()
