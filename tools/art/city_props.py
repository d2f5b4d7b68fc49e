"""What craft bounce off and hide behind."""

from collections.abc import Iterator

from .neon import (
    AMBER, COBALT, CONCRETE, CORAL, CYAN, DARK, LAMP, MARBLE, MINT, MUSTARD, PINK, PLUM, RED,
    SQUASH, STEEL, TEAL, WHITE, Fixture, near_arc, ring, spokes, star,
)
from .palette import INK, SNOW, WOOD, Ramp, mix
from .paths import box, leaf, oval, polygon
from .svg import Sprite

_TIMBER = WOOD[1:]


def _bumper(name: str, radius: int, ramp: Ramp, colour: str) -> Fixture:
    prop = Fixture(name, radius + 8, radius + 24, radius + 8)
    prop.drum(0, 3, radius, 7, DARK)
    prop.drum(0, -3, radius * 0.9, 9, MARBLE)
    prop.drum(0, -12, radius * 0.74, 5, ramp)
    prop.tube(near_arc(0, -7, radius * 0.9), colour, 3.4)
    prop.tube(ring(0, -17, radius * 0.62), colour, 2.4)
    prop.lit(star(0, -16.5, radius * 0.4, radius * 0.19), mix(colour, WHITE, 0.7))
    return prop


def _pillar() -> Fixture:
    prop = Fixture("pillar", 42, 76, 34)
    prop.drum(0, 0, 36, 7, DARK)
    prop.drum(0, -6, 31, 34, CONCRETE)
    prop.line("M-16 -10v17M0 -8v18M16 -10v17", CONCRETE[0], 1.4, 0.5)
    prop.drum(0, -38, 34, 6, STEEL)
    prop.outlined(ring(0, -44, 21), prop.gradient(DARK[1], DARK[3]), 1.2)
    prop.tube(near_arc(0, -14, 31), CYAN)
    prop.tube(ring(0, -44, 12), CYAN, 2)
    return prop


def _vent() -> Fixture:
    prop = Fixture("vent", 52, 68, 40)
    prop.block(0, 2, (96, 64, 32), STEEL)
    for x in (-23, 23):
        prop.outlined(ring(x, -30, 20), DARK[0])
        for dx, dy in spokes(5, x):
            prop.outlined(oval(x + dx * 10, -30 + dy * 10 * SQUASH, 6, 5), STEEL[2], 0.8)
        prop.outlined(ring(x, -30, 4), STEEL[3], 1)
    prop.line("".join(f"M-40 {y}h52" for y in range(10, 30, 5)), DARK[0], 2)
    prop.outlined(box(20, 8, 21, 19, 2), MUSTARD[2], 1)
    prop.fill("M32 10l-6 9h4l-1 6l6 -9h-4z", INK)
    prop.lit(oval(40, -6, 2.4, 2.4), MINT)
    return prop


def _water_tank() -> Fixture:
    prop = Fixture("water_tank", 68, 124, 56)
    prop.drum(0, 0, 62, 8, DARK)
    prop.drum(0, -7, 55, 52, _TIMBER)
    staves = (f"M{dx * 55} {-7 + dy * 45}v-50" for dx, dy in spokes(26) if dy > 0.2)
    prop.line("".join(staves), WOOD[0], 1.1, 0.6)
    for y in (-16, -38):
        prop.rod(near_arc(0, y, 55), STEEL, 2.6)
    prop.outlined(ring(0, -62, 60), prop.gradient(TEAL[2], TEAL[3], TEAL[1], sideways=True))
    prop.line("".join(f"M0 -86L{dx * 59} {-62 + dy * 48}" for dx, dy in spokes(12)), TEAL[0], 1.3)
    prop.drum(0, -84, 7, 7, STEEL)
    prop.lit(oval(0, -94, 3.5, 3.5), RED)
    prop.rod("M18 42v-58M32 35v-58" + "".join(f"M18 {y}l14 -7" for y in range(-8, 40, 11)),
             STEEL, 1.6)
    return prop


def _skylight() -> Fixture:
    prop = Fixture("skylight", 100, 72, 52)
    prop.block(0, 0, (192, 94, 16), CONCRETE)
    prop.outlined(box(-88, -60, 176, 85, 2), DARK[1])
    for x in range(-84, 84, 34):
        prop.lit(box(x, -57, 31, 26, 1), "#d88a3c", 0.8)
        prop.lit(box(x, -27, 31, 48, 1), "#ffc868", 0.9)
        prop.glow.fill(polygon([(x, 8), (x + 31, -22), (x + 31, -10), (x, 20)]), "#fff4d0", 0.45)
    return prop


