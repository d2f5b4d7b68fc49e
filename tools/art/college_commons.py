"""What stands in the Arena and The Rares."""

from collections.abc import Iterator

from .college_parts import (
    AMBER, BLUE, BRASS, COAL, CREAM, FERN, HOLLOW, LOW, OAK, PLUM, RED, STEEL, TALL, TEAL, WALNUT,
    Piece, drawn,
)
from .palette import INK, Ramp
from .paths import box, oval
from .svg import Sprite

ORANGE: Ramp = ("#50241c", "#a8481c", "#e07428", "#f89c48", "#ffd098")
ICINGS = ("#ff9cc0", "#6c3c2c", "#fff0d8", "#a8e0f0")


def bench(p: Piece) -> None:
    p.rod("M-34 3v12m-4 0h8M34 3v12m-4 0h8", STEEL[2], 2.6)
    for foot in (-4, 6):
        p.block(92, 3, 8, OAK, foot)
    p.outlined("M14 -15h15v25h-15z", CREAM[4], 0.9)
    p.line("M15 4h13", BLUE[2], 1.8)


def mat_stack(p: Piece) -> None:
    for level, ramp in enumerate((BLUE, RED, BLUE)):
        p.block(89, 8.6, 31, ramp, foot=22 - 8.8 * level, x=(1.5, -1.5, 0.5)[level])
    p.line("M-14 -34v28m29 -28v28", BLUE[1], 1.2)
    p.line("M-30 0h9m42 0h9M-32 9h9m42 0h9", CREAM[3], 1.8)


def ball_cart(p: Piece) -> None:
    p.wheels(15)
    p.slab(0, -24, 41, 40, COAL[1], 2)
    for x, y in ((-10, -24), (9, -25), (-11, 6), (10, 6), (0, -3), (-11, -11), (11, -12), (0, -20)):
        p.ball(x, y, 9, ORANGE)
        p.line(f"M{x - 8.6} {y}q8.6 3 17.2 0M{x} {y - 8.6}q3 8.6 0 17.2", ORANGE[0], 0.8)
    p.rod(box(-21, -7, 42, 23, 2), STEEL[3], 1.8)
    p.line("M-10.5 -7v23M0 -7v23M10.5 -7v23M-21 4.5h42", STEEL[3], 1.1)


def hoop(p: Piece) -> None:
    p.block(42, 18, 22, BLUE)
    p.block(24, 40, 6, BLUE, foot=-4)
    p.line("M-10 -12h20m-20 -8h20", AMBER[3], 2.4)
    p.slab(0, -82, 52, 35, p.gradient(CREAM[4], CREAM[2]), 4)
    p.line(box(-22, -78, 44, 27, 2) + box(-9, -68, 18, 13), RED[2], 1.7)
    p.line("M-11 -51l5 19l6 -15l6 15l5 -19M-6 -47l6 15l6 -15M-8 -40h16", CREAM[4], 1.1)
    p.rod(oval(0, -52, 11.5, 4.6), ORANGE[3], 1.8)


def trophy_case(p: Piece) -> None:
    """It has room for many, and holds one."""
    p.block(92, TALL, 18, OAK)
    p.slab(0, -43, 82, 48, BLUE[0])
    p.line("M-40 -27h22m36 0h22M-40 -11h22m36 0h22", OAK[3], 2)
    p.line("M-40 -32l10 -10m-10 0l7 7m-7 -2l5 -5", CREAM[2], 0.7)
    p.lit("M-5 -42h10l12 46h-34z", "#ffe8a8", 0.25)
    p.slab(0, -4, 18, 8, WALNUT[2])
    p.line("M-7 -26q-9 0 -1 8M7 -26q9 0 1 8", BRASS[3], 1.7)
    p.lit("M-8 -29h16q0 13 -6 15v6l4 4h-12l4 -4v-6q-6 -2 -6 -15z", "#ffd458")
    p.pane(0, -43, 82, 48)
    p.slab(0, 10, 24, 6, BRASS[3])


def dining_table(p: Piece) -> None:
    p.table(88, OAK, STEEL)
    p.slab(0, -36, 92, 42, CREAM[4], 3)
    p.fill("".join(box(x, -35.4, 7, 40.8) for x in range(-39, 40, 14)), RED[2], 0.45)
    p.fill("".join(box(-45.4, y, 90.8, 6) for y in range(-32, 2, 12)), RED[2], 0.45)
    p.fill(box(-45.4, -4, 90.8, 9.4), RED[0], 0.35)
    for x in (-26, 26):
        p.disc(x, -19, 11, 8, CREAM[4])
    p.outlined("M-33 -22l14 -2l-5 11z", AMBER[3], 0.8)
    p.fill(oval(-26, -20.5, 1.6, 1.4), RED[2])
    p.fill(p.blob(26, -19, 6, 4), FERN[3])
    p.drum(-4, -21, 3, 11, RED)
    p.drum(4, -19, 3, 11, AMBER)


