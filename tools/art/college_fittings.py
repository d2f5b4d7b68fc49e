"""What hangs on Campus's walls, and what lies flat on its floors."""

import math
from collections.abc import Iterator

from .college_parts import (
    AMBER, BLUE, BRASS, COAL, CREAM, FERN, OAK, RED, STEEL, TEAL, WALNUT, Piece, drawn,
)
from .palette import INK
from .paths import box, oval
from .svg import Sprite


def wall_lamp(p: Piece) -> None:
    p.disc(0, -39, 4, 6, BRASS[2])
    p.rod("M0 -39v-9", BRASS[3], 2)
    p.outlined("M-5 -60h10l5 14h-20z", CREAM[2], 1.1)
    p.lit("M-4.4 -59.2h8.8l4.4 12.4h-17.6z", "#ffe2a0")
    p.layer("glow").fill(oval(0, -51, 3.4, 4), "#fffcf0")


def cage_lamp(p: Piece) -> None:
    p.rod("M0 -63v5", STEEL[2], 2)
    p.slab(0, -58, 20, 19, COAL[2], 8)
    p.lit(box(-7.5, -55.5, 15, 14, 6), "#ffb070")
    for layer in (p, p.layer("glow")):
        layer.line("M-3 -56v15m6 -15v15M-8 -48.5h16", COAL[1], 1.2)


def window(p: Piece) -> None:
    p.slab(0, -62, 34, 28, CREAM[3], 2)
    p.fill(box(-14, -59, 28, 22), COAL[1])
    sky = p.layer("glow")
    sky.fill(box(-14, -59, 28, 22), sky.gradient("#343c88", "#7c64b0", "#f09c80"))
    sky.fill("M-14 -37v-5q4 -6 8 -1q3 -4 6 1h6v-4h5v4h3v5z", "#2c2450")
    sky.fill(oval(7, -54, 2.4, 2.4) + oval(-8, -55, 0.7, 0.7), "#fff4d8")
    sky.line("M0 -58.5v21M-13.5 -48h27", CREAM[1], 1.6)
    p.slab(0, -35, 39, 4, CREAM[4])


def notice_board(p: Piece) -> None:
    p.slab(0, -62, 80, 30, OAK[2])
    p.fill(box(-37, -59, 74, 24), "#c49460")
    for index, colour in enumerate((CREAM[4], "#ffb8c8", AMBER[4], TEAL[4], CREAM[4])):
        x, y = index * 14.5 - 29, -47 + p.jitter(3)
        p.sheet(x, y, p.jitter(12), colour)
        p.fill(oval(x, y - 6, 1.4, 1.4), RED[2])


def poster(p: Piece) -> None:
    """The Knitting Club's."""
    p.slab(0, -62, 25, 31, p.gradient(AMBER[4], AMBER[3]), 0.5)
    p.line("M-8 -58l15 15m1 -15l-15 15", STEEL[1], 1.3)
    p.ball(0, -49, 6.5, RED)
    p.line("M-5 -52q6 0 9 6M-6 -48q4 0 6 5", RED[1], 0.8)
    p.line("M-8 -38.5h16m-13 3.6h10", BLUE[1], 1.7)


def clock(p: Piece) -> None:
    p.disc(0, -49, 12, 12, COAL[2])
    p.fill(oval(0, -49, 9.6, 9.6), CREAM[4])
    p.line("M0 -57v1.4M0 -41v-1.4M-8 -49h1.4M8 -49h-1.4", STEEL[1], 1)
    p.line("M-4.4 -47l4.4 -2l2.6 -6", INK, 1.5)


def founder_portrait(p: Piece) -> None:
    p.slab(0, -63, 30, 34, p.gradient(BRASS[3], BRASS[1]), 2)
    p.slab(0, -59.5, 23, 27, FERN[0], 0)
    p.fill("M-10 -33q0 -9 10 -9t10 9z", RED[1])
    p.fill(oval(-5, -45, 3.4, 4.4) + oval(5, -45, 3.4, 4.4), CREAM[4])
    p.fill(oval(0, -47, 5, 6), "#f0bc98")
    p.fill(box(-4.6, -58.6, 9.2, 7) + box(-7.5, -52.6, 15, 1.8), COAL[2])
    p.fill(oval(-2, -48.4, 0.8, 0.9) + oval(2, -48.4, 0.8, 0.9), INK)
    p.line("M-4 -44q4 -3 8 0", CREAM[4], 1.9)


def extinguisher(p: Piece) -> None:
    p.rod("M1 -54q10 -1 8 15", COAL[2], 1.5)
    p.slab(0, -52, 11, 22, p.gradient(RED[3], RED[2], RED[1], sideways=True), 4)
    p.fill(box(-5, -44, 10, 7), CREAM[4])
    p.rod("M0 -52v-4l-6 -2m6 2h-6", STEEL[3], 1.5)


