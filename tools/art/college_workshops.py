"""What stands in the Mechung Building and the Science Building."""

from collections.abc import Iterator

from .college_parts import (
    AMBER, BLUE, BRASS, COAL, CREAM, FERN, HOLLOW, LOW, OAK, PLUM, RED, STEEL, TALL, TEAL, Piece,
    drawn,
)
from .palette import INK, Ramp
from .paths import box, oval
from .svg import Sprite

COPPER: Ramp = ("#40202c", "#80402c", "#b86838", "#e09c58", "#fcd098")


def hazard_band(p: Piece, half: int, y: float) -> None:
    p.slab(0, y, 2 * half, 7, AMBER[3], 0)
    p.fill("".join(f"M{x + 4} {y}h5l-4 7h-5z" for x in range(-half, half - 8, 10)), INK)


def spanner(p: Piece, x: float, y: float, degrees: float) -> None:
    with p.placed(x, y, degrees):
        p.rod("M0 9v-13m-3 -5v3q3 4 6 0v-3", STEEL[4], 2)


def workbench(p: Piece) -> None:
    p.block(88, 22, 4, RED)
    for x in (-28, 0, 28):
        p.drawers(x, 4, 25, (8.5, 8.5), RED)
    p.block(94, 6, 32, OAK, foot=2)
    p.slab(-4, -30, 32, 20, BLUE[2], 0)
    p.line(oval(-10, -20, 5, 5) + "M-1 -25h9v10h-9zM-17 -20h14", BLUE[4], 0.8)
    spanner(p, 29, -19, 50)
    p.block(16, 9, 9, STEEL, foot=-11, x=-33)
    p.rod("M-33 -15v8m-6 0h12", STEEL[4], 1.5)


def lathe(p: Piece) -> None:
    p.block(92, 20, 26, FERN)
    hazard_band(p, 40, 11)
    p.line("M-20 -14h62m-62 7h62", STEEL[4], 2.4)
    p.block(26, 21, 12, FERN, foot=-4, x=-31)
    p.block(14, 13, 9, FERN, foot=-8, x=35)
    p.rod("M-12 -22h39", BRASS[3], 5)
    p.slab(-14, -32, 9, 20, p.gradient(STEEL[4], STEEL[1]), 3)
    p.rod(oval(8, -3, 5, 5) + "M3 -3h10", STEEL[4], 1.4)
    p.disc(-36, -15, 3, 3, RED[3])
    p.disc(-27, -15, 3, 3, CREAM[4])


def robot_arm(p: Piece) -> None:
    p.block(44, 16, 24, COAL)
    hazard_band(p, 20, 11)
    p.drum(0, -6, 15, 12, AMBER)
    p.rod("M2 -20l-13 -32", AMBER[2], 14)
    p.rod("M-11 -54l25 -6", AMBER[3], 10)
    p.rod("M15 -58v14m-6 11l-1 -7l7 -4l7 4l-1 7", STEEL[3], 3)
    for x, y in ((2, -20), (-11, -53), (15, -60)):
        p.ball(x, y, 6.5, STEEL)
    p.lit(oval(-11, -53, 2.8, 2.8), "#ff9040")
    p.donut(15, -31, "#ff9cc0")


def tool_rack(p: Piece) -> None:
    p.block(45, TALL, 16, RED)
    p.slab(0, -44, 38, 40, OAK[3])
    p.fill("".join(oval(x, y, 0.7, 0.7) for x in range(-15, 16, 6) for y in range(-40, -5, 6)),
           OAK[1])
    spanner(p, -12, -30, 0)
    p.rod("M0 -36v22", OAK[1], 2.4)
    p.slab(0, -40, 12, 6, STEEL[2])
    p.outlined("M9 -32h7l-2 23h-3z", STEEL[4], 0.9)
    p.slab(12.5, -40, 8, 9, BLUE[2], 3)
    p.drawers(0, 0, 37, (10, 10), RED)


