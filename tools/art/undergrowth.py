"""Bushes, reeds, ferns and long grass."""

import math
from collections.abc import Iterator

from .foliage import clump, dots, snow_cap
from .palette import BLOSSOM, GREEN, NEEDLES, RUST, Ramp, shade
from .paths import blade, box, leaf, moved
from .svg import Sprite

# The x, y, radius and brightness of a bush's clumps, from back to front.
_BUSH = (
    (-13, -38, 20, 0.46),
    (15, -33, 19, 0.36),
    (-26, -11, 19, 0.34),
    (26, -9, 19, 0.22),
    (0, -15, 20, 0.42),
    (-12, 4, 15, 0.26),
    (14, 5, 14, 0.2),
)


def _bush(name: str, ramp: Ramp, berries: str, snowy: bool = False) -> Sprite:
    sprite = Sprite(name, (110, 94), (55, 65))
    for x, y, radius, brightness in _BUSH:
        clump(sprite, (x, y), radius, ramp, brightness)
        if snowy and y < 0:
            snow_cap(sprite, (x, y - 5), radius * 0.9, radius * 0.9)
    dots(sprite, (0, 5 if snowy else -16), (30, 7 if snowy else 27), 9, berries)
    return sprite


def _blades(sprite: Sprite, y: float, spread: float, height: float, brightness: float) -> None:
    for layer in range(3):
        data = ""
        for _ in range(int(spread / 2.6)):
            across = sprite.jitter(1)
            length = height * sprite.pick(0.6, 1) * (1 - 0.2 * across**2)
            lean = across * 13 + sprite.jitter(4)
            data += blade(across * spread, y - 4 * across**2, lean, length, 4)
        sprite.fill(data, shade(GREEN, brightness + layer * 0.13))


def _tall_grass() -> Sprite:
    sprite = Sprite("tall_grass", (70, 54), (35, 44))
    _blades(sprite, 2, 15, 40, 0.3)
    _blades(sprite, 5, 13, 30, 0.62)
    return sprite


def _reeds() -> Sprite:
    sprite = Sprite("reeds", (108, 104), (54, 82))
    _blades(sprite, 2, 34, 68, 0.22)
    for x in (-30, -17, -3, 12, 27):
        with sprite.placed(x * 0.8, 4, x * 0.35 + sprite.jitter(3)):
            top = -sprite.pick(60, 76)
            sprite.line(f"M0 0V{top - 5}", GREEN[3], 1.5)
            sprite.outlined(box(-2.7, top, 5.4, 16, 2.7), "#a8643c", 0.9)
    _blades(sprite, 10, 33, 54, 0.48)
    _blades(sprite, 17, 24, 36, 0.66)
    return sprite


def _fern() -> Sprite:
    sprite = Sprite("fern", (88, 68), (44, 52))
    for lean, height in ((-22, 36), (23, 35), (2, 44), (-34, 15), (34, 16)):
        data = ""
        for step in range(2, 10):
            along = step / 9
            x, y = lean * along**1.3, 4 - height * math.sin(along * 1.9) * 1.05
            heading = math.atan2(-height * 2 * math.cos(along * 1.9), lean * 1.3 * along**0.3)
            if abs(lean) < 5:
                y, heading = 4 - height * along, -math.pi / 2
            size = 14 - along * 8
            for angle in (heading - 1, heading + 1):
                at = x + math.cos(angle) * size / 2.4, y + math.sin(angle) * size / 2.4
                data += leaf(*at, angle, size, 0.55)
        sprite.fill(moved(data, 0, 1.5), GREEN[1])
        sprite.fill(data, shade(GREEN, 0.95 - height / 130 - lean / 300))
    return sprite


def sprites() -> Iterator[Sprite]:
    yield _bush("oak_bush", GREEN, "#f7b7c8")
    yield _bush("maple_bush", RUST, "#ffd070")
    yield _bush("plum_bush", BLOSSOM, "#ffdce6")
    yield _bush("snow_bush", NEEDLES, "#e8485c", snowy=True)
    yield _tall_grass()
    yield _reeds()
    yield _fern()
