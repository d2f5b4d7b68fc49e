"""Props built from many stones."""

import math
from collections.abc import Iterator

from .foliage import sprigs
from .masonry import beam, block, course, stonework
from .palette import INK, MORTAR, STONE, WOOD, shade
from .paths import box, oval
from .shingles import RUST, shingle
from .svg import Sprite


def _low_wall() -> Sprite:
    sprite = Sprite("low_wall", (132, 70), (66, 53))
    stonework(sprite, (-59, -30), (118, 42), 3, 0.48)
    sprite.outlined(box(-61, -47, 122, 20, 4), MORTAR, 1.2)
    course(sprite, (-61, -47), (122, 19), 0.85)
    sprigs(sprite, [(sprite.pick(-54, -8), -42 + sprite.pick(0, 5) ** 2) for _ in range(42)], 9)
    return sprite


def _well() -> Sprite:
    sprite = Sprite("well", (108, 148), (54, 119))
    sprite.outlined("M-38 -18V6A38 18 0 0 0 38 6V-18Z", MORTAR)
    for row in range(3):
        joints = [min(max(index - row % 2 / 2, 0), 6) * math.pi / 6 for index in range(8)]
        for start, end in zip(joints, joints[1:]):
            left, right, middle = -38 * math.cos(start), -38 * math.cos(end), (start + end) / 2
            if right - left > 3:
                y = -20 + row * 8.6 + 18 * math.sin(middle)
                brightness = 0.5 + math.cos(middle) * 0.2 + sprite.jitter(0.1)
                block(sprite, (left, y), (right - left, 9), brightness)
    sprite.outlined(oval(0, -20, 40, 18), shade(STONE, 0.8))
    spokes = [(math.cos(math.tau * i / 12), math.sin(math.tau * i / 12)) for i in range(12)]
    seams = (f"M{c * 28} {s * 11 - 20}L{c * 39} {s * 17 - 20}" for c, s in spokes)
    sprite.line("".join(seams), STONE[0], 1.2)
    sprite.outlined(oval(0, -20, 28, 11), "#141428")
    sprite.fill(oval(0, -15, 20, 5), "#2f6a86")
    beam(sprite, "M-34 -18v-60M34 -18v-60", 5)
    beam(sprite, "M-34 -55h76v9h5", 3.5)
    sprite.line("M0 -55V-40M-4 -58v6M0 -58v6M4 -58v6", "#d9c08a", 1.8)
    sprite.outlined("M-7 -40H7L5 -27H-5Z", WOOD[3], 1.4)
    for row in (2, 1, 0):
        for column in range(6):
            with sprite.placed((column - 2.5) * (12.5 + row * 1.5), -103 + row * 11, 0, 0.88):
                shingle(sprite, RUST, 0.62 + sprite.jitter(0.14), odd=row + column < 2)
    beam(sprite, "M-39 -111q39 6 78 0", 5)
    return sprite


def _campfire() -> Sprite:
    sprite = Sprite("campfire", (96, 68), (48, 35))
    sprite.fill(oval(0, 0, 33, 19), "#2a1418")
    sprite.fill(oval(0, 0, 21, 11), "#d8481c")
    beam(sprite, "M-17 6l28 -16M17 6l-26 -16M0 9v-18", 6)
    angles = sorted((math.tau * index / 12 for index in range(12)), key=math.sin)
    for angle in angles:
        x, y, brightness = math.cos(angle) * 32, math.sin(angle) * 20, sprite.pick(0.35, 0.55)
        with sprite.placed(x, y, sprite.jitter(14), sprite.pick(0.85, 1.08)):
            sprite.outlined("M-10 4l2 -8 7 -4 8 2 4 8 -3 5h-14z", shade(STONE, brightness), 1.2)
            sprite.fill("M-7.5 -3.7l6.5 -3.5 7.5 1.8 -2.5 5.4 -8 1z", shade(STONE, 0.9))
    return sprite


def _hearth() -> Sprite:
    sprite = Sprite("hearth", (112, 166), (56, 142))
    stonework(sprite, (-33, -138), (66, 66), 5, 0.6)
    stonework(sprite, (-46, -68), (92, 78), 6, 0.66)
    sprite.outlined(box(-49, 6, 98, 13, 3), STONE[2])
    opening = "M-28 9V-30Q-26 -52 0 -53Q26 -52 28 -30V9Z"
    sprite.line(opening, INK, 11)
    sprite.line(opening, STONE[3], 8)
    sprite.line("M-32 -10h4M28 -10h4M-32 -30h4M28 -30h4M-21 -51l3 4M21 -51l-3 4M0 -57v4", INK, 1)
    sprite.outlined(opening, sprite.gradient(INK, "#2a1418", "#7a2a20"))
    beam(sprite, "M-17 4l30 -7M17 4l-28 -8", 5)
    sprite.outlined(box(-51, -78, 102, 15, 2), WOOD[1])
    sprite.fill(box(-50, -77, 100, 7), WOOD[3])
    sprite.outlined("M-40 -74q-5 -9 2 -13v-4h6v4q7 4 2 13z", "#5a9c94", 1.2)
    sprite.outlined(oval(2, -86, 11, 11), "#e2cfaa", 1.2)
    sprite.line(oval(2, -86, 6, 6), "#a8483c", 1.6)
    sprite.outlined(box(28, -88, 12, 14, 3), "#b8604a", 1.2)
    return sprite


def sprites() -> Iterator[Sprite]:
    for build in (_low_wall, _well, _campfire, _hearth):
        yield build()
