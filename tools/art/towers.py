"""A castle's towers and gateways, which stand against its ramparts."""

import math
from collections.abc import Iterator

from .foliage import sprigs
from .masonry import beam, block, stonework
from .palette import CRIMSON, GOLD, INK, IRON, MORTAR, STONE, shade
from .paths import box, oval, polygon
from .shingles import COBALT, shingle
from .svg import Sprite

_RADIUS = 92
_SQUASH = 0.42  # a circle on the ground, seen from three quarters
_HEIGHT = 216
_WINDOW = "M-11 -96v-26q1 -13 11 -19q10 6 11 19v26z"


def _arc(radius: float, y: float, start: float, end: float) -> list[tuple[float, float]]:
    """Points round a level circle, by angles that run from its left through its front."""
    angles = (start + (end - start) * step / 3 for step in range(4))
    return [(-radius * math.cos(a), y + radius * _SQUASH * math.sin(a)) for a in angles]


def _ring(sprite: Sprite, radius: float, y: float, height: float, stagger: float) -> None:
    """The front half of a round course, lit from the left."""
    stones = 8
    joints = [min(max(i - stagger, 0), stones) * math.pi / stones for i in range(stones + 2)]
    for start, end in zip(joints, joints[1:]):
        if end > start:
            edge = _arc(radius, y - height, start, end) + _arc(radius, y, end, start)
            tone = 0.52 + 0.26 * math.cos((start + end) / 2 - 0.6) + sprite.jitter(0.09)
            sprite.outlined(polygon(edge), shade(STONE, tone), 1.3, MORTAR)


def _drum(name: str, headroom: int) -> Sprite:
    sprite = Sprite(name, (244, _HEIGHT + headroom + 62), (122, _HEIGHT + headroom))
    for row in range(11):
        _ring(sprite, _RADIUS + max(0, 6 - 3 * row), 14 - row * 21, 21, row % 2 / 2)
    sprite.line(_WINDOW, INK, 11)
    sprite.line(_WINDOW, STONE[3], 8)
    sprite.fill(_WINDOW, INK)
    heights = [sprite.pick(0, 11) ** 2 for _ in range(110)]
    sprigs(sprite, [(-56 + sprite.jitter(26 - y / 6), 36 - y) for y in heights])
    return sprite


def _lit_window(body: Sprite) -> Sprite:
    sprite = Sprite(f"{body.name}_glow", body.size, body.anchor)
    sprite.fill(_WINDOW, sprite.gradient("#ff9a3c", "#ffd27a", "#fff0b8"))
    sprite.line("M0 -140v44M-11 -116h22", "#4a2420", 2.4)
    return sprite


def _tower() -> Sprite:
    sprite = _drum("tower", 208)
    eaves, rows, rise = 8 - _HEIGHT, 14, 150
    sprite.outlined(f"M-104 {eaves}Q-40 {eaves - 70} 0 {eaves - rise}"
                    f"Q40 {eaves - 70} 104 {eaves}a104 44 0 0 1 -208 0z", COBALT.ramp[0])
    for row in range(rows):
        radius = 4 + 98 * (1 - row / rows) ** 1.25
        count = max(1, round(radius / 5.6))
        angles = ((index + 0.5) * math.pi / count for index in range(count))
        for angle in sorted(angles, key=math.sin):
            y = eaves - rise * row / rows + radius * _SQUASH * math.sin(angle) - 6
            with sprite.placed(-radius * math.cos(angle), y, 28 * math.cos(angle)):
                shingle(sprite, COBALT, 0.55 + 0.22 * math.cos(angle) + sprite.jitter(0.06))
    tip = eaves - rise
    beam(sprite, f"M0 {tip}v-44", 3)
    sprite.outlined(oval(0, tip, 7, 7), GOLD, 1.2)
    sprite.outlined(f"M2 {tip - 44}q14 -3 24 4t24 3q-12 10 -24 8t-24 6z", CRIMSON[2], 1.2)
    return sprite


