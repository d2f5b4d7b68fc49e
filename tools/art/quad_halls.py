"""The college's old brick buildings: the Liebeary, Mechung and The Rares."""

from collections.abc import Iterator

from .foliage import clump, dots
from .neon import COBALT, TEAL, Fixture, spokes
from .palette import CRIMSON, GOLD, GREEN, INK, IRON, RUST, STONE, STRAW, WOOD, Ramp, shade
from .paths import box, moved, oval, polygon
from .quad_letters import write
from .quad_parts import (
    BRICK, CEMENT, CREAM, LIMESTONE, VERDIGRIS, arch, bricks, chimney, cog, column, doorway, glaze,
    hipped_roof, ivy, lanterns, leaf_litter, ledge, name_board, rod, standing, steps, swag, windows,
)
from .shingles import PLUM, RUST as CLAY
from .svg import Sprite

_SOOTY: Ramp = ("#34202c", "#6c3c3c", "#9c5c4c", "#c08464", "#e0b088")
_SANDY: Ramp = ("#6c4440", "#b07c58", "#dcac74", "#f0d098", "#fff0c4")
_TOOTH = 96


def reading_bear(sprite: Sprite, ramp: Ramp) -> None:
    """It sits at the origin, some 56 pixels tall."""
    coat = sprite.gradient(ramp[3], ramp[2], ramp[1], sideways=True)
    sprite.outlined("M-17 0Q-22 -24 -10 -34H10Q22 -24 17 0Z", coat, 1.3)
    sprite.outlined(oval(-11, -53, 5.5, 5.5) + oval(11, -53, 5.5, 5.5), ramp[2], 1.3)
    sprite.outlined(oval(0, -42, 15, 13), coat, 1.3)
    sprite.outlined(oval(0, -37, 6.5, 5) + oval(-13, -4, 7, 6) + oval(13, -4, 7, 6), ramp[3], 1.1)
    sprite.fill(oval(0, -39, 2.8, 2) + oval(-6, -45, 1.4, 1.6) + oval(6, -45, 1.4, 1.6), INK)
    sprite.line(oval(-6, -45, 4.5, 4.2) + oval(6, -45, 4.5, 4.2), INK, 0.9)
    sprite.outlined("M0 -24L-14 -28V-13L0 -9L14 -13V-28Z", CRIMSON[2], 1.2)
    sprite.line("M0 -24V-9", INK, 1)
    sprite.outlined(oval(-15, -19, 4, 4.5) + oval(15, -19, 4, 4.5), ramp[3], 1.1)


def _cupola(hall: Fixture) -> None:
    hall.outlined(box(-24, -282, 48, 44), hall.gradient(LIMESTONE[4], LIMESTONE[2], sideways=True))
    glaze(hall, arch(-11, -250, 13, 24) + arch(11, -250, 13, 24), "")
    ledge(hall, (-29, -244, 58, 8))
    rod(hall, "M0 -312V-324M-11 -322l-3 -4M-11 -322L11 -328l-5 -2", GOLD, 1.6)
    dome = hall.gradient(VERDIGRIS[4], VERDIGRIS[2], VERDIGRIS[1], sideways=True)
    hall.outlined("M-26 -284Q-26 -308 0 -316Q26 -308 26 -284Z", dome)
    hall.line("M-11 -284Q-11 -304 0 -316Q11 -304 11 -284", VERDIGRIS[1], 1)
    ledge(hall, (-30, -287, 60, 6))


def _portico(hall: Fixture) -> None:
    bricks(hall, (-98, -120, 196, 114), LIMESTONE, (28, 14))
    doorway(hall, WOOD)
    lanterns(hall, (-67, 67), -66)
    steps(hall, 100)
    for x in (-89, -45, 45, 89):
        column(hall, x, -8, (16, 108))
    hall.outlined("M-112 -146L0 -204L112 -146V-162L0 -228L-112 -162Z", PLUM.ramp[2])
    hall.outlined("M-106 -144L0 -200L106 -144Z", hall.gradient(LIMESTONE[1], LIMESTONE[3]))
    rod(hall, "M-109 -146L0 -203L109 -146", LIMESTONE[4], 6)
    hall.line("M-24 -160q-12 -10 -20 2q-8 8 -22 4M24 -160q12 -10 20 2q8 8 22 4", LIMESTONE[1], 2)
    hall.outlined(oval(0, -169, 18, 18), LIMESTONE[4], 1.2)
    glaze(hall, oval(0, -169, 13, 13), "M-13 -169h26M0 -182v26")
    ledge(hall, (-106, -146, 212, 31))
    name_board(hall, "LIEBEARY", -130, 15, "#24484c", lit=True)


