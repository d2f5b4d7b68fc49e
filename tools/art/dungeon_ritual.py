"""The furnishings of Possess's ritual chambers."""

import math
from collections.abc import Iterator

from .dungeon_parts import (
    BASALT, BILE, BONE, BRASS, VIOLET, VOID, WINE, candle, drum, lancet, lengthwise, plinth, rod,
    rune, skull, upright, with_glow,
)
from .palette import INK, WOOD
from .paths import box, leaf, oval, polygon
from .svg import Sprite


def _eye(x: float, y: float, half: float) -> str:
    return f"M{x - half} {y}q{half} {-half} {2 * half} 0q{-half} {half} {-2 * half} 0z"


def _hangings() -> Iterator[Sprite]:
    sconce = upright("sconce", 18, 62, 0)
    sconce.outlined("M-5 -46h10l-5 26z", BRASS[1], 1.2)
    skull(sconce, 0, -40, 1.1)
    sconce.outlined("M-14 -56h28q-3 10 -14 10t-14 -10z", lengthwise(sconce, BRASS), 1.2)
    tapestry = upright("tapestry", 28, 82, 0)
    tapestry.outlined("M-20 -75h40v54l-20 15l-20 -15z",
                      tapestry.gradient(WINE[2], WINE[3], WINE[1], sideways=True))
    tapestry.line("M-16 -71v48l16 12l16 -12v-48" + _eye(0, -48, 11)
                  + "M0 -58v-6M-8 -56l-3 -5M8 -56l3 -5M0 -38v14", BRASS[2], 1.6)
    tapestry.fill(oval(0, -48, 3, 4), BRASS[3])
    rod(tapestry, "M-24 -76h48", BRASS[2], 3)
    niche, lit = with_glow("niche", 26, 78, 0)
    niche.outlined(lancet(0, -12, 22, 62), BASALT[3])
    niche.outlined(lancet(0, -16, 17, 52), niche.gradient(VOID, WINE[1]), 1.2)
    for x, y in ((-8, -24), (-3, -38)):
        skull(niche, x, y, 0.95, niche.jitter(12))
    candle(niche, lit, 9, -17, 13)
    yield from (sconce, tapestry, niche, lit)
    for rose in with_glow("rose_window", 40, 84, 0):
        rose.outlined(oval(0, -45, 35, 35), BASALT[2])
        rose.outlined(oval(0, -45, 30, 30), VIOLET[1])
        for petal in range(12):
            angle = math.tau * petal / 12
            glass = leaf(18 * math.cos(angle), 18 * math.sin(angle) - 45, angle, 23, 0.44)
            rose.outlined(glass, ("#f078d0", "#ffc8a0", VIOLET[3])[petal % 3], 1.3)
        rose.outlined(oval(0, -45, 8, 8), BILE[3])
        rose.fill(oval(0, -45, 2, 6), INK)
        yield rose


def _lights() -> Iterator[Sprite]:
    bowl, coals = with_glow("witchfire", 32, 62)
    plinth(bowl, 16, (21, 9), 20, BASALT)
    bowl.outlined(drum(0, -4, 10, 26), lengthwise(bowl, BASALT))
    rod(bowl, "M-20 -38q-10 -6 -7 -19M20 -38q10 -6 7 -19", BONE[2], 3.4)
    bowl.outlined("M-23 -46h46q-3 22 -23 22t-23 -22z", lengthwise(bowl, BRASS))
    bowl.outlined(oval(0, -46, 24, 8), BRASS[2])
    for sprite in (bowl, coals):
        sprite.fill(oval(0, -46, 19, 5.4), BILE[3])
    candles = with_glow("candles", 26, 40, 14)
    candles[0].fill(candles[0].blob(0, 3, 19, 8, 9), BONE[2])
    for x, y, height in ((-3, -1, 24), (9, 1, 17), (-14, 4, 13), (2, 8, 9), (16, 8, 7)):
        candle(*candles, x, y, height)
    stand, flames = with_glow("candelabrum", 30, 100, 12)
    stand.outlined("M-14 5q12 -4 14 -16q2 12 14 16q-14 7 -28 0z", lengthwise(stand, BRASS), 1.2)
    rod(stand, "M0 -6v-64M-22 -62q2 20 22 18q20 2 22 -18M-11 -66q0 12 11 12t11 -12", BRASS[2])
    stand.outlined(oval(0, -28, 4.5, 4), BRASS[2], 1)
    for x in (-22, -11, 0, 11, 22):
        candle(stand, flames, x, abs(x) * 0.4 - 70, 13)
    yield from (bowl, coals, *candles, stand, flames)


def _column() -> Sprite:
    sprite = upright("column", 34, 128, 26)
    plinth(sprite, 21, (27, 12), 30, BASALT)
    sprite.outlined(drum(0, -3, 23, 7), lengthwise(sprite, BRASS), 1.2)
    sprite.outlined(drum(0, -9, 19, 72), lengthwise(sprite, BASALT))
    sprite.line("M-12 -3v-70M-4 -1v-72M4 -1v-72M12 -3v-70", BASALT[1], 1.6, 0.8)
    sprite.outlined("M-27 -88h54l-8 14q-19 10 -38 0z", lengthwise(sprite, BRASS), 1.2)
    plinth(sprite, -86, (28, 9), 27, BASALT)
    sprite.line(_eye(0, -108, 13), BASALT[2], 2)
    return sprite


