"""Accelerometer readings as a phone gives them: 60 a second, with gravity and jitter.

They are modelled, not recorded. Each is a list of (milliseconds, x, y, z) in m/s².
"""

import random
from math import cos, exp, pi, sin

GRAVITY = 9.81


def trace(seconds, push, tilt=lambda t: 0.6, hz=60):
    rng, readings = random.Random(1), []
    for sample in range(round((seconds + 0.6) * hz)):
        t = sample / hz - 0.3
        angle = tilt(min(max(t, 0), seconds))
        moved = push(t) if 0 <= t < seconds else (0, 0, 0)
        still = (0, GRAVITY * sin(angle), GRAVITY * cos(angle))
        axes = [round(a + b + rng.gauss(0, 0.25), 1) for a, b in zip(moved, still, strict=True)]
        readings.append((sample * 1000 / hz + rng.uniform(0, 2), *axes))
    return readings


def swing(t, hz, strength):
    return strength * sin(2 * pi * hz * t)


SHAKES = {
    "brisk": trace(1, lambda t: (swing(t, 5, 8), swing(t, 5, 26), swing(t, 10, 4))),
    "lazy": trace(1.5, lambda t: (swing(t, 2.5, 14), 0, swing(t, 2.5, 5))),
    "slow sensor": trace(1.2, lambda t: (0, 0, swing(t, 4, 20)), hz=20),
}

HANDLING = {
    "handed over": trace(0.8, lambda t: (swing(t, 1.25, 13), 0, 0), tilt=lambda t: 0.6 - t),
    "snatched and turned over": trace(
        0.5, lambda t: (swing(t, 2, 22), swing(t, 4, 5), 0), tilt=lambda t: 2 * pi * t
    ),
    "put down hard": trace(0.4, lambda t: (0, 0, 60 * exp(-12 * t) * cos(2 * pi * 24 * t))),
    "table thumped": trace(2, lambda t: (0, 0, 30 * exp(-40 * (t % 0.25)))),
    "carried": trace(3, lambda t: (swing(t, 1, 2), swing(t, 2, 5), swing(t, 2, 3))),
}