def go_kart(p: Piece) -> None:
    p.wheels(27, -12, 9)
    p.rod("M-40 -6v-20", STEEL[2], 2)
    p.slab(-39, -31, 15, 6, AMBER[3])
    p.outlined("M-42 -14q0 -6 8 -6h38q28 2 41 18q2 12 -8 14h-73q-6 0 -6 -8z",
               p.gradient(RED[3], RED[2], RED[1]), 1.2)
    p.slab(-10, -18, 28, 13, HOLLOW, 6)
    p.slab(-22, -31, 9, 24, COAL[3], 4)
    p.rod("M9 -13l-6 -9m-4 4l7 -9", STEEL[3], 2)
    p.disc(2, 3, 6.4, 6, CREAM[4])
    p.line("M-0.6 0h5l-3.4 6.4", INK, 1.4)
    p.wheels(27, 11, 10.5)


def oil_drum(p: Piece) -> None:
    p.drum(0, 12, 19, 30, BLUE)
    p.line("M-19 -8a19 9.5 0 0 0 38 0M-19 3a19 9.5 0 0 0 38 0", BLUE[0], 1.5)
    p.line(oval(0, -18, 15.5, 7), BLUE[1], 1.1)
    p.fill(p.blob(-3, -17, 7, 3), COAL[1])
    p.disc(8, -19, 3, 1.8, STEEL[3])
    p.outlined("M0 1l6 6l-6 6l-6 -6z", AMBER[3], 0.9)


def boiler(p: Piece) -> None:
    p.block(92, 12, 70, COAL, foot=46)
    p.rod("M-34 -20h-8v46M34 -34h8v60", STEEL[2], 6)
    p.drum(0, 16, 37, 72, COPPER)
    p.outlined("M-37 -56q3 -27 37 -27t37 27a37 18 0 0 1 -74 0z",
               p.gradient(COPPER[4], COPPER[3], COPPER[2]), 1.1)
    p.drum(0, -72, 9, 18, COAL)
    p.line("M-37 -26a37 18 0 0 0 74 0", COPPER[0], 4)
    p.fill("".join(oval(x, -8 - x * x / 120, 1.3, 1.3) for x in range(-30, 31, 10)), COPPER[4])
    p.slab(0, 0, 38, 27, COAL[1], 7)
    p.lit("".join(box(x - 2.3, 5, 4.6, 17, 2) for x in (-11, -3.7, 3.7, 11)), "#ffa030")
    for x in (-13, 13):
        p.disc(x, -25, 8, 8, BRASS[2])
        p.fill(oval(x, -25, 5.6, 5.6), CREAM[4])
        p.line(f"M{x} -25l{x / 4} -3.6", RED[2], 1.4)


def lab_bench(p: Piece) -> None:
    p.block(92, LOW, 32, CREAM, top=COAL)
    for x in (-29, 0, 29):
        p.drawers(x, 0, 26, (8, 13), TEAL)
    p.slab(29, -28, 22, 16, STEEL[2], 4)
    p.rod("M29 -29v-9q-6 -4 -7 3", STEEL[4], 1.8)
    p.flask(-32, -11, "#ff80d0")
    p.flask(-12, -18, "#90ff80")
    for x in (2, 7, 12):
        p.slab(x, -25, 3.8, 15, CREAM[4], 2)
    p.lit("".join(box(x - 1.2, -18, 2.4, 7, 1) for x in (2, 7, 12)), "#70d8ff")


def fume_hood(p: Piece) -> None:
    p.block(92, TALL, 18, CREAM)
    p.drum(22, -56, 10, 12, STEEL)
    p.slab(0, -38, 80, 34, TEAL[0])
    p.lit(box(-38, -37, 76, 2.6), "#d8fff0")
    p.flask(-22, -6, "#ffd060")
    p.flask(6, -6, "#80ffb0")
    p.lit(p.blob(10, -27, 8, 4) + p.blob(24, -24, 8, 6), "#80ffb0", 0.5)
    p.pane(0, -38, 80, 34)
    p.line("M-36 -43h30", STEEL[1], 2)
    for x in (-21, 21):
        p.drawers(x, 1, 38, (20,), TEAL)


