"""What stands on Squad's floors. Each is anchored at the middle of its tile."""

from collections.abc import Iterator

from .college_parts import (
    AMBER, BLUE, BRASS, COAL, CREAM, FERN, GLASS, HOLLOW, OAK, PLUM, RED, STEEL, TEAL, WALNUT,
    Piece,
)
from .palette import INK
from .paths import box, oval


def door(p: Piece) -> None:
    p.slab(0, -30, 48, 54, p.gradient(STEEL[3], STEEL[1]), 3)
    for x in (-10, 10):
        p.slab(x, -24, 19, 46, p.gradient(AMBER[3], AMBER[1]), 2)
        p.slab(x, -17, 9, 12, BLUE[1], 3)
    p.fill("".join(f"M{x} 21l5 -8h4l-5 8z" for x in range(-19, 14, 8)), COAL[0])


def open_door(p: Piece) -> None:
    for x in (-21, 21):
        p.slab(x, -30, 7, 54, p.gradient(AMBER[3], AMBER[1]), 2)
    p.slab(0, -32, 48, 7, STEEL[3], 2)
    p.fill(oval(0, -28.5, 5, 1.6), "#80ffa0")


def welded_door(p: Piece) -> None:
    door(p)
    p.rod("M-19 -18l38 32M19 -18l-38 32", STEEL[2], 6)
    p.line("M0 -23l2 6l-4 6l4 6l-4 8l4 7l-2 9", "#ff9040", 2)


def stairs(p: Piece, colour: str, arrow: str) -> None:
    p.slab(0, -23, 46, 46, HOLLOW, 3)
    for step in range(5):
        p.fill(box(-19, -20 + step * 8.4, 38, 6), STEEL[step % 2 + 1])
    p.rod(arrow, colour, 4.5)


def stairs_up(p: Piece) -> None:
    stairs(p, "#80ffb0", "M-10 2l10 -12l10 12M0 -8v22")


def stairs_down(p: Piece) -> None:
    stairs(p, "#80c0ff", "M-10 0l10 12l10 -12M0 10v-22")


def goal(p: Piece) -> None:
    p.block(40, 16, 14, STEEL, foot=18)
    p.slab(0, -40, 36, 28, COAL[1], 4)
    p.fill(box(-14, -36, 28, 20, 2), AMBER[3])
    p.line("M-10 -26h4l3 -6l5 12l3 -6h5", AMBER[0], 1.8)
    p.fill("".join(oval(x, -5, 2.4, 1.8) for x in (-12, -4, 4, 12)), RED[3])


def lamp(p: Piece) -> None:
    p.disc(0, 14, 10, 5, STEEL[1])
    p.rod("M0 13v-30", STEEL[2], 3)
    p.slab(0, -36, 14, 22, "#fff4c8", 6)
    p.line("M-7 -29h14M-7 -21h14", STEEL[1], 1.3)


def curtain(p: Piece) -> None:
    for x in range(-20, 24, 8):
        p.slab(x, -32, 9, 52, p.gradient(RED[1], RED[2], RED[0], sideways=True), 4)
    p.rod("M-24 -31h48", BRASS[3], 2.5)


def waterfall(p: Piece) -> None:
    p.fill(box(-24, -32, 48, 52), p.gradient(BLUE[2], BLUE[4]), 0.85)
    p.line("".join(f"M{x} {p.pick(-30, -8)}v20" for x in range(-20, 24, 6)), "#ffffff", 1.6, 0.7)
    p.fill("".join(oval(x, 18, 7, 5) for x in range(-18, 24, 9)), "#ffffff", 0.9)


def fence(p: Piece) -> None:
    p.line("".join(f"M{x} -18l12 34M{x + 12} -18l-12 34" for x in range(-24, 24, 12)), STEEL[3],
           1.3)
    p.rod("M-23 18v-40M23 18v-40M-23 -18h46", STEEL[2], 2.5)