def liebeary() -> Fixture:
    with standing("liebeary", 10, 4) as hall:
        bricks(hall, (-240, -134, 480, 134))
        bricks(hall, (-240, -22, 480, 22), STONE, (26, 11))
        hipped_roof(hall, (-245, -252, 490, 120), 22, PLUM.ramp)
        leaf_litter(hall, (-215, -240, 430, 100), 30)
        for x in (-176, 176):
            chimney(hall, x, -228, 52)
        for x in (-132, 132):
            hall.outlined(f"M{x - 19} -158v-30l19 -16l19 16v30z", LIMESTONE[2])
            rod(hall, f"M{x - 23} -185l23 -20l23 20", PLUM.ramp[3], 5)
        windows(hall, (-132, 132), -162, (18, 27))
        _cupola(hall)
        ivy(hall, (-228, -4), (18, 150))
        ivy(hall, (228, -4), (18, 170), RUST)
        ivy(hall, (-163, -4), (24, 118))
        ivy(hall, (163, -4), (20, 80), RUST)
        windows(hall, (-192, 192), -42, (30, 66))
        windows(hall, (-134, 134), -86, (24, 28))
        _portico(hall)
        for x in (-132, 132):
            hall.outlined(box(x - 20, -20, 40, 22, 2), hall.gradient(CEMENT[3], CEMENT[1]))
            with hall.placed(x, -18):
                reading_bear(hall, CEMENT[1:])
    return hall


def _saw_tooth(hall: Fixture, left: float) -> None:
    peak, right, run = left + 70, left + _TOOTH, 96
    hall.outlined(polygon([(left, -126), (peak, -166), (right, -126)]), _SOOTY[2])
    slope = [(left, -128), (left, -128 - run), (peak, -168 - run), (peak, -168)]
    hall.outlined(polygon(slope), hall.gradient(COBALT[1], "#88a4c4", sideways=True))
    ribs = "".join(f"M{left} {-128 - up}l70 -40" for up in range(8, run, 8))
    hall.line(ribs, COBALT[0], 1.3, 0.6)
    hall.line(moved(ribs, 0, 2), COBALT[3], 0.9, 0.5)
    hall.fill(hall.blob(left + hall.pick(20, 50), hall.pick(-215, -180), 12, 9), RUST[2], 0.45)
    lights = [(peak, -168), (peak, -168 - run), (right, -128 - run), (right, -128)]
    glaze(hall, polygon(lights), "".join(f"M{peak} {-168 - up}l26 40" for up in range(16, run, 16)))
    rod(hall, f"M{left} -127L{peak} -167L{right} -127", LIMESTONE[2], 4)
    hall.outlined(oval(left + 62, -141, 7, 7), IRON[1], 1.2)


def _smokestack(hall: Fixture) -> None:
    for x, y, radius in ((112, -322, 9), (132, -319, 12), (154, -316, 10)):
        hall.outlined(hall.blob(x, y, radius * 1.4, radius, 9), "#e4dce4", 1, CEMENT[1])
    bricks(hall, (152, -304, 38, 90), _SOOTY, (13, 7))
    hall.fill(box(178, -304, 12, 90), INK, 0.25)
    ledge(hall, (148, -309, 46, 9), STONE)
    ledge(hall, (150, -282, 42, 5))


def _loading_bay(hall: Fixture) -> None:
    hall.outlined(box(122, -86, 92, 86), GOLD)
    hall.line("".join(f"M{x} {y}l6 -5" for x in (123, 207) for y in range(-4, -84, -12)), INK, 3)
    hall.outlined(box(130, -78, 76, 78), hall.gradient(TEAL[2], TEAL[1]))
    hall.line("".join(f"M130 {y}h76" for y in range(-70, 0, 8)), TEAL[0], 1)
    write(hall, "IT WAS\nLIKE THAT", (168, -52), 8, CREAM)
    glaze(hall, box(131, -8, 74, 7), "")


def mechung() -> Fixture:
    with standing("mechung", 10, 4) as hall:
        _smokestack(hall)
        for left in range(-240, 240, _TOOTH):
            _saw_tooth(hall, left)
        bricks(hall, (-240, -124, 480, 124), _SOOTY)
        bricks(hall, (-240, -18, 480, 18), STONE, (26, 9))
        ledge(hall, (-243, -127, 486, 7), STONE)
        windows(hall, (-192, -144, -96, 86), -38, (32, 56), arched=False)
        pipes = "M-229 -2V-100q0 -9 9 -9H-80M80 -106H220q9 0 9 9V-2"
        rod(hall, pipes, "#d88850", 6)
        hall.line(moved(pipes, -1, -1), "#ffd0a0", 1.4)
        hall.outlined(oval(-168, -110, 8, 8), CREAM)
        hall.line("M-168 -110l4 -4" + oval(229, -60, 8, 8) + "M221 -60h16", CRIMSON[3], 2.2)
        _loading_bay(hall)
        for layer in (hall, hall.glow):
            layer.outlined(cog(48, -150, 22, 8), layer.gradient("#c07850", "#7c4438"))
            layer.outlined(cog(0, -166, 41, 12), layer.gradient(STRAW[3], STRAW[1]))
            holes = "".join(oval(dx * 19, dy * 19 - 166, 7, 7) for dx, dy in spokes(5))
            layer.outlined(holes + oval(0, -166, 5, 5) + oval(48, -150, 6, 6), WOOD[0], 1.2)
        doorway(hall, TEAL)
        lanterns(hall, (-50, 50), -64)
        name_board(hall, "MECHUNG", -113, 16, "#2c2c48", lit=True)
    return hall


