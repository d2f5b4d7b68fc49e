"""What is laid over a wall's face: doorways, windows, corner posts and ivy."""

import math
from collections.abc import Iterator

from .foliage import dots, sprigs
from .masonry import beam, block, stonework
from .palette import INK, MORTAR, STONE, WOOD, Ramp, mix, shade
from .paths import box, oval, polygon
from .svg import Sprite
from .walls import HEIGHT, PLASTER, TILE, log_course, rail, stone_course

_ARCH_RADIUS = 34
_ARCH_SPRING = -74  # where the jambs end and the curve begins
_AROUND_ARCH = "M-50 2V-146H50V2H35V-74A35 35 0 0 0 -35 -74V2Z"
_PANES = {
    "timber": "M-18 -50V-78Q0 -104 18 -78V-50Z",
    "stone": "M-15 -48V-84Q-13 -100 0 -109Q13 -100 15 -84V-48Z",
    "log": "M-18 -52V-90H18V-52Z",
}
_GLAZING_BARS = {
    "timber": "M0 -90V-50M-18 -68h36",
    "stone": "M0 -86V-48M-15 -66h30M-10 -98L0 -86L10 -98M-15 -84h30",
    "log": "M0 -90V-52M-18 -71h36",
}


def _arch(sprite: Sprite, thickness: float, ramp: Ramp, pieces: int, jamb_pieces: int) -> None:
    inner, outer = _ARCH_RADIUS + 0.7, _ARCH_RADIUS + thickness
    step = -_ARCH_SPRING / jamb_pieces
    for x in (-outer, inner):
        for index in range(jamb_pieces):
            jamb = box(x, _ARCH_SPRING + index * step, outer - inner, step, 2)
            sprite.outlined(jamb, shade(ramp, 0.6 + sprite.jitter(0.12)), 1.3)
    for index in range(pieces):
        angles = [math.pi * (1 + (index + part / 4) / pieces) for part in range(5)]
        proud = outer + (4 if index == pieces // 2 else 0)
        edge = [(proud, angle) for angle in angles] + [(inner, angle) for angle in angles[::-1]]
        wedge = polygon([(r * math.cos(a), _ARCH_SPRING + r * math.sin(a)) for r, a in edge])
        sprite.outlined(wedge, shade(ramp, 0.68 + sprite.jitter(0.12)), 1.3)


def _doorway(style: str) -> Sprite:
    sprite = Sprite(f"{style}_doorway", (2 * TILE, HEIGHT), (TILE, HEIGHT))
    backing = {"timber": sprite.gradient(*PLASTER), "stone": mix(MORTAR, STONE[0], 0.6)}
    sprite.fill(_AROUND_ARCH, backing.get(style, WOOD[1]))
    for x in (-TILE, 0):
        with sprite.placed(x, 0):
            for row in range(2):
                if style == "stone":
                    stone_course(sprite, -HEIGHT + row * 16, 16, 0.68)
                elif style == "log":
                    log_course(sprite, -HEIGHT + row * 16, 0.46 + 0.05 * row)
    if style == "timber":
        for x in (-TILE, 0):
            with sprite.placed(x, 0):
                rail(sprite, -128)
        beam(sprite, "M-45 -126v120M45 -126v120", 6)
        _arch(sprite, 9, STONE, 9, 5)
        for x in (-49, 35):
            stonework(sprite, (x, -24), (14, 24), 2, 0.55)
    elif style == "stone":
        for x in (-54, 28):
            block(sprite, (x, -112), (26, 16), 0.62)
        _arch(sprite, 13.5, STONE[1:], 9, 4)
    else:
        sprite.fill(box(-50, -112, 22, 15) + box(28, -112, 22, 15), shade(WOOD, 0.42))
        _arch(sprite, 13.5, WOOD[:4], 5, 1)
        sprite.line("M-42 -66v26M-39 -34v24M40 -60v22M43 -30v22", WOOD[1], 1)
    return sprite


def _shutters(sprite: Sprite, colour: str) -> None:
    for x in (-36, 23):
        sprite.outlined(box(x, -87, 13, 38, 1.5), colour, 1.4)
        slats = "".join(f"M{x + 3} {y}h7" for y in range(-80, -52, 6))
        sprite.line(slats, mix(colour, INK, 0.45), 1.1)


def _window(style: str) -> Sprite:
    sprite = Sprite(f"{style}_window", (80, HEIGHT), (40, HEIGHT))
    sprite.line(_PANES[style], INK, 12)
    sprite.line(_PANES[style], STONE[3] if style == "stone" else "#7a5038", 9)
    sprite.outlined(_PANES[style], sprite.gradient("#2c3050", "#5a7088"), 1.2)
    sprite.line(_GLAZING_BARS[style], "#4a2420", 2.4)
    if style == "stone":
        sprite.line("M-20 -64h4M16 -64h4M-20 -82h4M16 -82h4M-14 -102l3 2M14 -102l-3 2", STONE[0], 1)
        sprite.outlined(box(-25, -46, 50, 8, 2), STONE[2])
    elif style == "log":
        _shutters(sprite, "#a8483c")
        beam(sprite, "M-25 -46h50M-25 -97h50", 5)
    else:
        _shutters(sprite, "#3e7470")
        sprite.outlined("M-27 -45h54l-2 12h-50z", "#7a4e36")
        sprigs(sprite, [(x + sprite.jitter(2), sprite.pick(-46, -40)) for x in range(-26, 27, 2)])
        for colour in ("#f58aa8", "#ffe08a"):
            dots(sprite, (sprite.jitter(4), -44), (24, 3), 6, colour)
    return sprite


def _window_glow(style: str) -> Sprite:
    sprite = Sprite(f"{style}_window_glow", (80, HEIGHT), (40, HEIGHT))
    sprite.fill(_PANES[style], sprite.gradient("#ff9a3c", "#ffd27a", "#fff0b8"))
    sprite.line(_GLAZING_BARS[style], "#4a2420", 2.4)
    return sprite


def _post(style: str) -> Sprite:
    sprite = Sprite(f"{style}_post", (18, HEIGHT), (9, HEIGHT))
    if style == "timber":
        beam(sprite, "M0 -146v124", 9)
        stonework(sprite, (-8, -25), (16, 24), 2, 0.62)
        return sprite
    for row in range(9):
        y = -HEIGHT + row * 16
        if style == "stone" or row == 8:
            half = 6.5 if row % 2 else 8.2
            tone = shade(STONE, 0.8 - row * 0.025 + sprite.jitter(0.1))
            sprite.outlined(box(-half, y, 2 * half, 15.6, 3), tone, 1.2)
        else:
            sprite.outlined(oval(0, y + 8, 8.2, 8), shade(WOOD, sprite.pick(0.75, 0.95)), 1.3)
            sprite.line(oval(0, y + 8, 4.4, 4.2) + oval(0, y + 8, 1, 1), WOOD[2], 0.9)
    return sprite


def _ivy() -> Sprite:
    sprite = Sprite("ivy", (48, 130), (24, 130))
    sprite.line("M0 -2q9 -18 0 -38t0 -40t-2 -38", WOOD[0], 1.8)
    heights = [sprite.pick(9, 120) for _ in range(130)]
    sprigs(sprite, [(math.sin(y * 0.08) * 5 + sprite.jitter(13 - y / 16), -y) for y in heights])
    return sprite


def sprites() -> Iterator[Sprite]:
    for style in _PANES:
        yield _doorway(style)
        yield _window(style)
        yield _window_glow(style)
        yield _post(style)
    yield _ivy()
