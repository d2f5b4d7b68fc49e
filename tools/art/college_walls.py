"""Campus's walls, and the doors, switches and stairs in them.

A wall stays within its own tile: its face takes FACE of it, and its top the rest.
"""

from collections.abc import Iterator

from .college_parts import (
    AMBER, BLUE, BRASS, COAL, CREAM, FERN, GLASS, HOLLOW, OAK, RED, STEEL, TEAL, WALNUT, Piece,
)
from .palette import INK, Ramp, mix
from .paths import box, oval
from .svg import Sprite

FACE = 40
LENGTH = 192
TOPS = {"panelled": "#b08858", "brick": "#c8a890", "blocks": "#b0b4c0", "tiled": "#b8d4d4",
        "plaster": "#dcc8a8", "tunnel": "#8c8078", "glass": "#a8c4d4"}
LOCKS = {"plain": OAK, "round": BRASS, "square": BLUE, "triangle": RED, "keypad": STEEL}


class Face(Sprite):
    def __init__(self, style: str) -> None:
        super().__init__(f"{style}_face_0", (LENGTH, FACE), (0, 0))

    def band(self, top: float, height: float, paint: str, opacity: float = 1) -> None:
        self.fill(box(-2, top, LENGTH + 4, height), paint, opacity)

    def rail(self, top: float, height: float, ramp: Ramp) -> None:
        self.band(top, height + 1, ramp[0])
        self.band(top, height, ramp[2])
        self.band(top, 1, ramp[4])

    def courses(self, rows: range, length: int, tones: tuple[str, str], bond: float = 0.5) -> None:
        shades = [""] * 4
        for index, y in enumerate(rows):
            for x in range(0, LENGTH, length):
                left = x + index % 2 * length * bond + 0.6
                shades[self.random.randrange(4)] += "".join(
                    box(left - wrap, y + 0.6, length - 1.2, rows.step - 1.2, 1)
                    for wrap in (0, LENGTH) if left - wrap > -length)
        for index, data in enumerate(shades):
            self.fill(data, mix(*tones, index / 3))


def panelled(face: Face) -> None:
    face.band(0, FACE, "#4c7c5c")
    face.fill("".join(box(x, 0, 5, 18) for x in range(0, LENGTH, 12)), "#5c8c64")
    face.band(18, 22, WALNUT[3])
    face.outlined("".join(box(x + 3, 23, 18, 10) for x in range(0, LENGTH, 24)), WALNUT[2], 1,
                  WALNUT[1])
    face.rail(17, 3, OAK)
    face.rail(36, 4, WALNUT)


def brick(face: Face) -> None:
    face.band(0, FACE, "#b89c88")
    face.courses(range(0, 35, 7), 16, ("#9c4438", "#c86c48"))
    face.rail(35, 5, COAL)


def blocks(face: Face) -> None:
    face.band(0, FACE, "#989488")
    face.courses(range(0, 36, 12), 24, ("#ccc8b8", "#dcd8c4"))
    face.band(19, 8, BLUE[2], 0.9)
    face.band(28, 3, AMBER[2], 0.9)
    face.rail(36, 4, COAL)


def tiled(face: Face) -> None:
    face.band(0, FACE, "#8ca8ac")
    face.courses(range(0, 16, 8), 12, ("#d4e8e4", "#ecf4f0"), 0)
    face.courses(range(16, 20, 4), 6, (TEAL[1], TEAL[2]), 0)
    face.courses(range(20, 36, 8), 12, ("#84c4bc", "#9cd4c8"), 0)
    face.rail(36, 4, STEEL)


def plaster(face: Face) -> None:
    face.band(0, FACE, "#ecd0a0")
    face.band(22, 18, "#b85c4c")
    face.fill("".join(box(x, 22, 1, 18) for x in range(4, LENGTH, 8)), "#8c403c")
    face.rail(20, 3, CREAM)
    face.rail(36, 4, CREAM)


def tunnel(face: Face) -> None:
    face.band(0, FACE, "#38303c")
    face.courses(range(0, FACE, 10), 24, ("#70646c", "#988878"))
    moss = (face.blob(x + face.jitter(8), 39, 11, face.pick(3, 9)) for x in range(24, 180, 36))
    face.fill("".join(moss), FERN[2], 0.6)


def glass(face: Face) -> None:
    face.band(0, FACE, GLASS, 0.3)
    face.line("".join(f"M{x + 9} 22l14 -15m-8 19l18 -19" for x in range(0, LENGTH, 48)),
              "#ffffff", 2, 0.5)
    face.fill("".join(box(x - 1.5, 0, 3, FACE) for x in range(0, LENGTH + 1, 48)), STEEL[3])
    face.rail(35, 5, STEEL)


def sprites() -> Iterator[Sprite]:
    for painter in (panelled, brick, blocks, tiled, plaster, tunnel, glass):
        style = painter.__name__
        face = Face(style)
        painter(face)
        face.band(0, 2.5, INK, 0.3)
        yield face
        top = Sprite(f"{style}_top", (48, 48), (0, 0))
        top.fill(box(-2, -2, 52, 52), TOPS[style])
        top.line("".join(f"M{x} 50l52 -52" for x in range(-50, 50, 12)), INK, 2, 0.08)
        yield top