def _dish() -> Fixture:
    prop = Fixture("dish", 42, 88, 28)
    prop.drum(0, 0, 28, 8, CONCRETE)
    prop.rod("M0 -8v-34", STEEL, 8)
    with prop.placed(2, -52, -28):
        prop.outlined(oval(0, 3, 35, 24), STEEL[1])
        prop.outlined(oval(0, 0, 35, 21), prop.gradient(MARBLE[1], MARBLE[3]))
        prop.line(oval(0, 2, 19, 10), MARBLE[1], 1.2)
        prop.rod("M-20 3L0 -26L20 3", STEEL, 1.4)
    prop.lit(oval(-10, -75, 3.4, 3.4), RED)
    return prop


def _crates() -> Fixture:
    prop = Fixture("crates", 52, 84, 32)
    for x, y, width, ramp in ((-24, 2, 47, _TIMBER), (24, 2, 47, TEAL), (-8, -32, 40, MUSTARD)):
        depth, height = width + 3, 30 if y > 0 else 24
        prop.block(x, y, (width, depth, height), ramp)
        left, lip = x - width / 2 + 5, y + depth / 2 - height
        prop.line(f"{box(left, lip + 5, width - 10, height - 10)}l{width - 10} {height - 10}",
                  ramp[2], 2.2)
        prop.line("".join(f"M{left} {lip - depth * i / 4}h{width - 10}" for i in (1, 2, 3)),
                  ramp[1], 1.2)
    return prop


def _drums() -> Fixture:
    prop = Fixture("drums", 40, 66, 32)
    for x, y, ramp in ((0, -14, MUSTARD), (-18, 10, CORAL), (18, 12, COBALT)):
        prop.drum(x, y, 17, 32, ramp)
        prop.line(near_arc(x, y - 10, 17) + near_arc(x, y - 21, 17), ramp[0], 1.5)
        prop.line(ring(x, y - 32, 13) + ring(x + 5, y - 34, 2.4), ramp[1], 1.2)
    return prop


def _van() -> Fixture:
    prop = Fixture("van", 82, 76, 40)
    prop.outlined("M-76 -22h126q18 2 26 24v20q0 5 -5 5h-142q-5 0 -5 -5z",
                  prop.gradient(TEAL[3], TEAL[2], TEAL[1]))
    prop.outlined("M44 -66q22 4 32 30v36q-8 -20 -32 -22z", prop.gradient(COBALT[3], COBALT[1]))
    prop.outlined(box(-76, -68, 126, 48, 9), prop.gradient(MARBLE[3], MARBLE[2]))
    prop.rod("M-62 -58h84M-62 -32h84M-50 -58v26M-20 -58v26M10 -58v26", STEEL, 2)
    prop.outlined("M30 -15h18q12 3 17 17h-35z", COBALT[0], 1.2)
    for x in (-66, -35, -4):
        prop.lit(box(x, -15, 26, 16, 3), "#ffc868", 0.85)
    prop.line("M-75 9h150", MARBLE[3], 3)
    for x in (-46, 44):
        prop.outlined(oval(x, 25, 13, 12), DARK[0])
        prop.outlined(oval(x, 25, 6, 5.5), STEEL[3], 1)
    prop.lit(box(70, 8, 7, 8, 2), LAMP)
    prop.lit(box(-78, 8, 5, 9, 2), RED)
    return prop


def _kiosk() -> Fixture:
    prop = Fixture("kiosk", 72, 100, 38)
    prop.block(0, 0, (120, 64, 58), _TIMBER)
    prop.lit(box(-50, -18, 100, 28, 2), "#ffc060", 0.9)
    for x in (-34, -10, 26):
        for layer in (prop, prop.glow):
            layer.fill(f"M{x} 1h13l-2 9h-9z", CORAL[1])
    prop.outlined(box(-58, 10, 116, 6, 2), WOOD[4], 1.2)
    for index, x in enumerate(range(-66, 66, 22)):
        ramp = MARBLE if index % 2 else CORAL
        prop.outlined(f"M{x * 0.88} -92h19.4L{x + 22} -32a11 9 0 0 1 -22 0z",
                      prop.gradient(ramp[1], ramp[3], ramp[2]), 1.2)
        prop.lit(oval(x + 11, -21, 2.8, 2.8), (PINK, LAMP, CYAN)[index % 3])
    return prop


