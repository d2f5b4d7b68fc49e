"""What she can hide in. Each has a dark gap, where her eyes show."""

from collections.abc import Iterator

from .college_parts import (
    AMBER, BLUE, BRASS, COAL, CREAM, FERN, FOOT, HOLLOW, LOW, OAK, RED, STEEL, TALL, TEAL, Piece,
    drawn,
)
from .palette import INK
from .paths import box, oval
from .svg import Sprite


def locker(p: Piece) -> None:
    p.block(45, TALL, 18, TEAL)
    p.fill(box(-18, -44, 36, 61), HOLLOW)
    p.outlined("M-18 -44l32 2v62l-32 -3z", p.gradient(TEAL[3], TEAL[2], TEAL[2]), 1.1)
    p.slab(-2, -36, 24, 11, HOLLOW, 3)
    p.line("M-12 -19h20m-20 4h20M-12 7h20m-20 4h20", TEAL[0], 1.6)
    p.line("M-16 -41v55", TEAL[4], 1.2, 0.7)
    p.slab(8.5, -10, 4.5, 13, STEEL[4], 2)
    p.slab(-7, -8, 11, 7, AMBER[3])
    p.peephole(-2, -30.5)


def desk(p: Piece) -> None:
    p.block(92, LOW, 32, OAK)
    p.outlined("M-19 22v-17q0 -6 6 -6h26q6 0 6 6v17z", HOLLOW, 1)
    for x in (-32.5, 32.5):
        p.drawers(x, -1, 21, (11, 11), OAK, BRASS[4])
    p.slab(0, -27, 38, 18, TEAL[1])
    p.sheet(-3, -18, -12)
    p.line("M8 -13l6 -9", AMBER[3], 1.8)
    p.pile(-32, -11, 3)
    p.drum(32, -15, 4.5, 8, RED)
    p.line("M36.5 -21q6 2 0 6", RED[2], 1.8)
    p.peephole(0, 10)


def laundry_cart(p: Piece) -> None:
    p.wheels(14)
    p.outlined("M-21 -9h42l-3 26h-36z", p.gradient(CREAM[3], CREAM[1]), 1.1)
    p.fill("M-19.5 3h39l-0.7 6h-37.6z", TEAL[2])
    p.slab(0, -33, 42, 25, HOLLOW, 4)
    p.rod(box(-21, -33, 42, 25, 4), STEEL[3], 2)
    for x, y, colour in ((-10, -30, BLUE[3]), (10, -31, CREAM[4]), (0, -33, RED[3])):
        p.outlined(p.blob(x, y, 11, 6.5), colour, 1)
    p.outlined("M8 -12h9v17l-5 3l-4 -3z", CREAM[4], 1)
    p.line("M9 -1h7m-7 3h7", RED[2], 1.3)
    p.peephole(-3, -17)


def dumpster(p: Piece) -> None:
    p.wheels(33)
    p.outlined("M-45 -8h90l-3 26h-84z", p.gradient(FERN[2], FERN[1]), 1.1)
    p.line("M-30 -3v18M30 -3v18M-18 -3v18M18 -3v18", FERN[0], 1.6)
    p.slab(0, 1, 20, 11, AMBER[3])
    p.line("M-6 5h12m-12 3.5h8", INK, 1.2)
    p.slab(0, -30, 88, 22, HOLLOW)
    p.slab(0, -10, 94, 5, FERN[3])
    for x, lift in ((-22.5, 7), (22.5, 0)):
        p.slab(x, -37 - lift, 45, 25 - lift / 2, p.gradient(COAL[2], COAL[3]), 3)
        p.line(f"M{x - 12} {-33 - lift}v15m12 -15v15m12 -15v15", COAL[4], 1.4)
    p.peephole(-22, -16)


def mascot_suit(p: Piece) -> None:
    """An empty bear, in the team's jersey."""
    p.disc(0, 14, 20, 8, STEEL[1])
    for side in (-1, 1):
        p.disc(side * 9, 9, 8, 9, OAK[1])
        p.disc(side * 19, -12, 6, 14, OAK[1])
        p.disc(side * 15, -61, 7, 7, OAK[2])
        p.fill(oval(side * 15, -61, 3.4, 3.4), RED[4])
    p.slab(0, -29, 34, 34, p.gradient(BLUE[3], BLUE[1]), 9)
    p.line("M5 -17q-11 -5 -11 5t11 5", AMBER[3], 3.4)
    p.disc(0, -44, 20, 18, p.gradient(OAK[3], OAK[2], OAK[1]))
    p.line("M-12 -53l5 4m0 -4l-5 4M12 -53l-5 4m0 -4l5 4", INK, 1.7)
    p.disc(0, -39, 14, 10, OAK[4])
    p.fill(oval(0, -47, 4, 2.8), INK)
    p.slab(0, -42, 22, 11, HOLLOW, 5)
    p.peephole(0, -36.5)


def broom_cupboard(p: Piece) -> None:
    p.rod("M-19 8l5 -52", OAK[3], 2)
    p.outlined("M-22 4h7l3 17h-13z", AMBER[3], 1)
    p.drum(18, 17, 6.5, 11, AMBER)
    p.fill(oval(18, 6, 4.6, 2), BLUE[3])
    p.block(21, TALL + 4, 14, TEAL)
    p.outlined(box(-7.5, -48, 15, 66, 1), p.gradient(TEAL[3], TEAL[2]), 1, TEAL[0])
    p.slab(0, -41, 14, 10, HOLLOW, 3)
    p.line("M-4 5h8m-8 4h8m-8 4h8M0 -26v9", TEAL[0], 1.4)
    p.fill("M-2 -18h4l2 6h-8z", TEAL[0])
    p.disc(4, FOOT - 28, 1.8, 1.8, BRASS[3])
    p.peephole(0, -36, 3.6)


def sprites() -> Iterator[Sprite]:
    yield from drawn(locker, laundry_cart, mascot_suit, broom_cupboard)
    yield from drawn(desk, dumpster, tiles=2, above=50)
