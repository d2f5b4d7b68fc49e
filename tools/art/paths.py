"""Builders of SVG path data.

Closed figures wind clockwise, so that many can be joined into one path without cutting holes in
each other. Only a figure's opening `M` is absolute, so that `moved` can shift it.
"""

import math
import re
from collections.abc import Sequence

Point = tuple[float, float]


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx} {y}a{rx} {ry} 0 0 1 {2 * rx} 0a{rx} {ry} 0 0 1 {-2 * rx} 0z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    r = min(radius, width / 2, height / 2)
    if not r:
        return f"M{x} {y}h{width}v{height}h{-width}z"
    across, down = width - 2 * r, height - 2 * r
    return (
        f"M{x + r} {y}h{across}q{r} 0 {r} {r}v{down}q0 {r} {-r} {r}"
        f"h{-across}q{-r} 0 {-r} {-r}v{-down}q0 {-r} {r} {-r}z"
    )


def polygon(points: Sequence[Point]) -> str:
    steps = (f"l{x - px} {y - py}" for (px, py), (x, y) in zip(points, points[1:]))
    return f"M{points[0][0]} {points[0][1]}{''.join(steps)}z"


def between(start: Point, end: Point, amount: float) -> Point:
    return start[0] + (end[0] - start[0]) * amount, start[1] + (end[1] - start[1]) * amount


def rounded(points: Sequence[Point], softness: float = 0.5) -> str:
    """A polygon whose corners each curve over `softness` (at most 0.5) of their two sides."""
    x, y = between(points[-1], points[0], softness)
    data = f"M{x} {y}"
    for index, corner in enumerate(points):
        ax, ay = between(corner, points[index - 1], softness)
        bx, by = between(corner, points[(index + 1) % len(points)], softness)
        if softness < 0.5:
            data += f"l{ax - x} {ay - y}"
        data += f"q{corner[0] - ax} {corner[1] - ay} {bx - ax} {by - ay}"
        x, y = bx, by
    return data + "z"


def leaf(x: float, y: float, angle: float, length: float, plumpness: float = 0.42) -> str:
    """A pointed leaf centred on (x, y), lying along `angle` radians."""
    dx, dy = math.cos(angle) * length, math.sin(angle) * length
    nx, ny = dy * plumpness, -dx * plumpness
    return (
        f"M{x - dx / 2} {y - dy / 2}q{dx * 0.42 + nx} {dy * 0.42 + ny} {dx} {dy}"
        f"q{-dx * 0.58 - nx} {-dy * 0.58 - ny} {-dx} {-dy}z"
    )


def blade(x: float, y: float, lean: float, height: float, width: float = 3.4) -> str:
    """A blade of grass rooted at (x, y)."""
    return (
        f"M{x - width / 2} {y}q{width * 0.15} {-height * 0.6} {lean + width / 2} {-height}"
        f"q{width * 0.55 - lean} {height * 0.5} {width / 2 - lean} {height}z"
    )


def moved(data: str, dx: float, dy: float) -> str:
    def shift(start: re.Match[str]) -> str:
        return f"M{float(start[1]) + dx} {float(start[2]) + dy}"

    return re.sub(r"M([-\d.e]+) ([-\d.e]+)", shift, data)