def pennants(p: Piece) -> None:
    p.line("M-47 -61q47 8 94 0", CREAM[3], 1.2)
    for index in range(6):
        x = index * 15 - 37.5
        y = -57 - (x / 47) ** 2 * 4
        ramp, mark = (BLUE, AMBER[3]) if index % 2 else (AMBER, BLUE[1])
        p.outlined(f"M{x - 6.5} {y}h13l-6.5 22z", p.gradient(ramp[3], ramp[2]), 0.9)
        p.line(f"M{x + 2} {y + 4}q-4.6 -2 -4.6 2.4t4.6 2.4", mark, 1.4)


def chalkboard(p: Piece) -> None:
    p.slab(0, -62, 84, 30, OAK[3])
    p.fill(box(-39, -59, 78, 24), "#2c5448")
    chalk = ("M-29 -55h-5v8h5m-5 -4h4M-25 -52h5m-5 3h5M-16 -47v-5q2 -2 3 1q2 -3 3 0v4M-3 -52"
             "q-4 -1 -4 2.4t4 2.4M1 -55q4 -3 4 1l-2 2v1m0 3v0.4M-34 -41q4 -3 8 0t8 0t8 0")
    p.line(chalk + oval(23, -47, 11, 4) + oval(23, -47, 4, 9), CREAM[4], 1, 0.9)
    p.fill(oval(23, -47, 1.8, 1.8), AMBER[3])
    p.slab(0, -34, 86, 3.4, OAK[2])


def wall_pipes(p: Piece) -> None:
    for y, height, ramp in ((-59, 9, STEEL), (-45, 6, RED)):
        p.fill(box(-24.5, y - 1, 49, height + 2), INK)
        p.fill(box(-24.5, y, 49, height), p.gradient(ramp[2], ramp[4], ramp[2], ramp[1]))
        p.slab(-14, y - 2, 5, height + 4, ramp[2])
    p.rod(oval(9, -42, 5, 5) + "M4 -42h10m-5 -5v10", BRASS[3], 1.3)


def ceiling_light(p: Piece) -> None:
    """Only its sheen on the floor shows."""
    p.fill(oval(0, 0, 30, 22), p.haze("#ffffff", 0.16))
    p.fill(box(-19, -7, 38, 4, 2) + box(-19, 2, 38, 4, 2), "#ffffff", 0.1)


def papers(p: Piece) -> None:
    for x, y in ((-11, -9), (10, -4), (-3, 11)):
        p.sheet(x, y, p.jitter(70), CREAM[3])


def rug(p: Piece) -> None:
    fringe = "".join(f"M-71 {y}h142" for y in range(-39, 40, 4))
    p.line(fringe, CREAM[2], 1.5)
    p.outlined(box(-66, -42, 132, 84, 2), RED[1], 1, WALNUT[0])
    p.line(box(-60, -36, 120, 72), BLUE[0], 7)
    p.line(box(-55, -31, 110, 62), BRASS[2], 1.2)
    studs = [(x, y) for x in range(-60, 61, 12) for y in range(-36, 37, 12)
             if abs(x) == 60 or abs(y) == 36]
    p.fill("".join(f"M{x} {y - 2.5}l2.5 2.5l-2.5 2.5l-2.5 -2.5z" for x, y in studs), BRASS[2])
    for size, colour in ((26, BRASS[2]), (23, BLUE[0]), (14, RED[2]), (6, CREAM[2])):
        wide = size * 1.7
        p.fill(f"M0 {-size}l{wide} {size}l{-wide} {size}l{-wide} {-size}z", colour)


def centre_circle(p: Piece) -> None:
    p.fill(oval(0, 0, 112, 112), BLUE[1], 0.6)
    p.line(oval(0, 0, 112, 112) + oval(0, 0, 76, 76), CREAM[3], 4, 0.85)
    turns = (math.tau * star / 12 for star in range(12))
    p.fill("".join(f"M{94 * math.cos(a)} {94 * math.sin(a) - 7}l2 5l5 2l-5 2l-2 5l-2 -5l-5 -2l5 -2z"
                   for a in turns), AMBER[3], 0.85)
    toes = "".join(oval(x, y, 11, 15) for x, y in ((-42, -10), (-16, -35), (16, -35), (42, -10)))
    p.fill(toes + "M0 -8q16 0 26 18q16 20 2 32q-10 6 -28 -1q-18 7 -28 1q-14 -12 2 -32q10 -18 26 -18"
           "z", AMBER[2], 0.85)


def sprites() -> Iterator[Sprite]:
    yield from drawn(wall_lamp, cage_lamp, window, poster, clock, founder_portrait, extinguisher,
                     wall_pipes, above=66, below=2)
    yield from drawn(notice_board, pennants, chalkboard, tiles=2, above=66, below=2)
    yield from drawn(ceiling_light, papers, above=30)
    yield from drawn(rug, tiles=3, above=48, below=48)
    yield from drawn(centre_circle, tiles=5, above=120, below=120)