def grating(p: Piece) -> None:
    p.rod("".join(f"M{x} 18v-46" for x in range(-20, 24, 10)) + "M-24 -22h48M-24 10h48", STEEL[1],
          3)


def weir(p: Piece) -> None:
    waterfall(p)
    grating(p)


def glass(p: Piece) -> None:
    p.pane(0, -28, 47, 46)
    p.rod("M-24 18h48M-24 -28h48", STEEL[3], 2)


def crystal(p: Piece) -> None:
    for x, top, half in ((-11, -14, 7), (11, -20, 7), (0, -38, 9)):
        p.outlined(f"M{x - half} 16V{top + 10}L{x} {top}L{x + half} {top + 10}V16z",
                   p.gradient(PLUM[4], PLUM[2], sideways=True), 1.2)


def bunk(p: Piece) -> None:
    p.block(46, 9, 26, STEEL, foot=18, top=BLUE)
    p.slab(-14, -14, 13, 19, CREAM[4], 5)
    p.line("M-4 -16v23", BLUE[4], 2)


def table(p: Piece) -> None:
    p.rod("M-17 0v18M17 0v18", OAK[1], 4)
    p.block(46, 5, 24, OAK, foot=6)
    p.disc(-8, -12, 7, 4.5, CREAM[4])
    p.drum(11, -10, 3, 6, TEAL)


def sofa(p: Piece) -> None:
    p.slab(0, -20, 42, 22, p.gradient(RED[3], RED[1]), 7)
    p.block(40, 9, 13, RED, foot=18)
    for x in (-20, 20):
        p.slab(x, -8, 8, 26, RED[2], 4)


def locker(p: Piece) -> None:
    p.block(40, 48, 9, TEAL, foot=20)
    p.line("M0 -27v45M-15 -20h10m10 0h10M-15 -15h10m10 0h10", TEAL[0], 1.4)
    p.line("M-4 -3v6M4 -3v6", STEEL[4], 2)


def crate(p: Piece) -> None:
    p.block(42, 30, 16, OAK, foot=20)
    p.line("M-17 -6h34v22h-34zM-17 16l34 -22", OAK[3], 2.6)


def shelf(p: Piece) -> None:
    p.block(46, 50, 7, WALNUT, foot=20)
    for y in (-13, 2, 17):
        p.fill(box(-20, y - 13, 40, 13), HOLLOW)
        p.books(-19, 19, y, 12)


def terminal(p: Piece) -> None:
    p.block(38, 16, 12, STEEL, foot=18)
    p.slab(0, -30, 30, 22, COAL[1], 3)
    p.fill(box(-12, -27, 24, 15, 2), TEAL[3])
    p.line("M-9 -23h14m-14 4h18m-18 4h8", TEAL[0], 1.4)


def stove(p: Piece) -> None:
    p.block(44, 22, 18, STEEL, foot=20)
    p.slab(0, 3, 30, 13, COAL[0], 2)
    p.disc(-10, -11, 7, 4, COAL[1])
    p.drum(10, -11, 7, 9, BRASS)


def tree(p: Piece) -> None:
    p.rod("M0 16v-26", WALNUT[2], 8)
    p.foliage(0, -22, 18, 15, 13)
    p.fill("".join(oval(p.jitter(14), p.jitter(11) - 24, 2.6, 2.6) for _ in range(4)), RED[3])


def shrub(p: Piece) -> None:
    p.foliage(0, 6, 13, 9, 12)


def scaffold(p: Piece) -> None:
    p.rod("M-20 18v-52M20 18v-52M-20 14l40 -26l-40 -20", AMBER[2], 3)
    p.slab(0, -16, 48, 6, OAK[3])


def machine(p: Piece) -> None:
    p.rod("M-10 -20v-14h24v14", BRASS[2], 5)
    p.block(44, 32, 12, STEEL, foot=20)
    p.disc(-8, 3, 9, 9, CREAM[4])
    p.line("M-8 3l5 -5M8 -4h9m-9 5h9m-9 5h9", COAL[1], 1.8)
    p.fill(oval(13, 13, 2.4, 2.4), RED[3])


