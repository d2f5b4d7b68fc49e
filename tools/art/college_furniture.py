"""What stands in any of Campus's buildings, and in the Liebeary."""

from collections.abc import Iterator

from .college_parts import (
    AMBER, BINDINGS, BLUE, BRASS, COAL, CREAM, FERN, HOLLOW, LOW, OAK, PLUM, RED, STEEL, TALL, TEAL,
    WALNUT, Piece, drawn,
)
from .palette import INK, Ramp
from .paths import box, oval
from .svg import Sprite

CLAY: Ramp = ("#50282c", "#904430", "#c06c44", "#e09460", "#f4c090")
CARD: Ramp = ("#5c4030", "#a07848", "#c49c64", "#dcb880", "#f0d8a8")


def wet_floor_sign(p: Piece) -> None:
    p.outlined("M-6 -20h14l6 27h-20z", AMBER[1], 1)
    p.outlined("M-8 -21h14l5 33h-5l-1 -4h-12l-1 4h-5z", p.gradient(AMBER[3], AMBER[2]), 1.1)
    p.line("M-1 -13l7 14h-14zM-1 -7v3m0 2.4v0.2", RED[1], 1.4)


def chair(p: Piece) -> None:
    p.rod("M-9 14v-32m18 32v-32", STEEL[2], 1.8)
    p.slab(0, -25, 23, 13, p.gradient(CLAY[3], CLAY[2]), 4)
    p.block(24, 3, 13, CLAY, foot=6)


def bin(p: Piece) -> None:
    p.drum(0, 12, 17, 27, BLUE)
    p.line("M-10 -2v15m10 -13v15m10 -17v15", BLUE[1], 1.5)
    p.disc(0, -15, 13.5, 6, HOLLOW)
    for x, y in ((-5, -17), (5, -16), (0, -21)):
        p.outlined(p.blob(x, y, 5.5, 4.5), CREAM[4], 0.8)


def potted_plant(p: Piece) -> None:
    p.drum(0, 14, 14, 18, CLAY)
    p.fill(oval(0, -4, 11, 5), WALNUT[0])
    p.rod("M0 -4v-22", WALNUT[3], 3)
    p.foliage(0, -36, 16, 23, 21)


def planter(p: Piece) -> None:
    p.block(44, 20, 26, CLAY)
    p.line(box(-16, 7, 32, 10, 1), CLAY[1], 1.2)
    p.fill(box(-18, -21, 36, 19, 2), WALNUT[0])
    p.foliage(0, -17, 16, 9, 14)
    p.outlined("".join(oval(p.jitter(15), p.pick(-26, -10), 2.4, 2.4) for _ in range(5)),
               "#ffb8c8", 0.7)


def pillar(p: Piece) -> None:
    p.block(44, 9, 28, CREAM)
    p.drum(0, 1, 16, 52, CREAM)
    p.line("M-10 -44v48m6.6 -46v49m6.8 -49v49m6.6 -51v48", CREAM[1], 1.2, 0.7)
    p.block(42, 7, 22, CREAM, foot=-42)


def vending_machine(p: Piece) -> None:
    p.block(45, TALL, 18, RED)
    p.slab(-5, -43, 28, 46, HOLLOW)
    p.lit(box(-18, -42, 26, 44), "#a8e4ff")
    for layer in (p, p.layer("glow")):
        for row in range(4):
            for column in range(4):
                layer.fill(box(column * 6.2 - 16.6, row * 10.6 - 39.5, 4.6, 7.5, 1),
                           BINDINGS[(row * 3 + column * 2) % 6])
        layer.line("M-17 -31.4h24m-24 10.6h24m-24 10.6h24m-24 10.6h24", BLUE[1], 1.1)
    p.slab(15.5, -38, 8, 26, COAL[2])
    p.lit(box(13, -35, 5, 3) + oval(15.5, -27, 1.4, 1.4) + oval(15.5, -22, 1.4, 1.4), "#b0ffb0")
    p.slab(-4, 8, 28, 8, HOLLOW)


def water_cooler(p: Piece) -> None:
    p.block(30, LOW + 2, 14, CREAM)
    p.slab(0, -1, 19, 13, STEEL[1])
    p.fill(box(-6, 0, 4, 5), RED[3])
    p.fill(box(2, 0, 4, 5), BLUE[3])
    p.slab(0, -36, 22, 25, p.gradient(BLUE[4], BLUE[3], BLUE[2], sideways=True), 7)
    p.line("M-10 -28h20m-20 8h20", "#ffffff", 1.1, 0.6)


def couch(p: Piece) -> None:
    p.block(86, 20, 9, PLUM, foot=-6)
    p.fill("".join(oval(x, -17, 1.3, 1.3) for x in (-27, -11, 11, 27)), PLUM[0])
    for x in (-18, 18):
        p.block(37, 13, 18, PLUM, foot=20, x=x)
    for x in (-40, 40):
        p.block(12, 22, 26, PLUM, x=x)
    with p.placed(-23, -12, -14):
        p.slab(0, -8, 17, 16, AMBER[3], 4)


def filing_cabinet(p: Piece) -> None:
    p.block(40, TALL - 4, 20, STEEL)
    p.drawers(0, -40, 32, (15.3,) * 4, STEEL)
    p.fill("".join(box(-5, -38 + 15.3 * row, 10, 3) for row in range(4)), CREAM[4])
    p.sheet(3, -54, 75, AMBER[4])


