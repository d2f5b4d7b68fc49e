"""Paint, ironwork and lights that lie flat on an arena's floor."""

from collections.abc import Iterator

from .neon import AMBER, CYAN, DARK, MINT, MUSTARD, PINK, STEEL, VIOLET, Fixture, spokes, star
from .paths import box, oval, polygon
from .svg import Sprite

_PAINT = "#e8e6e0"
_YELLOW = MUSTARD[2]
_WORN = 0.6  # the floor shows through, so that craft and flames stand out against paint


def _flat(name: str, half_width: int, half_depth: int) -> Fixture:
    return Fixture(name, half_width, half_depth, half_depth)


def _painted(name: str, reach: int, data: str, degrees: float = 0) -> Fixture:
    prop = _flat(name, reach, reach)
    with prop.placed(0, 0, degrees):
        prop.fill(data, _PAINT, _WORN)
    return prop


def _hazard() -> Fixture:
    prop = _flat("hazard", 98, 14)
    prop.fill(box(-96, -11, 192, 22), DARK[0], _WORN)
    prop.fill("".join(f"M{x + 14} -11h16l-14 22h-16z" for x in range(-96, 96, 32)), _YELLOW, 0.8)
    return prop


def _bay() -> Fixture:
    prop = _flat("bay", 100, 56)
    prop.line("M-60 -50h-34v100h34M60 -50h34v100h-34M-30 -50h60M-30 50h60", _YELLOW, 5, _WORN)
    return prop


def _manhole() -> Fixture:
    prop = _flat("manhole", 28, 28)
    prop.outlined(oval(0, 0, 25, 23), STEEL[1])
    prop.outlined(oval(0, 0, 20, 18), prop.gradient(STEEL[2], STEEL[1]), 1.2)
    ribs = "".join(f"M{dx * 8} {dy * 7}L{dx * 16} {dy * 14}" for dx, dy in spokes(10))
    prop.line(ribs + oval(0, 0, 4, 3.6), STEEL[0], 2)
    return prop


def _drain() -> Fixture:
    prop = _flat("drain", 30, 16)
    prop.outlined(box(-27, -13, 54, 26, 3), STEEL[1])
    prop.line("".join(f"M{x} -7v14" for x in range(-20, 21, 8)), DARK[0], 4)
    return prop


def _helipad() -> Fixture:
    prop = _flat("helipad", 250, 250)
    prop.fill(oval(0, 0, 236, 236), "#2c4a58", 0.55)
    prop.line(oval(0, 0, 168, 168), _YELLOW, 15, 0.75)
    prop.line(oval(0, 0, 214, 214), _PAINT, 5, _WORN)
    prop.fill("M-66 -84h30v69h72v-69h30v168h-30v-69h-72v69h-30z", _PAINT, _WORN)
    for dx, dy in spokes(20):
        prop.outlined(oval(dx * 234, dy * 234, 8, 8), STEEL[0], 1.2)
        prop.glow.fill(oval(dx * 234, dy * 234, 14, 14), prop.glow.haze(AMBER, 0.6))
        prop.lit(oval(dx * 234, dy * 234, 4, 4), "#ffe0a0")
    return prop


def _compass() -> Fixture:
    prop = _flat("compass", 200, 200)
    prop.line(oval(0, 0, 150, 150), _YELLOW, 9, _WORN)
    prop.line(oval(0, 0, 130, 130), _PAINT, 3, _WORN)
    prop.line(star(0, 0, 112, 44, 8), _PAINT, 3, _WORN)
    for (dx, dy), (ax, ay) in zip(spokes(4), spokes(4, 0.5)):
        prop.fill(polygon([(0, 0), (dx * 194, dy * 194), (ax * 46, ay * 46)]), _PAINT, _WORN)
        prop.fill(polygon([(0, 0), (dx * 194, dy * 194), (ay * 46, -ax * 46)]), _YELLOW, _WORN)
    return prop


def _snowflake() -> Fixture:
    prop = _flat("snowflake", 104, 104)
    for degrees in range(0, 360, 60):
        for layer, colour, width in ((prop, "#6c78c8", 8), (prop.glow, VIOLET, 3)):
            with layer.placed(0, 0, degrees):
                layer.line("M0 -14v-82M-18 -84l18 16l18 -16M-22 -58l22 20l22 -20", colour, width,
                           0.5)
    return prop


def _boost() -> Fixture:
    prop = _flat("boost_east", 52, 46)
    prop.tube("M-38 -34l32 34l-32 34M4 -34l32 34l-32 34", MINT, 5)
    return prop


def _stud(name: str, colour: str) -> Fixture:
    prop = _flat(f"stud_{name}", 22, 16)
    prop.outlined(box(-17, -8, 34, 16, 8), STEEL[0], 1.2)
    prop.tube("M-9 0h18", colour, 5)
    return prop


def sprites() -> Iterator[Sprite]:
    arrow = "M-60 -9h66v-21l54 30l-54 30v-21h-66z"
    dash = box(-36, -4, 72, 8, 2)
    crossing = "".join(box(-48, y, 96, 20, 2) for y in range(-110, 110, 40))
    for prop in (
        _painted("arrow_east", 62, arrow), _painted("arrow_north", 62, arrow, -90),
        _painted("arrow_south", 62, arrow, 90), _painted("dash_across", 38, dash),
        _painted("dash_down", 38, dash, 90), _painted("crossing", 112, crossing), _hazard(),
        _bay(), _manhole(), _drain(), _helipad(), _compass(), _snowflake(), _boost(),
        _stud("cyan", CYAN), _stud("pink", PINK), _stud("amber", AMBER),
    ):
        yield from prop.layers()
