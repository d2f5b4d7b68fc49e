"""The furnishings of a castle's halls, yards and gardens."""

from collections.abc import Iterator

from .foliage import clump, dots
from .masonry import beam, stonework
from .palette import CRIMSON, GOLD, GREEN, INK, IRON, STONE, STRAW, WOOD, shade
from .paths import box, oval
from .svg import Sprite


def _moon(sprite: Sprite, x: float, y: float, scale: float) -> None:
    with sprite.placed(x, y, 0, scale):
        sprite.fill("M2 -8a8 8 0 1 0 5.5 12a6.8 6.8 0 0 1 -5.5 -12z", GOLD)


def _banner() -> Sprite:
    sprite = Sprite("banner", (60, 158), (30, 146))
    stonework(sprite, (-11, -7), (22, 16), 1, 0.6)
    beam(sprite, "M0 -5v-126", 4.5)
    cloth = sprite.gradient(CRIMSON[3], CRIMSON[2], CRIMSON[1], sideways=True)
    sprite.outlined("M-20 -122h40v84l-20 -15l-20 15z", cloth)
    sprite.line("M-15 -118v70l15 -11l15 11v-70", GOLD, 1.4)
    _moon(sprite, 0, -92, 1.35)
    beam(sprite, "M-24 -123h48", 3.5)
    sprite.outlined("M0 -144l5 9l-5 6l-5 -6z", GOLD, 1.1)
    return sprite


def _armour() -> Sprite:
    sprite = Sprite("armour", (66, 132), (31, 116))
    steel = sprite.gradient("#e4e4f0", IRON[3], IRON[1], sideways=True)
    stonework(sprite, (-20, -7), (40, 20), 1, 0.55)
    beam(sprite, "M21 -3v-96", 2.5)
    sprite.outlined("M21 -114l3 14q8 -4 8 8q0 10 -8 6h-6v-14z", steel, 1.2)
    sprite.outlined(box(-11, -34, 10, 32, 4) + box(1, -34, 10, 32, 4), steel, 1.3)
    sprite.outlined(oval(-6, -19, 5, 4) + oval(6, -19, 5, 4), IRON[3], 1)
    sprite.outlined("M-13 -66h26l-3 22l5 14h-30l5 -14z", steel)
    sprite.line("M-10 -44h20", GOLD, 2.5)
    sprite.outlined(box(12, -62, 9, 22, 4) + oval(-15, -63, 8, 6) + oval(15, -63, 8, 6), steel, 1.2)
    sprite.outlined("M0 -92q-2 -16 -18 -10q-5 6 -3 15q7 -9 16 -3z", CRIMSON[3], 1.2)
    sprite.outlined("M-12 -70v-12a12 12 0 0 1 24 0v12q-12 6 -24 0z", steel)
    sprite.line("M-8 -81h16M-4 -75v4M0 -75v5M4 -75v4", INK, 1.8)
    sprite.outlined("M-27 -54h24v14q0 12 -12 18q-12 -6 -12 -18z", CRIMSON[2])
    _moon(sprite, -15, -41, 0.85)
    return sprite


def _throne() -> Sprite:
    sprite = Sprite("throne", (96, 156), (48, 130))
    gilt = sprite.gradient("#fce49c", GOLD, "#a8702c", sideways=True)
    stonework(sprite, (-44, -4), (88, 26), 2, 0.72)
    sprite.outlined("M-28 0v-104l10 12l18 -22l18 22l10 -12v104z", gilt)
    velvet = sprite.gradient(CRIMSON[3], CRIMSON[2], CRIMSON[1])
    sprite.outlined("M-19 -28v-48q6 -14 19 -22q13 8 19 22v48z", velvet, 1.2)
    _moon(sprite, 0, -66, 1.3)
    sprite.outlined(box(-24, -32, 48, 22, 6), CRIMSON[3], 1.2)
    sprite.outlined(box(-35, -44, 12, 50, 4) + box(23, -44, 12, 50, 4), gilt, 1.3)
    gems = oval(0, -119, 7, 7) + oval(-28, -107, 4, 4) + oval(28, -107, 4, 4)
    sprite.outlined(gems, "#a870ec", 1.2)
    sprite.outlined(box(-17, -4, 34, 26), CRIMSON[2], 1.2)
    return sprite