def _merlons(sprite: Sprite, radius: float, y: float, first: float) -> None:
    for index in range(5):
        start = first + (index + 0.2) * math.pi / 5
        end = start + 0.6 * math.pi / 5
        near, far = (radius, radius - 15) if first == 0 else (radius - 15, radius)
        face = _arc(near, y - 22, start, end) + _arc(near, y, end, start)
        sprite.outlined(polygon(face), shade(STONE, 0.55 + 0.2 * math.cos(start)), 1.3)
        top = _arc(far, y - 22, start, end) + _arc(near, y - 22, end, start)
        sprite.outlined(polygon(top), shade(STONE, 0.92), 1.3)


def _bastion() -> Sprite:
    sprite = _drum("bastion", 76)
    radius, top = _RADIUS + 11, -_HEIGHT
    _ring(sprite, radius - 6, top + 36, 14, 0.5)
    _ring(sprite, radius, top + 24, 24, 0)
    sprite.outlined(oval(0, top, radius, radius * _SQUASH), shade(STONE, 0.75))
    sprite.outlined(oval(0, top, radius - 15, (radius - 15) * _SQUASH), shade(STONE, 0.2), 1.2)
    sprite.outlined(box(-18, top - 10, 36, 20, 2), "#684436", 1.2)
    _merlons(sprite, radius, top, math.pi)
    _merlons(sprite, radius, top, 0)
    return sprite


def _gateway(name: str, half: int, spring: int, top: int) -> Sprite:
    """An arch `half` to each side, whose curve starts at `spring`, under a battlement at `top`."""
    outer, rise = half + 16, min(half, 52)
    sprite = Sprite(name, (2 * outer + 12, 34 - top), (outer + 6, 30 - top))
    crown = spring - rise - 4
    for side in (-1, 1):
        haunch = f"M{side * outer} {spring}V{crown}H0Q{side * half} {crown} {side * half} {spring}z"
        sprite.outlined(haunch, shade(STONE, 0.5), 1.2)
        stonework(sprite, (side * (half + 8) - 8, spring), (16, -spring), -spring // 18, 0.8)
    stonework(sprite, (-outer, top), (2 * outer, crown - top), (crown - top) // 18, 0.66)
    for x in range(-outer, outer - 20, (2 * outer - 26) // (outer // 24)):
        sprite.outlined(box(x, top - 24, 26, 25, 2), MORTAR, 1.2)
        block(sprite, (x, top - 17), (26, 18), 0.55)
        block(sprite, (x, top - 24), (26, 9), 0.92)
    wedges = half // 8 * 2 + 1
    for index in range(wedges):
        start, end = (math.pi * (index + part) / wedges for part in (0, 1))
        wedge = [
            ((half + out) * math.cos(angle), spring - (rise + out) * math.sin(angle))
            for out, angle in ((0, start), (16, start), (16, end), (0, end))
        ]
        sprite.outlined(polygon(wedge), shade(STONE, 0.84 + sprite.jitter(0.1)), 1.3)
    return sprite


def _portcullis() -> Sprite:
    sprite = _gateway("portcullis", 84, -92, -204)
    places = range(-63, 64, 18)
    bars = "".join(f"M{x} {-92 - 51 * math.sqrt(1 - (x / 84) ** 2)}V-98" for x in places)
    for colour, width in ((INK, 6), (IRON[2], 3.5)):
        sprite.line(f"{bars}M-76 -111h152M-58 -127h116", colour, width)
    sprite.outlined("".join(f"M{x - 4} -100h8l-4 11z" for x in places), IRON[3], 1)
    sprite.outlined("M-17 -199h34v19q0 14 -17 22q-17 -8 -17 -22z", CRIMSON[2], 2.5, GOLD)
    sprite.fill("M2 -192a10 10 0 1 0 7 16a9 9 0 0 1 -7 -16z", GOLD)
    return sprite


def sprites() -> Iterator[Sprite]:
    for body in (_tower(), _bastion()):
        yield body
        yield _lit_window(body)
    yield _portcullis()
    yield _gateway("postern", 36, -74, -152)