def specimen_tank(p: Piece) -> None:
    """It holds a rubber duck."""
    p.drum(0, 12, 21, 12, STEEL)
    p.slab(0, -52, 36, 57, TEAL[1], 7)
    p.lit(box(-17, -46, 34, 50, 7), "#48dca8")
    for layer in (p, p.layer("glow")):
        layer.outlined("M-10 -19q5 3 9 0a6 6 0 1 1 7 0q6 11 -7 11q-9 0 -9 -11z", AMBER[3], 0.9)
        layer.fill("M8 -26l6 2l-6 2z", RED[3])
        layer.fill(oval(4, -25.5, 1, 1), INK)
        layer.line("M-13 -38v32" + oval(8, -35, 1.8, 1.8) + oval(-4, -33, 1.2, 1.2), "#e0fff4", 1.1)
    p.drum(0, -54, 20, 7, STEEL)


def skeleton(p: Piece) -> None:
    p.disc(0, 14, 13, 5, STEEL[1])
    p.rod("M0 13v-50", STEEL[2], 1.6)
    p.rod("M-4 -10l-2 10v9h-3M4 -10l2 10v9h3M-8 -33l-5 10l1 10M8 -33l8 -3l3 -11M-8 -33h16"
          "M-7 -28q7 3 14 0M-6 -23q6 3 12 0M0 -36v22", CREAM[4], 2)
    p.disc(0, -13, 6.5, 3.6, CREAM[3])
    p.outlined("M-5 -41q-4 -1 -4 -6q0 -8 9 -8t9 8q0 5 -4 6v4h-10z", CREAM[4], 1.1)
    p.fill(oval(-3.6, -46, 2.4, 2.6) + oval(3.6, -46, 2.4, 2.6), INK)
    p.outlined("M-6 -37l12 5v-5l-12 5z", RED[2], 0.7)


def server_rack(p: Piece) -> None:
    p.block(45, TALL, 18, COAL)
    for row in range(6):
        y = row * 10.4 - 44
        p.outlined(box(-18, y, 36, 8.6, 1), COAL[3], 0.8)
        p.line(f"M2 {y + 3}h13m-13 2.8h13", COAL[0], 1)
        for x in (-14, -9.5, -5):
            p.lit(oval(x, y + 4.3, 1.4, 1.4), p.random.choice(("#70ff90", "#70b0ff", "#ffc060")))
    p.line("M12 -30q12 16 2 36", AMBER[2], 1.4)


def tesla_coil(p: Piece) -> None:
    p.block(44, 16, 24, PLUM)
    hazard_band(p, 20, 11)
    p.drum(0, -8, 12, 42, COPPER)
    p.line("".join(f"M-12 {y}a12 6 0 0 0 24 0" for y in range(-44, -8, 4)), COPPER[0], 0.9)
    p.disc(0, -53, 21, 10, p.gradient(STEEL[4], STEEL[3], STEEL[1]))
    p.disc(0, -62, 7, 7, STEEL[3])
    p.lit(oval(0, -62, 6, 6), "#f0dcff")
    p.layer("glow").line("M-6 -64l-7 -7l-2 6l-9 -5M6 -64l8 -8l1 7l10 -2M20 -50l6 7l-5 3l5 9",
                         "#d8b0ff", 1.4)


def sprites() -> Iterator[Sprite]:
    yield from drawn(robot_arm, tool_rack, oil_drum, specimen_tank, skeleton, server_rack,
                     tesla_coil)
    yield from drawn(workbench, lathe, go_kart, lab_bench, tiles=2, above=46)
    yield from drawn(fume_hood, tiles=2)
    yield from drawn(boiler, tiles=2, above=100, below=52)