def _weapon_rack() -> Sprite:
    sprite = Sprite("weapon_rack", (92, 118), (46, 104))
    beam(sprite, "M-36 6v-70M36 6v-70M-40 -56h80M-40 -10h80", 6)
    for x in (-23, -8):
        beam(sprite, f"M{x} 2v-84", 2.5)
        sprite.outlined(f"M{x} -101l5 15l-5 6l-5 -6z", "#d4d4e4", 1.1)
    for x in (8, 23):
        sprite.outlined(f"M{x - 3.5} -62h7v52l-3.5 8l-3.5 -8z", "#d4d4e4", 1.1)
        sprite.outlined(box(x - 2, -78, 4, 14, 2) + box(x - 7, -66, 14, 4, 2), GOLD, 1)
    sprite.outlined(oval(-17, -8, 17, 17), CRIMSON[2], 2.5, IRON[1])
    sprite.outlined(oval(-17, -8, 5, 5), IRON[3], 1)
    return sprite


def _target() -> Sprite:
    sprite = Sprite("target", (68, 92), (34, 80))
    beam(sprite, "M-19 6l14 -80M19 6l-14 -80", 4.5)
    sprite.outlined(oval(0, -42, 28, 28), sprite.gradient(STRAW[4], STRAW[2]))
    for radius, colour in ((21, CRIMSON[3]), (14, "#f0e4cc"), (7, CRIMSON[3])):
        sprite.fill(oval(0, -42, radius, radius), colour)
    sprite.line("M4 -46l16 -12M-9 -34l-15 4", WOOD[0], 2)
    sprite.line("M17 -56l5 -3M-21 -31l-5 2", "#fff4e0", 4)
    return sprite


def _hedge() -> Sprite:
    sprite = Sprite("hedge", (124, 102), (62, 80))
    sprite.outlined(box(-50, -66, 100, 82, 12), GREEN[1], 1.5, GREEN[0])
    for y, brightness in ((0, 0.16), (-18, 0.26), (-36, 0.36), (-54, 0.54)):
        for x in (-36, 36, -12, 12):
            clump(sprite, (x, y + sprite.jitter(2)), 17, GREEN, brightness + sprite.jitter(0.04))
    dots(sprite, (0, -26), (44, 26), 9, "#f07890")
    return sprite


def _topiary() -> Sprite:
    sprite = Sprite("topiary", (70, 136), (35, 120))
    beam(sprite, "M0 -14v-70", 4)
    sprite.outlined("M-17 -14h34l-5 26h-24z", sprite.gradient(STONE[3], STONE[1], sideways=True))
    sprite.outlined(box(-20, -19, 40, 8, 3), STONE[3], 1.2)
    for y, radius in ((-46, 25), (-79, 18), (-102, 11)):
        clump(sprite, (0, y), radius, GREEN, 0.42)
    return sprite


def _fountain() -> Iterator[Sprite]:
    body, glow = (Sprite(f"fountain{end}", (152, 160), (76, 114)) for end in ("", "_glow"))
    marble = body.gradient(STONE[3], STONE[2], STONE[0], sideways=True)
    body.outlined("M-70 -14v22a70 34 0 0 0 140 0v-22z", marble)
    body.line("M-52 9v21M-20 19v21M20 19v21M52 9v21", STONE[0], 1.3)
    body.outlined(oval(0, -14, 72, 35), shade(STONE, 0.92))
    body.outlined(oval(0, -14, 59, 26), body.gradient("#28566e", "#58a89c"), 1.2)
    body.outlined("M-14 -12q9 -16 7 -42h14q-2 26 7 42q-14 7 -28 0z", marble, 1.3)
    body.outlined("M-32 -64q6 20 32 20t32 -20z", marble, 1.3)
    body.outlined(oval(0, -64, 32, 11), "#58a89c", 3, STONE[3])
    body.outlined(box(-4, -88, 8, 26, 3), marble, 1.2)
    _moon(glow, 0, -99, 1.5)
    falls = "M-30 -60q-10 14 -10 44M30 -60q10 14 10 44M-13 -54q-5 16 -5 48M13 -54q5 16 5 48"
    glow.line(falls, "#b0ecf8", 2.4, 0.7)
    glow.line(oval(-40, -15, 8, 3) + oval(40, -15, 8, 3) + oval(0, -4, 26, 6), "#b0ecf8", 1.2, 0.5)
    yield from (body, glow)


def _carpet() -> Sprite:
    """Two tiles of a runner, which join end to end."""
    sprite = Sprite("carpet", (100, 98), (50, 49))
    sprite.fill(box(-48, -49, 96, 98), CRIMSON[1])
    sprite.fill(box(-37, -49, 74, 98), CRIMSON[2])
    sprite.fill(box(-41, -49, 3, 98) + box(38, -49, 3, 98), GOLD)
    sprite.line("M0 -42l18 18l-18 18l-18 -18zM0 6l18 18l-18 18l-18 -18z", GOLD, 1.6, 0.7)
    return sprite


def sprites() -> Iterator[Sprite]:
    for build in (_banner, _armour, _throne, _weapon_rack, _target, _hedge, _topiary, _carpet):
        yield build()
    yield from _fountain()