def salad_bar(p: Piece) -> None:
    p.block(140, LOW, 32, FERN, top=STEEL)
    p.line("".join(f"M{x} 4v15" for x in range(-60, 61, 10)), FERN[0], 1, 0.6)
    p.rod("M-68 1h136", STEEL[4], 2)
    for index, ramp in enumerate((FERN, RED, AMBER, PLUM, ORANGE)):
        x = index * 26 - 52
        p.slab(x, -27, 22, 18, ramp[1], 2)
        bits = (oval(x + p.jitter(7), p.pick(-23, -13), 3.2, 2.6) for _ in range(9))
        p.outlined("".join(bits), ramp[3], 0.6, ramp[1])
    p.rod("M-67 -26v-15M67 -26v-15", STEEL[3], 1.8)
    p.pane(0, -42, 134, 14)
    p.lit(box(-62, -43, 124, 2.4, 1), "#fff4d0")


def stove(p: Piece) -> None:
    p.block(46, LOW, 32, STEEL)
    p.slab(0, 5, 34, 13, HOLLOW, 2)
    p.lit(box(-14, 8, 28, 7, 2), "#ff9838")
    p.fill("".join(oval(x, 0.5, 2, 2) for x in (-15, -5, 5, 15)), RED[2])
    for x, y in ((-11, -28), (11, -28), (-11, -14), (11, -14)):
        p.disc(x, y, 8, 5.4, COAL[1])
    p.lit(oval(11, -14, 4.6, 2.8), "#70b8ff")
    p.drum(-10, -16, 9.5, 13, RED)
    p.fill(oval(-10, -29, 7.4, 3.4), AMBER[2])


def fridge(p: Piece) -> None:
    p.block(44, TALL, 18, STEEL[1:] + (CREAM[4],))
    p.line("M-21 -22h42M-21 16h42", STEEL[0], 1.4)
    p.rod("M-15 -39v11M-15 -16v17", STEEL[4], 2)
    p.sheet(6, -6, 8, AMBER[4])
    for x, y, colour in ((7, -12, RED[2]), (12, -37, TEAL[2]), (2, -33, AMBER[2])):
        p.disc(x, y, 2.2, 2.2, colour)


def arcade_cabinet(p: Piece) -> None:
    p.block(42, TALL, 16, PLUM)
    p.lit(box(-18, -46, 36, 9, 1), "#ff80d8")
    p.slab(0, -34, 33, 25, HOLLOW, 3)
    p.lit(box(-14, -31.5, 28, 20, 2), "#283c90")
    screen = p.layer("glow")
    screen.fill(box(-12, -27, 2.4, 9) + box(9.6, -23, 2.4, 9), AMBER[3])
    screen.fill(oval(3, -24, 1.8, 1.8), CREAM[4])
    screen.line("M-13 -40l4 -3l4 3l4 -3l4 3l4 -3l5 3", CREAM[4], 1.3)
    p.block(46, 4, 9, COAL, foot=5)
    p.rod("M-11 -3v-6", STEEL[3], 1.4)
    p.ball(-11, -10, 3, RED)
    p.fill(oval(5, -3.5, 2.6, 2) + oval(13, -3.5, 2.6, 2), TEAL[3])
    p.lit(box(-6, 11, 4, 5) + box(2, 11, 4, 5), "#ffb040")


def donut_rack(p: Piece) -> None:
    p.block(45, TALL, 16, STEEL)
    p.fill(box(-19, -44, 38, 62), COAL[1])
    for row in range(5):
        y = row * 12.4 - 37.5
        for x in (-12, 0, 12):
            p.donut(x, y, ICINGS[row % len(ICINGS)])
        p.line(f"M-19 {y + 5}h38", STEEL[4], 1.6)


def charter_table(p: Piece) -> None:
    """The charter is under its short leg."""
    p.table(90, WALNUT)
    p.outlined("M25 15h25l3 9h-30z", CREAM[3], 1)
    p.lit("M25.6 15.8h23.8l2.4 7.4h-27.8z", "#fff0b8")
    for layer in (p, p.layer("glow")):
        layer.outlined(box(36, 10, 6, 9), WALNUT[2], 1)
        layer.fill(oval(29, 20, 2.8, 2.4), RED[2])
    p.slab(-16, -41, 34, 12, "#ffc4d8")
    p.slab(-16, -30, 34, 19, "#e888a8")
    for x, y, icing in ((-24, -23, 1), (-9, -23, 2), (-17, -17, 3)):
        p.donut(x, y, ICINGS[icing])
    p.drum(13, -22, 4.5, 8, BLUE)
    for x, degrees in ((26, -18), (32, 14)):
        with p.placed(x, -16, degrees):
            p.slab(0, -6, 9, 12, CREAM[4])
            p.fill(oval(0, 0, 1.8, 2.2), RED[2] if x < 30 else INK)


def sprites() -> Iterator[Sprite]:
    yield from drawn(ball_cart, stove, fridge, arcade_cabinet, donut_rack)
    yield from drawn(hoop, above=88)
    yield from drawn(bench, mat_stack, dining_table, charter_table, tiles=2, above=46)
    yield from drawn(trophy_case, tiles=2)
    yield from drawn(salad_bar, tiles=3, above=48)
