"""The colours of Possess's three levels, and the small things that their props share."""

import math

from .palette import INK, IRON, Ramp
from .paths import Point, between, box, oval
from .svg import Sprite

GRIT: Ramp = ("#2c2836", "#524e60", "#7c7886", "#a49ea0", "#ccc4b8")
SLATE: Ramp = ("#1c2234", "#38445a", "#5c6c7c", "#8898a0", "#b8c4bc")
BASALT: Ramp = ("#1e162e", "#3c3054", "#62527e", "#8e7ca6", "#c0b0cc")
BONE: Ramp = ("#5c4c4c", "#9c8c78", "#d0c4a4", "#f0e8cc")
BILE: Ramp = ("#1c3424", "#38642c", "#6ca038", "#b0dc58", "#ecffb0")
BRASS: Ramp = ("#4a3028", "#86602f", "#c9a25e", "#f4dc9c")
WINE: Ramp = ("#2a1028", "#521c40", "#7c2c54", "#a8486c")
VIOLET: Ramp = ("#38206c", "#6a3cb8", "#a870ec", "#dcb4fc", "#fff0ff")
VOID = "#120c1c"


def upright(name: str, half: int, height: int, below: int = 20) -> Sprite:
    """A canvas that reaches `half` to each side of its foot."""
    return Sprite(name, (2 * half, height + below), (half, height))


def with_glow(name: str, half: int, height: int, below: int = 20) -> tuple[Sprite, Sprite]:
    """A prop's canvas, and one for its unlit parts."""
    return upright(name, half, height, below), upright(f"{name}_glow", half, height, below)


def lengthwise(sprite: Sprite, ramp: Ramp) -> str:
    """The paint of something round, lit from the left."""
    return sprite.gradient(ramp[2], ramp[3], ramp[2], ramp[1], sideways=True)


def arch(x: float, foot: float, half: float, height: float) -> str:
    side = height - half
    return f"M{x - half} {foot}v{-side}a{half} {half} 0 0 1 {2 * half} 0v{side}z"


def lancet(x: float, foot: float, half: float, height: float) -> str:
    tip = half * 1.3
    return (f"M{x - half} {foot}v{tip - height}q0 {-tip * 0.65} {half} {-tip}"
            f"q{half} {tip * 0.35} {half} {tip}v{height - tip}z")


def drum(x: float, foot: float, half: float, height: float) -> str:
    """The side of a cylinder."""
    return f"M{x - half} {foot - height}h{2 * half}v{height}a{half} {half / 2} 0 0 1 {-2 * half} 0z"


def rod(sprite: Sprite, data: str, colour: str = IRON[2], width: float = 2.6) -> None:
    sprite.line(data, INK, width + 2.2)
    sprite.line(data, colour, width)


def plinth(sprite: Sprite, foot: float, size: Point, depth: float, ramp: Ramp) -> None:
    """A block, with `depth` of its top in view."""
    half, height = size
    front = sprite.gradient(ramp[2], ramp[1])
    sprite.outlined(box(-half, foot - height - 2, 2 * half, height + 2, 2), front)
    sprite.outlined(box(-half, foot - height - depth, 2 * half, depth, 2), ramp[3], 1.2)


def chain(sprite: Sprite, start: Point, end: Point, sag: float = 0) -> None:
    count = round((math.dist(start, end) + sag) / 5.5)
    links = ""
    for link in range(count + 1):
        x, y = between(start, end, link / count)
        links += oval(x, y + sag * math.sin(math.pi * link / count), 2.6 - link % 2, 3.2)
    rod(sprite, links, IRON[3], 1.1)


def skull(sprite: Sprite, x: float, y: float, scale: float = 1, degrees: float = 0) -> None:
    with sprite.placed(x, y, degrees, scale):
        sprite.outlined("M-4.5 4q-3.5 -1 -3.5 -5q0 -7 8 -7t8 7q0 4 -3.5 5v4h-9z", BONE[2], 1.2)
        sprite.fill(oval(-2, -4.6, 4, 2), BONE[3])
        sprite.fill(oval(-3.4, 0, 2.3, 2.4) + oval(3.4, 0, 2.3, 2.4) + "M0 2l1.2 2.4h-2.4z", INK)
        sprite.line("M-1.6 6v2M1.6 6v2", BONE[0], 0.8)


def bone(sprite: Sprite, x: float, y: float, degrees: float, half: float = 9) -> None:
    knobs = "".join(oval(end, side, 2.2, 2) for end in (-half, half) for side in (-1.6, 1.6))
    shape = box(-half, -1.4, 2 * half, 2.8) + knobs
    with sprite.placed(x, y, degrees):
        sprite.line(shape, INK, 2)
        sprite.fill(shape, BONE[2])


def candle(body: Sprite, glow: Sprite, x: float, foot: float, height: float) -> None:
    top = foot - height
    body.outlined(box(x - 3, top, 6, height, 1.5), body.gradient("#fff4d4", BONE[1]), 1)
    glow.fill(f"M{x - 2.6} {top}h5.2v3q-1 3 -2 0q-2 5 -3.2 1z", "#ffe8b0")
    for sprite in (body, glow):
        sprite.fill(f"M{x} {top - 11}q6 9 0 10.5q-6 -1.5 0 -10.5z", "#ffb040")
        sprite.fill(oval(x, top - 3.4, 1.4, 2.4), "#fffbe0")


def rune(sprite: Sprite, x: float, y: float, size: float) -> str:
    """Path data for a stave with two strokes."""
    strokes = ("M{x} {top}l{s} {h}l{back} {h}", "M{x} {y}l{back} {back}", "M{x} {y}l{s} {s}",
               "M{left} {top}l{s} {s}l{s} {back}", "M{left} {y}l{wide} {back}")
    chosen = "".join(sprite.random.sample(strokes, 2))
    arm = size * 0.6
    return f"M{x} {y - size}v{2 * size}" + chosen.format(
        x=x, y=y, top=y - size, left=x - arm, s=arm, h=size / 2, back=-arm, wide=2 * arm)