def _obelisk() -> Iterator[Sprite]:
    body, glow = with_glow("obelisk", 32, 122, 24)
    plinth(body, 20, (26, 12), 28, BASALT)
    body.outlined("M-19 2l5 -98l14 -22l14 22l5 98z", body.gradient(BASALT[2], BASALT[1]))
    body.fill("M0 -118l14 22l5 98h-7l-4 -96z", BASALT[0], 0.5)
    body.outlined("M-14 -96l14 -22l14 22z", lengthwise(body, BRASS), 1.2)
    runes = "".join(rune(body, -2, y, 7) for y in (-78, -57, -36, -15))
    for sprite in (body, glow):
        sprite.line(runes, VIOLET[2], 5, 0.45)
        sprite.line(runes, VIOLET[4], 1.7)
        yield sprite


def _idol() -> Iterator[Sprite]:
    body, glow = with_glow("idol", 44, 122, 26)
    plinth(body, 22, (30, 14), 30, BASALT)
    for side in (-1, 1):
        wing = ((12, -70), (34, -112), (40, -70), (36, -30), (28, -44), (22, -22))
        body.outlined(polygon([(side * x, y) for x, y in wing]), BASALT[2])
    body.outlined("M-23 0q6 -40 4 -66q19 -16 38 0q-2 26 4 66q-23 8 -46 0z",
                  lengthwise(body, BASALT))
    body.line("M-10 -34l-3 34M2 -32v34M12 -34l3 34M-18 -58q4 18 18 16q14 2 18 -16", BASALT[1], 1.6)
    body.outlined("M-17 -68q-4 -26 17 -42q21 16 17 42q-17 10 -34 0z", lengthwise(body, BASALT))
    body.fill(lancet(0, -68, 10, 28), VOID)
    skull(body, 0, -46, 0.95)
    for sprite in (body, glow):
        sprite.fill(leaf(-4.5, -80, 0.4, 7) + leaf(4.5, -80, -0.4, 7), BILE[4])
        yield sprite


def _furniture() -> Iterator[Sprite]:
    altar, lit = with_glow("altar", 64, 66, 28)
    plinth(altar, 24, (52, 28), 30, BASALT)
    plinth(altar, 2, (58, 8), 38, BASALT)
    altar.outlined("M-22 -44h44v52l-22 12l-22 -12z", altar.gradient(WINE[3], WINE[2]), 1.2)
    altar.line(_eye(0, 3, 10), BRASS[2], 1.6)
    altar.outlined("M-12 -42h24q0 12 -10 14v7l6 3h-16l6 -3v-7q-10 -2 -10 -14z", BRASS[2], 1.1)
    lit.fill(oval(0, -42, 10, 3), "#ff6070")
    for x, y in ((-46, -28), (-35, -18), (46, -28), (35, -18)):
        candle(altar, lit, x, y, 16)
    tomb = upright("tomb", 58, 54, 28)
    plinth(tomb, 24, (49, 24), 30, BASALT)
    tomb.outlined("".join(lancet(x, 20, 7, 15) for x in range(-36, 37, 18)), BASALT[0], 0.8)
    plinth(tomb, 2, (53, 7), 42, BASALT)
    tomb.outlined("M-26 -39l64 6q7 7 0 14l-64 6q-6 -13 0 -26z", tomb.gradient(BASALT[4], BASALT[2]))
    rod(tomb, "M-20 -26h50M-10 -33v14", BRASS[2], 2)
    skull(tomb, -36, -26, 1.15, -90)
    pew = upright("pew", 66, 40, 18)
    pew.outlined(box(-60, -26, 120, 16, 2), WOOD[2])
    pew.outlined(box(-60, -16, 120, 24, 2), pew.gradient(WOOD[2], WOOD[1]))
    pew.outlined("".join(lancet(x, 4, 6, 15) for x in range(-45, 46, 18)), WOOD[0], 0.8)
    for x in (-59, 59):
        pew.outlined(lancet(x, 14, 5, 50), WOOD[2])
    urn = upright("urn", 22, 54, 14)
    urn.outlined("M-9 -40h18q-3 7 3 11q13 14 -5 32l4 6h-22l4 -6q-18 -18 -5 -32q6 -4 3 -11z",
                 lengthwise(urn, BRASS))
    urn.line("M-16 -20q16 8 32 0", WINE[1], 4)
    urn.outlined(oval(0, -41, 11, 5) + oval(0, -47, 3, 3), BRASS[2], 1.1)
    yield from (altar, lit, tomb, pew, urn)


def _sigil(name: str, radius: int, points: int) -> Iterator[Sprite]:
    """Cut into the floor, and dim: a bright circle would be taken for a telegraph."""
    squash, inner = 0.8, radius * 0.8
    body, glow = with_glow(name, radius + 8, radius, radius)

    def spot(turns: float, reach: float) -> tuple[float, float]:
        return reach * math.sin(math.tau * turns), -reach * squash * math.cos(math.tau * turns)

    body.fill(oval(0, 0, radius + 5, radius * squash + 5), BASALT[1], 0.55)
    lines = "".join(oval(0, 0, reach, reach * squash) for reach in (radius, inner))
    lines += polygon([spot(index * (points // 2) / points, inner) for index in range(points)])
    count = radius // 6
    marks = "".join(rune(body, *spot(index / count, radius * 0.9), radius * 0.045)
                    for index in range(count))
    body.line(lines, BASALT[0], 5, 0.7)
    body.line(lines, BRASS[2], 2, 0.7)
    glow.line(lines + marks, VIOLET[2], 5, 0.12)
    glow.line(marks, VIOLET[3], 1.5, 0.6)
    yield from (body, glow)


def sprites() -> Iterator[Sprite]:
    for group in (_hangings, _lights, _obelisk, _idol, _furniture):
        yield from group()
    yield _column()
    yield from _sigil("sigil", 62, 5)
    yield from _sigil("great_sigil", 176, 7)
