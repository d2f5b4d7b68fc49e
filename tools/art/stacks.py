"""Props made of straw or of stacked firewood."""

import math
from collections.abc import Iterator

from .masonry import beam
from .palette import STRAW, WOOD, shade
from .paths import box, leaf, moved, oval
from .svg import Sprite


def _haystack() -> Sprite:
    sprite = Sprite("haystack", (120, 144), (60, 102))
    beam(sprite, "M1 -70l2 -25", 3.5)
    for hem, half, rise in ((10, 49, 70), (-20, 42, 52), (-48, 28, 32)):
        dome = f"M{-half} {hem}c2 {-rise * 1.3} {2 * half - 2} {-rise * 1.3} {2 * half} 0"
        dome += f"a{half} {half * 0.4} 0 0 1 {-2 * half} 0z"
        sprite.fill(moved(dome, 0, 5), STRAW[0], 0.55)
        sprite.fill(dome, sprite.gradient(STRAW[3], STRAW[2], STRAW[1], sideways=True))
        for brightness, inset in ((0.25, -1), (0.55, 2), (0.72, 4), (0.35, 15), (0.9, 13)):
            data = ""
            for index in range(half // 2):
                angle = math.pi * (index + sprite.pick(0, 1)) / (half // 2)
                x = math.cos(angle) * (half - 2 - inset * 0.35)
                y = hem - 3 + math.sin(angle) * half * 0.4 - inset * sprite.pick(0.5, 1.5)
                data += leaf(x, y, 1.57 - x / half * 0.45 + sprite.jitter(0.15), 17, 0.11)
            sprite.fill(data, shade(STRAW, brightness))
    return sprite


def _straw() -> Sprite:
    sprite = Sprite("straw", (96, 68), (48, 34))
    sprite.fill(sprite.blob(0, 0, 29, 17, 11), STRAW[2], 0.7)
    for brightness in (0.3, 0.55, 0.72, 0.9):
        data = ""
        for _ in range(30):
            angle, out = sprite.pick(0, math.tau), sprite.pick(0.1, 1)
            at = math.cos(angle) * out * 35, math.sin(angle) * out * 22
            data += leaf(*at, sprite.jitter(1), sprite.pick(11, 18), 0.09)
        sprite.fill(data, shade(STRAW, brightness))
    return sprite


def _woodpile() -> Sprite:
    sprite = Sprite("woodpile", (102, 84), (51, 62))
    for row, count in enumerate((5, 4, 5, 2)):
        ends = [((i - (count - 1) / 2) * 16.5, 8 - row * 13.5) for i in range(count)]
        for x, y in ends:
            bark = shade(WOOD, sprite.pick(0.3, 0.48))
            sprite.outlined(box(x - 8, y - 24, 16, 28, 7), bark, 1.2)
            sprite.line(f"M{x - 3} {y - 19}v8M{x + 3} {y - 16}v6", WOOD[0], 0.9, 0.7)
        for x, y in ends:
            radius = sprite.pick(7.4, 8.6)
            sprite.outlined(oval(x, y, radius, radius), shade(WOOD, sprite.pick(0.78, 1)), 1.3)
            sprite.line(oval(x, y, 4, 4) + f"M{x} {y}l{sprite.jitter(5)} -6", WOOD[2], 0.9)
    beam(sprite, "M-43 14l-1 -52M43 14l1 -52", 4)
    return sprite


def sprites() -> Iterator[Sprite]:
    for build in (_haystack, _straw, _woodpile):
        yield build()
