"""The runner's tunnels and what stands in them, drawn in the screen's own units.

Each layer repeats every PERIOD, and is anchored at the top of the screen.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .college_parts import AMBER, BLUE, BRASS, COAL, CREAM, OAK, RED, STEEL, TEAL, Piece
from .palette import INK, Ramp, mix
from .paths import box, oval

PERIOD = 640
METRE = 64
TRACK = 570
ROOF = 150


class Tunnel(NamedTuple):
    name: str
    stone: Ramp
    pipes: Ramp
    lamp: str
    brick: tuple[int, int]


TUNNELS = (
    Tunnel("service", ("#141828", "#252c48", "#3c4868", "#647490", "#a0b0c4"), TEAL, "#d8f4ff",
           (80, 40)),
    Tunnel("steam", ("#1c1020", "#3c1c2c", "#683034", "#a05440", "#d89060"), BRASS, "#ffd090",
           (40, 20)),
    Tunnel("deep", ("#141020", "#2a2238", "#4a3c4c", "#786460", "#b49c80"), COAL, "#ffe8a8",
           (64, 28)),
)


class Layer(Piece):
    def __init__(self, tunnel: Tunnel, name: str, top: int, bottom: int) -> None:
        super().__init__(f"{tunnel.name}_{name}", 0, 0, 0)
        self.size, self.anchor = (PERIOD + 2, bottom - top), (0, -top)
        self.tunnel = tunnel

    def band(self, top: float, height: float, paint: str, opacity: float = 1) -> None:
        self.fill(box(-4, top, PERIOD + 8, height), paint, opacity)

    def bricks(self, span: range, rows: range, tones: tuple[str, str], length: int) -> None:
        shades = [""] * 5
        for index, y in enumerate(rows):
            stagger = index % 2 * length // 2
            tints = [self.random.randrange(5) for _ in range(PERIOD // length)]
            for count, x in enumerate(range(span.start - stagger, span.stop + 2, length)):
                left, right = max(x, span.start - 2), min(x + length, span.stop + 2)
                if right - left > 6:
                    shades[tints[count % len(tints)]] += box(left + 1, y + 1, right - left - 2,
                                                             rows.step - 2, 3)
        for index, data in enumerate(shades):
            self.fill(data, mix(*tones, index / 4))

    def pipe(self, y: float, girth: float, ramp: Ramp) -> None:
        self.band(y - 2, girth + 4, INK)
        self.band(y, girth, self.gradient(ramp[2], ramp[3], ramp[1], ramp[0]))
        for x in range(70, PERIOD, 160):
            self.slab(x, y - 4, 12, girth + 8, self.gradient(ramp[3], ramp[1]), 3)


def far(tunnel: Tunnel) -> Layer:
    stone = tunnel.stone
    wall = Layer(tunnel, "far", ROOF - 10, TRACK)
    wall.band(0, 720, stone[0])
    length, height = tunnel.brick
    wall.bricks(range(PERIOD), range(ROOF - 20, TRACK, height * 3 // 4),
                (mix(stone[0], stone[1], 0.6), mix(stone[1], stone[2], 0.35)), length)
    # A side passage, in arches that dwindle toward a far light.
    for depth in range(5):
        half, top = 104 - depth * 19, 370 + depth * 16
        arch = f"M{330 - half} {TRACK - depth * 17}V{top}a{half} {half} 0 0 1 {2 * half} 0"
        paint = mix(INK, mix(stone[2], tunnel.lamp, 0.3), depth * depth / 22)
        wall.outlined(f"{arch}V{TRACK - depth * 17}z", paint, 9 - depth * 1.5,
                      mix(stone[1], stone[2], 0.4))
    for x in (60, 100):
        wall.line(f"M{x} {ROOF}V{TRACK}", stone[2], 5)
    wall.line("".join(f"M60 {y}h40" for y in range(ROOF, TRACK, 26)), stone[2], 4)
    wall.fill(box(520, 350, 56, 72, 4), mix(stone[2], tunnel.pipes[1], 0.5))
    wall.fill(oval(536, 368, 5, 5) + oval(558, 368, 5, 5), tunnel.pipes[3], 0.8)
    wall.line(f"M548 350V{ROOF}", stone[0], 6)
    return wall


def arches(tunnel: Tunnel) -> Layer:
    stone = tunnel.stone
    bay = Layer(tunnel, "arches", ROOF - 10, TRACK)
    bay.pipe(196, 20, tunnel.pipes)
    bay.pipe(228, 10, RED if tunnel.name == "steam" else STEEL)
    bay.band(TRACK - 62, 62, stone[0])
    bay.bricks(range(PERIOD), range(TRACK - 60, TRACK, 20), (stone[1], stone[2]), 40)
    bay.band(TRACK - 70, 10, bay.gradient(stone[3], stone[1]))
    bay.outlined(f"M-4 {ROOF - 20}H{PERIOD + 6}V340H{PERIOD - 44}C{PERIOD - 60} 110 60 110 44 340"
                 "H-4z", bay.gradient(stone[1], stone[2]), 3)
    bay.line(f"M{PERIOD - 32} 340C{PERIOD - 48} 96 48 96 32 340", stone[3], 18, 0.55)
    for left in (-2, PERIOD - 42):
        bay.fill(box(left - 2, 340, 50, TRACK - 340), INK)
        bay.bricks(range(left, left + 42), range(340, TRACK, 23), (stone[2], stone[3]), 64)
        bay.outlined(box(left - 12, 328, 68, 16, 3), stone[3], 2)
    bay.rod("M320 168v92", COAL[2], 3)
    bay.disc(320, 284, 13, 15, tunnel.lamp)
    bay.outlined("M286 280q34 -44 68 0z", bay.gradient(tunnel.pipes[3], tunnel.pipes[1]), 2)
    bay.fill("M296 284h48l120 230h-288z", tunnel.lamp, 0.05)
    return bay


def roof(tunnel: Tunnel) -> Layer:
    stone = tunnel.stone
    vault = Layer(tunnel, "roof", 0, ROOF + 34)
    vault.band(-4, ROOF + 4, stone[0])
    vault.bricks(range(PERIOD), range(-10, ROOF - 20, 32), (stone[0], stone[1]), 64)
    vault.pipe(ROOF - 62, 26, tunnel.pipes)
    vault.band(ROOF - 16, 22, INK)
    vault.band(ROOF - 14, 17, vault.gradient(stone[3], stone[1]))
    vault.line("".join(f"M{x} {ROOF + 4}q80 44 160 0" for x in range(0, PERIOD, 160)), INK, 3)
    return vault


def floor(tunnel: Tunnel) -> Layer:
    stone = tunnel.stone
    ground = Layer(tunnel, "floor", TRACK - 22, 720)
    ground.band(TRACK - 20, 180, stone[0])
    ground.bricks(range(PERIOD), range(TRACK - 18, TRACK + 14, 17), (stone[3], stone[4]), 80)
    ground.bricks(range(PERIOD), range(TRACK + 20, 720, 34), (stone[1], stone[2]), 80)
    for step in range(5):
        ground.band(TRACK + 40 + step * 22, 130, INK, 0.22)
    return ground


def near(tunnel: Tunnel) -> Layer:
    rail = Layer(tunnel, "near", 640, 720)
    dark = mix(INK, tunnel.stone[0], 0.5)
    rail.band(684, 18, dark)
    rail.fill(box(120, 676, 18, 60, 3) + box(440, 676, 18, 60, 3) + box(284, 664, 10, 24), dark)
    rail.line(oval(289, 660, 26, 9), dark, 7)
    return rail


def warning(piece: Piece, left: float, top: float, width: float) -> None:
    piece.outlined(box(left, top, width, 16, 2), AMBER[3], 2)
    piece.fill("".join(f"M{x} {top + 15}l9 -14h8l-9 14z"
                       for x in range(int(left) + 2, int(left + width) - 16, 16)), COAL[0])


def hazards() -> Iterator[Piece]:
    """Each is anchored on the floor, at its near edge."""
    crate = Piece("crate", 70, 66, 12)
    crate.fill(oval(29, 2, 38, 7), INK, 0.5)
    crate.outlined(box(0, -58, 58, 60, 3), crate.gradient(OAK[3], OAK[2]), 3)
    crate.outlined(box(8, -50, 42, 44), OAK[1], 1.5)
    crate.rod("M11 -9l36 -38", OAK[4], 7)
    crate.line("M4 -55h50", OAK[4], 2)
    yield crate

    puddle = Piece("puddle", 150, 56, 18)
    edge = "M0 0q8 -13 46 -10q30 -5 60 0q34 -1 35 10q-4 14 -50 11q-30 5 -56 0q-33 1 -35 -11z"
    puddle.outlined(edge, puddle.gradient(TEAL[4], BLUE[3], BLUE[2]), 2.5)
    puddle.line("M22 -1h26m44 3h24m-58 3h18", "#ffffff", 2.5, 0.8)
    puddle.outlined("M56 -6l9 -42h12l9 42h-7l-2 -9h-12l-2 9z", AMBER[3], 2)
    puddle.line("M71 -40v11m0 6v0.5", INK, 3.5)
    yield puddle

    height = TRACK - ROOF
    pipe = Piece("pipe", 76, height + 4, 12)
    pipe.fill(oval(26, 2, 34, 6), INK, 0.3)
    steel = pipe.gradient(RED[2], RED[3], RED[2], RED[0], sideways=True)
    pipe.outlined(box(4, -height, 43, height - METRE - 8), steel, 3)
    for y in range(-METRE - 50, -height, -96):
        pipe.outlined(box(-1, y, 53, 14, 3), pipe.gradient(STEEL[4], STEEL[1]), 2)
    pipe.disc(26, -168, 17, 17, CREAM[4])
    pipe.line("M26 -168l9 -8", RED[2], 3)
    warning(pipe, -1, -METRE - 16, 53)
    yield pipe

    duct = Piece("duct", 204, height + 4, 12)
    duct.fill(oval(96, 2, 104, 7), INK, 0.3)
    duct.outlined(box(52, -height, 88, height - 180),
                  duct.gradient(STEEL[3], STEEL[1], sideways=True), 3)
    duct.line("".join(f"M53 {y}h86" for y in range(-210, -height, -30)), STEEL[0], 2.5)
    duct.outlined(box(0, -190, 3 * METRE, 190 - METRE, 5), duct.gradient(STEEL[4], STEEL[2]), 3)
    for x in (52, 140):
        duct.disc(x, -134, 36, 36, COAL[1])
        slats = ((-156, 22), (-145, 30), (-134, 32), (-123, 30), (-112, 22))
        duct.line("".join(f"M{x - half} {y}h{2 * half}" for y, half in slats), STEEL[3], 4)
    warning(duct, 0, -METRE - 16, 3 * METRE)
    yield duct


def coffee() -> Piece:
    cup = Piece("coffee", 22, 40, 26)
    cup.line("M-5 -22q-5 -6 0 -12M5 -22q5 -6 0 -12", "#ffffff", 2.5, 0.6)
    cup.outlined("M-14 -12h28l-4 34h-20z", cup.gradient(CREAM[4], CREAM[2], sideways=True), 2)
    cup.outlined("M-13 -3h26l-2 15h-22z", OAK[2], 1.5)
    cup.outlined(box(-17, -19, 34, 8, 3), COAL[2], 2)
    cup.fill(oval(0, 4.5, 4, 5), OAK[0])
    return cup


def sprites() -> Iterator[Piece]:
    for tunnel in TUNNELS:
        yield from (layer(tunnel) for layer in (far, arches, roof, floor, near))
    yield from hazards()
    yield coffee()
