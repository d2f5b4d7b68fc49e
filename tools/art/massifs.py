"""Walls that stand in thick masses: bare rock, and a castle's ramparts.

A cap is a tile's top and a side is its south face. Each is named for the ways in which it joins
another wall, and overhangs its tile in the others.
"""

import itertools
from collections.abc import Callable, Iterator

from .foliage import sprigs
from .masonry import block, crag
from .palette import GOLD, INK, MORTAR, MOSS, ROCK, STONE, mix, shade
from .paths import box, oval, polygon
from .svg import Sprite
from .walls import HEIGHT, TILE, stone_course

_OVERHANG = 18
_VARIANTS = range(3)
_BEDROCK = "#322a42"
# The lumps on each variant of a rock's top, placed so that no rows show across a wide mass.
_KNOBS = (((27, -24, 19), (9, -8, 7)), ((12, -37, 9), (35, -12, 11)), ((15, -19, 13), (38, -39, 7)))


def _footprint(joins: str, inset: float) -> str:
    """The tile, drawn back by `inset` where it is open and lapped where it is joined."""
    north, east, south, west = (-1 if way in joins else inset for way in "nesw")
    return box(west, north - TILE, TILE - west - east, TILE - north - south)


def _rock_cap(sprite: Sprite, joins: str, variant: int) -> None:
    sprite.fill(_footprint(joins, 10), _BEDROCK)
    for across, down, radius in _KNOBS[variant]:
        crag(sprite, (across, down), (radius, radius * 0.75), 0.16)
    sprite.fill(_footprint(joins, 10), _BEDROCK, 0.3)
    split = sprite.pick(17, 31)
    halves = ((split / 2, split / 2 + 3), ((TILE + split) / 2, (TILE - split) / 2 + 3))
    if "n" not in joins:
        for middle, half in halves:
            crag(sprite, (middle, -34 + sprite.jitter(3)), (half, sprite.pick(14, 24)), 0.42)
    for way, x in (("w", 8), ("e", TILE - 8)):
        for middle, half in halves if way not in joins else ():
            size = (sprite.pick(12, 18), half + 3)
            crag(sprite, (x + sprite.jitter(5), middle - TILE - 2), size, 0.5)
    if "s" not in joins:
        for middle, half in halves:
            crag(sprite, (middle, -4 + sprite.jitter(5)), (half, sprite.pick(12, 19)), 0.58)


def _rock_column(sprite: Sprite, west: float, east: float) -> None:
    """Slabs stacked from the ground up, each lit on its left."""
    floor = sprite.pick(1, 7)
    while floor > -HEIGHT:
        top = floor - sprite.pick(38, 70)
        top = -HEIGHT - 4 if top < 24 - HEIGHT else top
        left, right, middle = west + sprite.jitter(3), east + sprite.jitter(3), (top + floor) / 2
        ridge = left + (right - left) * sprite.pick(0.4, 0.7)
        spine = [(ridge + sprite.jitter(4), top - 3), (ridge, floor + 3)]
        lit = [(left + 2, floor - 2), (left - 2, middle), (left + 1, top - 1)]
        dark = [(right - 1, top + sprite.jitter(3)), (right + 2, middle), (right - 2, floor - 3)]
        tone = 0.66 + floor / HEIGHT * 0.3 + sprite.jitter(0.08)
        paint = sprite.gradient(shade(ROCK, tone - 0.12), shade(ROCK, tone + 0.04))
        sprite.outlined(polygon([*lit, spine[0], *dark, spine[1]]), paint, 1.3, ROCK[0])
        sprite.fill(polygon([spine[0], *dark, spine[1]]), ROCK[0], 0.36)
        sprite.line(f"M{left + 1} {middle + sprite.jitter(12)}l6 3l4 -1", ROCK[0], 1, 0.6)
        floor = top


def _rock_side(sprite: Sprite, joins: str, variant: int) -> None:
    sprite.fill(box(0, -HEIGHT, TILE, HEIGHT - 2), ROCK[0])
    split = sprite.pick(17, 31)
    _rock_column(sprite, 0 if "w" in joins else -5, split)
    _rock_column(sprite, split, TILE if "e" in joins else TILE + 5)
    for x in (sprite.pick(6, 18), sprite.pick(28, 42))[: 2 - variant]:
        length = sprite.pick(30, 80)
        sprite.fill(f"M{x - 4} -140h14l-7 {length + 5}z", INK, 0.35)
        sprite.outlined(f"M{x - 7} -140h14l-4 {length / 2}l-3 {length / 2}z", ROCK[3], 1.1, ROCK[0])
    if variant == 1:
        ore = (oval(24 + sprite.jitter(13), -sprite.pick(35, 70), 1.8, 1.4) for _ in range(4))
        sprite.fill("".join(ore), "#c8f0f0")
    for _ in range(variant):
        crag(sprite, (sprite.pick(8, 40), 0), (sprite.pick(7, 12), sprite.pick(6, 11)), 0.66)


