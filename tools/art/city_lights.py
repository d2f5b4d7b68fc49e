"""Lamps, and neon signs, which have pictures and no words."""

from collections.abc import Iterator

from .neon import (
    AMBER, CONCRETE, CORAL, CYAN, DARK, LAMP, MINT, PINK, RED, STEEL, VIOLET, WHITE, Fixture, star,
)
from .paths import box, moved, oval
from .svg import Sprite

_FRAMES = {
    "noodles": RED, "cat": VIOLET, "cocktail": PINK, "bolt": CYAN, "fish": AMBER, "anchor": CYAN,
    "skate": CYAN, "star": PINK,
}

# Each sign's tubes and their colours, drawn about the middle of its board.
_SIGNS: dict[str, tuple[tuple[str, str], ...]] = {
    "noodles": (("M-24 2h48q-2 16 -15 20h-18q-13 -4 -15 -20z", AMBER),
                ("M-14 -5q-5 -5 0 -9t0 -9M-3 -5q-5 -5 0 -9t0 -9", WHITE),
                ("M6 -3l16 -20M12 -3l17 -15", PINK)),
    "cat": (("M-20 -4l-2 -18l14 8q8 -2 16 0l14 -8l-2 18q5 25 -20 25t-20 -25z", PINK),
            ("M-9 -1v3M9 -1v3M-5 11q3 3 5 -1q2 4 5 1", WHITE),
            ("M-24 6l-9 -2M-24 12l-9 3M24 6l9 -2M24 12l9 3", CYAN)),
    "cocktail": (("M-21 -14h42l-21 21zM0 7v15M-11 22h22", MINT),
                 (oval(-19, -17, 7, 7), AMBER), ("M1 -5l12 -18h9", WHITE)),
    "bolt": ((oval(0, 0, 25, 23), VIOLET), ("M7 -22l-19 25h11l-5 19l19 -26h-11z", AMBER)),
    "fish": (("M-29 2q20 -28 44 0l13 12v-24l-13 12q-24 26 -44 0z", CYAN),
             ("M-17 0h.5M-8 -6q5 8 0 15", WHITE), (oval(-28, -17, 3, 3), PINK)),
    "anchor": ((f"{oval(0, -18, 5, 5)}M0 -13v35M-11 -6h22M-23 4q3 16 23 18q20 -2 23 -18"
                "M-27 10l4 -6l7 3M27 10l-4 -6l-7 3", AMBER),),
    "skate": (("M-20 -22h19q0 16 14 19q12 3 11 13h-44z", PINK),
              ("M-25 21h46q8 0 8 -7M-13 12v9M14 12v9", WHITE), ("M-9 -13h6M-6 -6h6", AMBER)),
    "star": ((star(9, 0, 22, 10), CYAN), ("M-31 -8h12M-33 3h17M-29 14h16", WHITE)),
}


def _sign(name: str) -> Fixture:
    middle = -66
    prop = Fixture(f"sign_{name}", 54, 110, 12)
    for x in (-32, 32):
        prop.block(x, 2, (18, 10, 6), CONCRETE)
    prop.rod("M-32 -4v-32M32 -4v-32M-32 -8l64 -22M32 -8l-64 -22", STEEL, 2.6)
    prop.outlined(box(-47, middle - 38, 94, 76, 10), prop.gradient(DARK[1], DARK[0]))
    prop.tube(box(-42, middle - 33, 84, 66, 7), _FRAMES[name], 1.8)
    for data, colour in _SIGNS[name]:
        prop.tube(moved(data, 0, middle), colour, 2.8)
    return prop


def _mast(name: str, height: int) -> Fixture:
    prop = Fixture(name, 34, height + 24, 14)
    prop.drum(0, 0, 12, 8, CONCRETE)
    prop.rod(f"M0 -8V{-height}", STEEL, 5)
    prop.rod("M0 -8v-18", DARK, 8)
    return prop


def _lamp_mast() -> Fixture:
    prop = _mast("lamp_mast", 136)
    prop.rod("M-20 -136q20 -12 40 0", STEEL, 3.4)
    for x in (-19, 19):
        prop.lit(oval(x, -129, 9, 6), LAMP)
        prop.outlined(f"M{x - 12} -133q12 -16 24 0z", STEEL[2])
    return prop


def _floodlight() -> Fixture:
    prop = _mast("floodlight", 120)
    prop.outlined(box(-27, -141, 54, 34, 4), DARK[2])
    for x in (-16, 0, 16):
        prop.lit(oval(x, -132, 6, 6) + oval(x, -116, 6, 6), WHITE)
    return prop


def _globe_lamp() -> Fixture:
    prop = _mast("globe_lamp", 90)
    prop.rod("M-19 -78q2 16 19 10q17 6 19 -10", DARK, 3)
    for x, y in ((-19, -84), (19, -84), (0, -99)):
        prop.lit(oval(x, y, 8.5, 8.5), LAMP)
        prop.glow.fill(oval(x - 1, y - 1, 5, 5), "#fffdf0")
    return prop


def _beacon() -> Fixture:
    prop = _mast("beacon", 76)
    prop.rod("M-13 -46h26M-9 -57h18M-6 -67h12", CORAL, 2)
    prop.lit(oval(0, -82, 6, 7), RED)
    prop.glow.fill(oval(0, -83, 2.6, 3), "#ffe0d8")
    return prop


def sprites() -> Iterator[Sprite]:
    for prop in (*map(_sign, _SIGNS), _lamp_mast(), _floodlight(), _globe_lamp(), _beacon()):
        yield from prop.layers()