def copier(p: Piece) -> None:
    p.block(42, LOW, 30, CREAM)
    p.drawers(0, 1, 34, (10, 10), CREAM, STEEL[1])
    p.slab(0, -33, 36, 17, STEEL[2], 2)
    p.lit(box(-17, -16, 34, 2) + box(8, -11, 9, 4), "#90ffc0")
    p.fill("".join(oval(x, -9, 1.5, 1.3) for x in (-13, -8, -3)), STEEL[1])
    p.sheet(-3, -26, 82)


def boxes(p: Piece) -> None:
    for width, height, depth, foot, x in ((44, 21, 26, 22, 0), (27, 13, 15, -7, -5)):
        p.block(width, height, depth, CARD, foot, x)
        p.fill(box(x - 2.5, foot - height - depth + 1, 5, depth + 6), CARD[4], 0.8)
    p.slab(11, 9, 12, 8, CREAM[4], 0)
    p.line("M-14 17v-7m-3 3l3 -3l3 3", RED[1], 1.3)


def stanchion(p: Piece) -> None:
    p.rod("M-24 -4q14 0 24 -13q10 13 24 13", RED[2], 3)
    p.disc(0, 11, 10, 5, BRASS[2])
    p.rod("M0 10v-28", BRASS[3], 3.2)
    p.ball(0, -21, 4.6, BRASS)


def reading_table(p: Piece) -> None:
    p.table(92, WALNUT)
    p.slab(0, -31, 78, 22, FERN[1])
    p.outlined("M-34 -24q6 -3 11 0q5 -3 11 0v13q-6 -3 -11 0q-5 -3 -11 0z", CREAM[4], 0.9)
    p.line("M-23 -24v13m-8 -9h5m-5 4h5m6 -4h5m-5 4h5", CREAM[1], 0.8)
    p.pile(28, -11, 3)
    p.disc(0, -19, 6, 3, BRASS[2])
    p.rod("M0 -19v-14", BRASS[3], 1.8)
    p.outlined("M-12 -32q0 -10 7 -10h10q7 0 7 10z", FERN[2], 1.1)
    p.lit("M-11 -33q0 -8 6 -8h10q6 0 6 8z", "#60d890")
    p.lit(box(-10, -33, 20, 2.4, 1), "#fff4c0")


def book_cart(p: Piece) -> None:
    p.wheels(14)
    p.block(42, 22, 20, RED, foot=17)
    p.fill(box(-17, -1, 34, 14), HOLLOW)
    p.books(-17, 17, 13, 13)
    p.slab(0, -27, 36, 17, HOLLOW)
    p.books(-17, 17, -10, 17)
    p.rod("M-21 -8v-22M21 -8v-22", STEEL[3], 2)


def globe(p: Piece) -> None:
    p.rod("M0 4l-15 15m15 -15l15 15m-15 -15v17", WALNUT[3], 3.4)
    p.rod("M12 -30a20 20 0 1 1 -26 30", BRASS[3], 2.2)
    p.ball(0, -14, 17, BLUE)
    p.fill("M-11 -24q8 -5 10 1q-5 3 -2 7q4 6 -2 12q-4 -5 -3 -10q-6 -3 -3 -10z"
           "M5 -26q8 2 9 10q-3 2 -2 8q-6 2 -6 -6q-5 -5 -1 -12z", FERN[3])


def stuffed_bear(p: Piece) -> None:
    """The Liebeary's own, in spectacles, with a book."""
    p.block(44, 8, 24, WALNUT)
    for side in (-1, 1):
        p.disc(side * 9, 3, 8, 8, WALNUT[2])
        p.disc(side * 12, -64, 6, 6, WALNUT[3])
    p.disc(0, -19, 20, 24, p.gradient(WALNUT[3], WALNUT[2]))
    p.disc(0, -50, 16, 15, p.gradient(WALNUT[4], WALNUT[3]))
    p.disc(0, -44, 7, 5.4, OAK[4])
    p.fill(oval(0, -46.5, 3, 2) + oval(-6, -54, 1.4, 1.6) + oval(6, -54, 1.4, 1.6), INK)
    p.line(oval(-6, -54, 4.6, 4.4) + oval(6, -54, 4.6, 4.4), BRASS[4], 1.1)
    p.outlined("M-14 -31l14 4l14 -4v17l-14 4l-14 -4z", RED[2], 1.1)
    p.line("M0 -27v16M-12 -30l12 3.4l12 -3.4", CREAM[4], 1.2)
    for side in (-1, 1):
        p.disc(side * 16, -21, 5, 6, WALNUT[3])


def display_case(p: Piece) -> None:
    p.block(92, LOW, 32, WALNUT)
    p.line(box(-40, 2, 36, 14) + box(4, 2, 36, 14), WALNUT[0], 1.2)
    p.slab(0, -33, 84, 25, RED[1])
    p.outlined("M-16 -29h32l-2 8l2 9h-32l2 -8z", OAK[4], 0.8)
    p.line("M-10 -16q3 -10 8 -5t8 -3m2 -2l4 4m0 -4l-4 4", RED[2], 1.1)
    p.ball(-29, -20, 5, BRASS)
    p.line("M24 -14q2 -10 11 -13", CREAM[4], 3)
    p.slab(27, -17, 7, 6, TEAL[2])
    p.pane(0, -33, 84, 25)


def sprites() -> Iterator[Sprite]:
    yield from drawn(wet_floor_sign, chair, bin, planter, water_cooler, copier, boxes, stanchion,
                     book_cart, globe, above=42)
    yield from drawn(potted_plant, pillar, vending_machine, filing_cabinet, stuffed_bear)
    yield from drawn(couch, reading_table, display_case, tiles=2, above=46)
