#!/usr/bin/env python3
"""Synthesises the sounds and the music of Asteroids into its assets folder."""

import math
import random
import struct
import wave
from collections.abc import Callable, Iterable
from pathlib import Path

RATE = 16000
Samples = list[float]


def save(name: str, samples: Samples, peak: float) -> None:
    gain = 32767 * peak / max(map(abs, samples))
    with wave.open(str(Path(__file__).parent / "asteroids/assets" / name), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(gain * sample)) for sample in samples))


def shaped(source: Iterable[float], seconds: float, attack: float = 0.004, decay: float = 2) -> Samples:
    """Rises over `attack`, and dies away to nothing, so that neither end clicks."""
    count = round(seconds * RATE)
    return [x * min(i / (attack * RATE), 1) * (1 - i / count) ** decay for i, x in zip(range(count), source)]


def tone(hertz: Callable[[float], float], overtones: tuple[float, ...] = (1,)) -> Iterable[float]:
    phase, time = 0.0, 0.0
    while True:
        yield sum(level * math.sin(phase * number) for number, level in enumerate(overtones, 1))
        phase, time = phase + math.tau * hertz(time) / RATE, time + 1 / RATE


def rumble(cutoff: Callable[[float], float]) -> Iterable[float]:
    """Noise through two low-pass filters."""
    dice, first, second, time = random.Random(1), 0.0, 0.0, 0.0
    while True:
        share = 1 - math.exp(-math.tau * cutoff(time) / RATE)
        first += share * (dice.uniform(-1, 1) - first)
        second += share * (first - second)
        time += 1 / RATE
        yield second


def note(semitones_from_a4: int, overtones: tuple[float, ...]) -> Iterable[float]:
    return tone(lambda _: 440 * 2 ** (semitones_from_a4 / 12), overtones)


def mix(seconds: float, parts: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Each part has a start and a gain. What runs past the end wraps around, so a loop has no seam."""
    total = [0.0] * round(seconds * RATE)
    for start, gain, samples in parts:
        for i, sample in enumerate(samples, round(start * RATE)):
            total[i % len(total)] += gain * sample
    return total


def music() -> Samples:
    beat = 0.4
    chords = [(-12, -9, -5), (-16, -12, -9), (-19, -16, -12), (-17, -13, -10)]
    parts: list[tuple[float, float, Samples]] = []
    for bar, chord in enumerate(chords):
        start = 8 * beat * bar
        parts += [(start, 0.25, shaped(note(pitch, (1, 0.2)), 11 * beat, 1.2, 1)) for pitch in chord]
        for step in range(8):
            parts.append((start + step * beat, 0.5, shaped(note(chord[0] - 12 - step % 2, (1, 0.5, 0.2)), beat)))
            bell = shaped(note(chord[(0, 2, 1, 2, 0, 1, 2, 1)[step]] + 12, (1, 0, 0.15)), 2 * beat, decay=4)
            parts += [(start + (step + 0.5 + 1.5 * echo) * beat, 0.2 * 0.4**echo, bell) for echo in range(3)]
    return mix(8 * beat * len(chords), parts)


def main() -> None:
    save("shot.wav", shaped(tone(lambda t: 250 + 1300 * math.exp(-22 * t), (1, 0.4, 0.2)), 0.18), 0.35)
    save("rock.wav", shaped(rumble(lambda t: 120 + 1500 * math.exp(-9 * t)), 0.6), 0.7)
    save("wreck.wav", shaped(rumble(lambda t: 70 + 2500 * math.exp(-4 * t)), 1.4), 0.9)
    save("thrust.wav", shaped(rumble(lambda _: 260), 0.2, 0.08, 1), 0.25)
    save("click.wav", shaped(note(7, (1, 0.3)), 0.06), 0.25)
    save("wave.wav", mix(0.9, [(0.11 * i, 1, shaped(note(p, (1, 0.3)), 0.5)) for i, p in enumerate((0, 3, 7, 12))]), 0.35)
    save("music.wav", music(), 0.5)


if __name__ == "__main__":
    main()
