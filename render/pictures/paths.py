"""Outlines, as lists of points. `traced` reads SVG's absolute M, L, Q, C and Z commands."""

import re
from functools import cache
from itertools import pairwise
from math import cos, radians, sin

Point = tuple[float, float]
Outline = list[Point]

_STEPS = 16


@cache
def traced(path: str) -> Outline:
    points: Outline = []
    for command, arguments in re.findall(r"([MLQCZ])([^MLQCZ]*)", path):
        numbers = [float(number) for number in arguments.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command in "QC":
            controls = [points[-1], *given]
            points += [_on_curve(controls, step / _STEPS) for step in range(1, _STEPS + 1)]
        else:
            points += given or points[:1]
    return points


def _on_curve(controls: Outline, t: float) -> Point:
    while len(controls) > 1:
        controls = [(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in pairwise(controls)]
    return controls[0]


def symmetric(half: str) -> Outline:
    """Makes a whole outline from its right half."""
    points = traced(half)
    return points + [(-x, y) for x, y in reversed(points)]


def polar(radius: float, degrees: float) -> Point:
    """Degrees run clockwise from twelve o'clock."""
    return radius * sin(radians(degrees)), -radius * cos(radians(degrees))


def arc(radius: float, start: float, end: float) -> Outline:
    steps = max(2, round(abs(end - start) / 4))
    return [polar(radius, start + (end - start) * step / steps) for step in range(steps + 1)]


def star(points: int, outer: float, inner: float) -> Outline:
    return [polar(inner if n % 2 else outer, n * 180 / points) for n in range(2 * points)]


def box(width: float, height: float, radius: float) -> Outline:
    """Returns a rounded rectangle about the origin."""
    right, down = width / 2 - radius, height / 2 - radius
    corners = ((right, -down), (right, down), (-right, down), (-right, -down))
    return [
        (x + u, y + v)
        for quarter, (x, y) in enumerate(corners)
        for u, v in arc(radius, 90 * quarter, 90 * quarter + 90)
    ]


def softened(corners: Outline, share: float) -> Outline:
    """Returns a polygon whose corners are rounded over a `share` of each side."""
    points: Outline = []
    for place, corner in enumerate(corners):
        start = _on_curve([corner, corners[place - 1]], share)
        end = _on_curve([corner, corners[(place + 1) % len(corners)]], share)
        points += [_on_curve([start, corner, end], step / 8) for step in range(9)]
    return points