def _fountain() -> Fixture:
    prop = Fixture("fountain", 116, 136, 98)
    prop.drum(0, 2, 110, 16, MARBLE)
    prop.line("".join(f"M{dx * 94} {dy * 77 - 14}L{dx * 110} {dy * 90 - 14}"
                      for dx, dy in spokes(18)), MARBLE[1], 1.3)
    prop.outlined(ring(0, -14, 94), prop.gradient(COBALT[0], COBALT[2], TEAL[3]))
    prop.glow.line(ring(0, -10, 68) + ring(0, -10, 82), CYAN, 1.6, 0.4)
    prop.drum(0, -8, 18, 26, MARBLE)
    prop.drum(0, -40, 46, 8, MARBLE)
    prop.lit(ring(0, -48, 38), "#78d8f0", 0.6)
    prop.tube(near_arc(0, -5, 110), CYAN, 2.6)
    for reach, rise in ((62, 150), (30, 138)):
        for way in (-1, 1):
            jet = f"M0 -52q{way * reach * 0.55} {-rise} {way * reach} {reach - 26}"
            prop.glow.line(jet, CYAN, 7, 0.25)
            prop.glow.line(jet, "#d8f8ff", 2.4, 0.9)
    prop.glow.fill(star(0, -118, 13, 4, 4), WHITE)
    return prop


def _holo_tree(name: str, colour: str) -> Fixture:
    prop = Fixture(name, 58, 136, 32)
    prop.drum(0, 0, 33, 13, CONCRETE)
    prop.outlined(ring(0, -13, 25), DARK[0], 1.2)
    prop.tube(ring(0, -13, 17), colour, 2)
    prop.glow.fill(polygon([(-44, -74), (44, -74), (14, -13), (-14, -13)]), colour, 0.1)
    for x, y, radius in ((0, -104, 27), (-26, -82, 26), (26, -82, 26), (0, -76, 24)):
        crown = prop.blob(x, y, radius, radius * 0.85, 11)
        prop.glow.fill(crown, colour, 0.26)
        prop.glow.line(crown, colour, 1.5, 0.8)
        leaves = (leaf(x + prop.jitter(17), y + prop.jitter(14), prop.jitter(3), 9)
                  for _ in range(8))
        prop.glow.fill("".join(leaves), mix(colour, WHITE, 0.6), 0.8)
    prop.glow.line("M0 -14q-4 -30 1 -78M-1 -44q-10 -18 -24 -30M-1 -52q12 -10 24 -26",
                   mix(colour, WHITE, 0.6), 3, 0.9)
    return prop


def _bollard() -> Fixture:
    prop = Fixture("bollard", 22, 44, 18)
    prop.drum(0, 0, 16, 4, DARK)
    prop.drum(0, -3, 11, 17, DARK)
    prop.line(near_arc(0, -8, 11) + near_arc(0, -12, 11), WOOD[4], 2.6)
    prop.drum(0, -21, 16, 5, MUSTARD)
    return prop


def _snowman() -> Fixture:
    prop = Fixture("snowman", 42, 84, 24)
    prop.rod("M-16 -26l-18 -14m7 5l-1 -9M16 -26l19 -10m-7 4l2 -9", WOOD[:4], 2)
    for y, radius in ((-4, 25), (-30, 18), (-52, 14)):
        prop.outlined(oval(0, y, radius, radius * 0.92), prop.gradient(*SNOW[:0:-1]))
    prop.outlined("M-14 -44q14 7 28 0v6l-4 2l3 16h-8l-2 -14q-9 1 -17 -4z", CORAL[2], 1.2)
    prop.outlined(box(-9, -79, 18, 16, 2) + box(-15, -65, 30, 4, 2), DARK[1], 1.2)
    prop.outlined("M0 -51l13 3l-13 2z", AMBER, 0.9)
    prop.fill(oval(-3, -27, 2, 2) + oval(-2, -12, 2, 2) + oval(-2, -2, 2, 2), INK)
    prop.tube("M-9 -55h18", PINK, 2.6)
    return prop


def _cone() -> Fixture:
    prop = Fixture("cone", 14, 26, 10)
    prop.outlined(box(-11, -6, 22, 13, 3), CORAL[1], 1.2)
    prop.outlined("M-2 -23h4l6 24q-8 5 -16 0z", "#ff8440", 1.2)
    prop.fill("M-4 -14h8l1.8 7q-5.8 3 -11.6 0z", WHITE)
    return prop


def sprites() -> Iterator[Sprite]:
    for prop in (
        _bumper("bumper", 48, PLUM, PINK), _bumper("small_bumper", 29, CORAL, AMBER), _pillar(),
        _vent(), _water_tank(), _skylight(), _dish(), _crates(), _drums(), _van(), _kiosk(),
        _fountain(), _holo_tree("holo_tree", MINT), _holo_tree("holo_blossom", PINK), _bollard(),
        _snowman(), _cone(),
    ):
        yield from prop.layers()
