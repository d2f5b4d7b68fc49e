"""Leafy masses that trees, bushes and walls share."""

import math

from .palette import GREEN, SNOW, Ramp, shade
from .paths import Point, leaf, oval
from .svg import Sprite


def clump(sprite: Sprite, centre: Point, radius: float, ramp: Ramp, brightness: float) -> None:
    """A ball of leaves in three layers, each smaller, brighter and nearer the upper left."""
    x, y = centre
    sprite.fill(oval(x, y + 4, radius + 1, radius * 0.82), ramp[0], 0.7)
    for layer, (share, lift) in enumerate(((1.0, 0.0), (0.8, 0.16), (0.5, 0.32))):
        cx, cy, reach = x - layer * radius * 0.1, y - layer * radius * 0.19, radius * share
        count = int(reach * 0.8)
        leaves = []
        for index in range(count):
            angle = math.tau * (index + sprite.jitter(0.4)) / count
            out = reach * sprite.pick(0.76, 1)
            droop = math.atan2(math.sin(angle) + 0.7, math.cos(angle)) + sprite.jitter(0.4)
            at = cx + math.cos(angle) * out, cy + math.sin(angle) * out * 0.76
            leaves.append(leaf(*at, droop, sprite.pick(10, 14)))
        body = oval(cx, cy, reach * 0.9, reach * 0.7)
        sprite.fill(body + "".join(leaves[::3] + leaves[1::3]), shade(ramp, brightness + lift))
        sprite.fill("".join(leaves[2::3]), shade(ramp, brightness + lift + 0.06))


def sprigs(sprite: Sprite, spots: list[Point], length: float = 10) -> None:
    """Loose hanging leaves, one at each spot, in three greens."""
    for layer, brightness in enumerate((0.3, 0.55, 0.78)):
        leaves = (
            leaf(x, y, sprite.pick(0.3, 2.8), length * sprite.pick(0.75, 1.15), 0.55)
            for x, y in spots[layer::3]
        )
        sprite.fill("".join(leaves), shade(GREEN, brightness))


def dots(sprite: Sprite, centre: Point, spread: Point, count: int, colour: str) -> None:
    """Berries or blossom, spiralling out over an oval so that none overlap."""
    data = ""
    for index in range(count):
        angle, out = index * 2.4 + sprite.jitter(0.5), math.sqrt((index + 0.5) / count)
        x = centre[0] + math.cos(angle) * out * spread[0]
        y = centre[1] + math.sin(angle) * out * spread[1]
        data += oval(x, y, sprite.pick(1.7, 2.3), 1.9)
    sprite.fill(data, colour)


def snow_cap(sprite: Sprite, centre: Point, half_width: float, height: float) -> None:
    """A dome of snow whose lower edge hangs in lobes."""
    x, y = centre
    data = f"M{x - half_width} {y}c2 {-height} {2 * half_width - 2} {-height} {2 * half_width} 0"
    lobes = max(2, round(half_width / 5))
    step = 2 * half_width / lobes
    for _ in range(lobes):
        data += f"q{-step / 2} {sprite.pick(4, 11)} {-step} 0"
    sprite.outlined(data + "z", sprite.gradient(SNOW[4], SNOW[3], SNOW[2]), 0.9, SNOW[0])