def awning(sprite: Sprite, x: float, y: float, width: float, colour: str) -> None:
    count = int(width / 12) | 1
    sprite.fill(box(x - width / 2, y + 18, width, 12), INK, 0.3)
    for first, paint in enumerate((colour, CREAM)):
        data = ""
        for index in range(first, count, 2):
            across, top, hem = index / count - 0.5, (width - 14) / count, width / count
            data += f"M{x + across * (width - 14)} {y}h{top}L{x + across * width + hem} {y + 20}"
            data += f"v3q{-hem / 2} 8 {-hem} 0v-3z"
        sprite.outlined(data, paint, 1)
    sprite.fill(box(x - width / 2, y + 20, width, 4), INK, 0.15)


def _shop_front(hall: Fixture, x: float, colour: str) -> None:
    hall.outlined(box(x - 40, -92, 80, 66), WOOD[2])
    glaze(hall, box(x - 35, -70, 70, 38), f"M{x - 12} -70v38M{x + 12} -70v38")
    cups = f"M{x - 29} -43h11q0 10 -5.5 10q-5.5 0 -5.5 -10zM{x + 16} -33q8 -16 16 0z"
    hall.glow.fill(cups, "#9c5838")
    hall.glow.line(oval(x, -41, 5, 5), "#e0608c", 4.5)
    awning(hall, x, -100, 92, colour)
    for dx in (-26, 0, 26):
        clump(hall, (x + dx, -18), 10, GREEN, 0.4)
    dots(hall, (x, -21), (36, 6), 16, "#ffb0c8")
    hall.outlined(box(x - 40, -12, 80, 13, 2), hall.gradient(WOOD[3], WOOD[1]), 1.2)


def _clock_tower(hall: Fixture) -> None:
    hall.fill(box(48, -238, 16, 110), INK, 0.3)
    bricks(hall, (-50, -262, 100, 262))
    quoins = (
        box(side * 50 - (side > 0) * (10 + row % 2 * 5), -262 + row * 13.1, 10 + row % 2 * 5, 13)
        for side in (-1, 1) for row in range(20)
    )
    hall.outlined("".join(quoins), LIMESTONE[3], 0.9)
    hipped_roof(hall, (-58, -316, 116, 54), 52, VERDIGRIS)
    rod(hall, "M0 -318V-333", GOLD, 1.8)
    hall.outlined("M1 -334l20 4l-20 5z", CRIMSON[3], 1)
    hall.outlined(oval(0, -214, 33, 33), GOLD)
    hours = "".join(f"M{dx * 20} {dy * 20 - 214}l{dx * 4} {dy * 4}" for dx, dy in spokes(12))
    glaze(hall, oval(0, -214, 28, 28), hours, ("#fffce4", "#ffdc90"))
    for layer in (hall, hall.glow):
        layer.line("M-9 -203L0 -214L-3 -233", INK, 2.8)
    ledge(hall, (-54, -174, 108, 7))
    windows(hall, (-16, 16), -136, (13, 24))
    doorway(hall, CRIMSON)
    name_board(hall, "THE RARES", -115, 14, CRIMSON[1], lit=True)


def rares() -> Fixture:
    with standing("rares", 12, 4) as hall:
        bricks(hall, (-288, -134, 576, 134), _SANDY, (24, 11))
        bricks(hall, (-288, -24, 576, 24), BRICK)
        hipped_roof(hall, (-293, -240, 586, 108), 24, CLAY.ramp)
        for x in (-240, 240):
            chimney(hall, x, -218, 48)
        dormers = (-190, -112, 112, 190)
        for x in dormers:
            hall.fill(box(x - 12, -186, 40, 38, 5), INK, 0.28)
            hall.outlined(f"M{x - 19} -153v-30l19 -16l19 16v30z", _SANDY[3])
            rod(hall, f"M{x - 23} -180l23 -20l23 20", shade(VERDIGRIS, 0.55), 5.5)
        windows(hall, dormers, -157, (18, 27))
        for x, colour in ((-228, TEAL[2]), (-126, CRIMSON[3]), (126, CRIMSON[3]), (228, TEAL[2])):
            _shop_front(hall, x, colour)
            cord, bulbs = swag((x - 51, -122), (x + 51, -122), 10, 7)
            hall.line(cord, INK, 1.1)
            hall.glow.fill("".join(oval(bx, by + 3, 6, 6) for bx, by in bulbs), "#ffc060", 0.25)
            hall.glow.fill("".join(oval(bx, by + 3, 2.4, 3) for bx, by in bulbs), "#fff0b0")
        _clock_tower(hall)
        lanterns(hall, (-64, 64), -64)
    return hall


def sprites() -> Iterator[Sprite]:
    for build in (liebeary, mechung, rares):
        yield from build().layers()