def _merlon(sprite: Sprite, x: float, y: float, width: float, depth: float) -> None:
    """A block of the battlement, by its near left corner."""
    rise = 16
    sprite.outlined(box(x, y - rise - depth, width, rise + depth, 2), shade(STONE, 0.52), 1.4)
    top = box(x + 0.8, y - rise - depth + 0.8, width - 1.6, depth - 0.8, 2)
    sprite.fill(top, shade(STONE, 0.92 + sprite.jitter(0.06)))


def _rampart_cap(sprite: Sprite, joins: str, _variant: int) -> None:
    sprite.fill(_footprint(joins, -1.5), INK)
    sprite.fill(_footprint(joins, 0.5), STONE[0])
    for x, y in itertools.product((0, 24), (-48, -24)):
        block(sprite, (x, y), (24, 24), 0.24 + sprite.jitter(0.07))
    if "n" not in joins:
        sprite.fill(box(0, -48, TILE, 9), shade(STONE, 0.7))
        sprite.fill(box(0, -39, TILE, 6), shade(STONE, 0.1))
        _merlon(sprite, 10, -36, 28, 9)
    for way, x in (("w", -3), ("e", TILE - 11)):
        if way not in joins:
            sprite.outlined(box(x, -TILE, 14, TILE), shade(STONE, 0.66), 1.2)
            _merlon(sprite, x, -8, 14, 20)
    if "s" not in joins:
        sprite.outlined(box(-1, -9, TILE + 2, 10), shade(STONE, 0.76), 1.2)
        _merlon(sprite, 10, 1, 28, 9)


def _rampart_side(sprite: Sprite, joins: str, variant: int) -> None:
    sprite.fill(box(0, -HEIGHT, TILE, HEIGHT), mix(MORTAR, STONE[0], 0.6))
    for row in range(6):
        stone_course(sprite, -HEIGHT + row * 24, 24, 0.7 - 0.045 * row)
    sprite.fill(box(0, -HEIGHT, TILE, 27), INK, 0.4)
    sprite.fill(box(0, -HEIGHT, TILE, 11), shade(STONE, 0.6))
    corbels = "".join(box(x, 10 - HEIGHT, 12, 13, 3) for x in (6, 30))
    sprite.outlined(corbels, shade(STONE, 0.72), 1.2)
    sprite.fill(sprite.blob(sprite.pick(16, 32), -6, 12, 4), MOSS, 0.55)
    if variant == 1 and joins == "ew":
        sprite.outlined(box(21.5, -100, 5, 38, 2.5) + box(16, -88, 16, 4, 2), INK, 1, STONE[0])
    if variant == 2 and joins == "ew":
        sprigs(sprite, [(24 + sprite.jitter(13), -4 - sprite.pick(0, 7) ** 2) for _ in range(36)])
    if variant == 2 and joins != "ew":
        sprite.outlined("M14 -104h20v14q0 10 -10 15q-10 -5 -10 -15z", "#a83c50", 1.3)
        sprite.fill("M25 -99a7 7 0 1 0 5 11a6 6 0 0 1 -5 -11z", GOLD)
    ends = "".join(f"M{x} 0V{-HEIGHT}" for way, x in (("w", 0), ("e", TILE)) if way not in joins)
    sprite.line(f"{ends}M0 0h{TILE}", INK, 3)


def _joinings(ways: str) -> Iterator[str]:
    for count in range(len(ways) + 1):
        yield from map("".join, itertools.combinations(ways, count))


def _piece(name: str, height: int, overhangs: str) -> Sprite:
    """A canvas for one tile's art, with a margin in the ways that it overhangs."""
    north, east, south, west = (_OVERHANG if way in overhangs else 0 for way in "nesw")
    return Sprite(name, (west + TILE + east, north + height + south), (west, north + height))


_Painter = Callable[[Sprite, str, int], None]


def _style(style: str, cap: _Painter, side: _Painter, sides_overhang: str) -> Iterator[Sprite]:
    for variant in _VARIANTS:
        for joins in _joinings("nesw"):
            open_ways = "".join(way for way in "nesw" if way not in joins)
            sprite = _piece(f"{style}_cap_{joins}{variant}", TILE, open_ways)
            cap(sprite, joins, variant)
            yield sprite
        for joins in _joinings("ew"):
            sprite = _piece(f"{style}_side_{joins}{variant}", HEIGHT, sides_overhang)
            side(sprite, joins, variant)
            yield sprite
        # The same stone, for the walls of a building.
        for part in ("face", "inner"):
            sprite = _piece(f"{style}_{part}_{variant}", HEIGHT, "")
            side(sprite, "ew", variant)
            yield sprite
    top = _piece(f"{style}_top", TILE, "")
    cap(top, "nesw", 1)
    yield top


def sprites() -> Iterator[Sprite]:
    yield from _style("rock", _rock_cap, _rock_side, "esw")
    yield from _style("rampart", _rampart_cap, _rampart_side, "")