def rack(p: Piece) -> None:
    p.block(44, 44, 6, WALNUT, foot=20)
    p.fill(box(-18, -20, 36, 34), RED[0])
    for x in (-11, 0, 11):
        p.rod(f"M{x} -18v20", STEEL[3], 2)
        p.rod(f"M{x} 2v10", OAK[3], 4)


def statue(p: Piece) -> None:
    p.block(30, 12, 10, CREAM, foot=20)
    p.outlined("M-9 2q-2 -24 9 -24t9 24z", p.gradient(CREAM[4], CREAM[1], sideways=True), 1.1)
    p.rod("M6 -17l10 -14", CREAM[3], 4)
    p.ball(0, -28, 7, CREAM)


def slots(p: Piece) -> None:
    p.block(34, 44, 8, PLUM, foot=20)
    for x, colour in ((-9, RED[2]), (0, AMBER[2]), (9, RED[2])):
        p.slab(x, -14, 8, 14, CREAM[4])
        p.fill(oval(x, -7, 2.4, 2.4), colour)
    p.rod("M18 2l3 -20", STEEL[3], 2)
    p.ball(21, -20, 3.4, RED)


def tank(p: Piece) -> None:
    p.drum(0, 14, 16, 8, STEEL)
    p.slab(0, -28, 28, 36, p.gradient(TEAL[4], TEAL[2]), 5)
    p.fill(p.blob(0, -10, 7, 9), TEAL[0], 0.7)
    p.drum(0, -28, 16, 4, STEEL)


def drum(p: Piece) -> None:
    p.drum(0, 12, 15, 28, RED)
    p.outlined("M0 -6q8 9 4 14q-4 4 -8 0q-3 -5 4 -14z", AMBER[3], 1)


def barricade(p: Piece) -> None:
    p.rod("M-19 18l10 -36M19 18l-10 -36", OAK[1], 5)
    for y, turn in ((-10, -6), (6, 5)):
        with p.placed(0, y, turn):
            p.slab(0, -5, 50, 11, p.gradient(OAK[4], OAK[2]))
            p.fill(oval(-15, 0, 1.4, 1.4) + oval(15, 0, 1.4, 1.4), INK)


def camera(p: Piece) -> None:
    p.rod("M0 -8l-12 26M0 -8l12 26M0 -8v24", STEEL[2], 2)
    p.slab(-2, -24, 24, 16, p.gradient(CREAM[4], CREAM[1]), 3)
    p.disc(11, -16, 6, 7, GLASS)
    p.fill(oval(-9, -20, 1.8, 1.8), RED[2])


def turret(p: Piece) -> None:
    p.rod("M0 0l-17 18M0 0l17 18M0 0v19", COAL[3], 3.5)
    p.rod("M4 -16h21M4 -9h21", STEEL[1], 3.5)
    p.slab(-3, -24, 26, 23, p.gradient(AMBER[3], AMBER[1]), 7)
    p.disc(0, -14, 4, 4, FERN[4])


def rig(p: Piece) -> None:
    p.disc(0, 15, 14, 6, COAL[2])
    p.rod("M0 14v-14M-17 -16h34", OAK[2], 4)
    p.slab(0, -24, 20, 28, p.gradient(CREAM[3], CREAM[1]), 8)
    p.ball(0, -31, 7, CREAM)
    p.line(oval(0, -10, 5.5, 5.5) + oval(0, -10, 1, 1), RED[2], 2)


def sprites() -> Iterator[Piece]:
    for painter in (door, open_door, welded_door, stairs_up, stairs_down, goal, lamp, curtain,
                    waterfall, fence, grating, weir, glass, crystal, bunk, table, sofa, locker,
                    crate, shelf, terminal, stove, tree, shrub, scaffold, machine, rack, statue,
                    slots, tank, drum, barricade, camera, turret, rig):
        piece = Piece(painter.__name__, 32, 54, 28)
        painter(piece)
        yield piece