def front_leaf(lock: str, ramp: Ramp) -> Sprite:
    """Anchored at the foot of its hinge."""
    leaf = Piece(f"front_{lock}", 50, 54, 3)
    leaf.block(47, 44, 7, ramp, foot=0, x=24)
    leaf.outlined(box(7, -17, 34, 12, 1), ramp[1], 1, ramp[0])
    leaf.slab(24, -39, 28, 17, leaf.gradient(GLASS, BLUE[3]) if lock == "plain" else ramp[1], 2)
    if lock == "plain":
        leaf.line("M14 -27l8 -9m-2 10l8 -9", "#ffffff", 1.4, 0.7)
    leaf.ball(42.5, -21, 3, BRASS)
    return leaf


def side_leaf(lock: str, ramp: Ramp) -> Sprite:
    """Anchored at its north end."""
    leaf = Piece(f"side_{lock}", 14, 2, 50)
    leaf.slab(0, 0, 18, 48, leaf.gradient(ramp[3], ramp[2], ramp[1], sideways=True))
    leaf.outlined(box(-4, 5, 8, 24, 1), GLASS if lock == "plain" else ramp[1], 0.9, ramp[0])
    for x in (-10.5, 10.5):
        leaf.ball(x, 39, 2.6, BRASS)
    return leaf


def badges() -> Iterator[Sprite]:
    shapes = {"round": oval(0, 0, 14, 14), "square": box(-13, -13, 26, 26, 2),
              "triangle": "M0 -18l17 29h-34z", "keypad": box(-12, -16, 24, 32, 3)}
    for lock, shape in shapes.items():
        ramp = COAL if lock == "keypad" else LOCKS[lock]
        badge = Piece(f"badge_{lock}", 22, 23, 21)
        badge.line(shape, INK, 7)
        badge.outlined(shape, badge.gradient(ramp[3], ramp[2]), 3, CREAM[4])
        if lock == "keypad":
            badge.fill(box(-8, -12, 16, 5, 1), "#80ffa0")
            badge.fill("".join(box(x, y, 4.2, 4.2, 1) for x in (-8, -2.1, 3.8)
                               for y in (-4, 2, 8)), CREAM[4])
        else:
            badge.fill(oval(0, -2.5, 3.6, 3.6) + "M-1.4 -1h2.8l1.8 8.5h-6.4z", INK)
        yield badge


def switch(is_on: bool) -> Sprite:
    plate = Piece("switch_on" if is_on else "switch_off", 14, 17, 17)
    plate.outlined(box(-11, -14, 22, 28, 4), plate.gradient(CREAM[4], CREAM[2]), 1.8)
    plate.slab(0, -9, 10, 18, COAL[1], 3)
    plate.slab(0, -10 if is_on else 0, 12, 10, AMBER[3] if is_on else BLUE[2], 3)
    return plate


def stairs(name: str, first: str, last: str) -> Piece:
    """Steps that run north, from the colour `first` to `last`."""
    flight = Piece(name, 32, 40, 30)
    flight.slab(0, -26, 46, 50, HOLLOW)
    for step in range(5):
        y, colour = 14 - step * 9.8, mix(first, last, step / 4)
        flight.fill(box(-21, y, 42, 9.8), mix(colour, HOLLOW, 0.45))
        flight.fill(box(-21, y, 42, 6.4), colour)
    for x in (-24, 24):
        flight.block(7, 8, 48, OAK, foot=25, x=x)
        flight.ball(x, 13, 4.4, BRASS)
    return flight


def bars() -> Sprite:
    gate = Piece("bars", 32, 40, 30)
    gate.rod("".join(f"M{x} 22v-40" for x in range(-20, 21, 8)) + "M-23 -12h46m-46 28h46", STEEL[2])
    gate.disc(0, 1, 11, 11, RED[2])
    gate.line(oval(-1.5, -0.5, 4.4, 4.4) + "M2 3l4 4", CREAM[4], 2)
    return gate


def signs() -> Iterator[Sprite]:
    """What floats over the way out, and over a building's door."""
    figures = (
        ("next", AMBER, "M0 -8v14m-7 -6l7 7l7 -7"), ("finished", FERN, "M-7 0l5 6l9 -12"),
        ("open", TEAL, "M-6 8v-11q6 -8 12 0v11z"), ("exit", FERN, "M-8 -7h5v5h5v5h5v5"),
        ("locked", COAL, "M-4 -1v-4q4 -6 8 0v4M-6 0h12v7h-12zM-4 3.5h8"))
    for name, ramp, figure in figures:
        sign = Piece(f"sign_{name}", 20, 20, 26)
        shape = "M-7 13.3a15 15 0 1 1 14 0l-7 8z"
        sign.line(shape, INK, 5.4)
        sign.outlined(shape, sign.gradient(ramp[3], ramp[1]), 2, ramp[4])
        sign.rod(figure, CREAM[4], 2.8)
        yield sign


def doors() -> Iterator[Sprite]:
    for lock, ramp in LOCKS.items():
        yield from (front_leaf(lock, ramp), side_leaf(lock, ramp))
    yield from badges()
    yield from signs()
    yield from (switch(True), switch(False), bars())
    yield stairs("entry", CREAM[2], COAL[1])
    yield stairs("exit", CREAM[2], "#b0ffc0")
