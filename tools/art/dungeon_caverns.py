"""What grows, lies and lurks in Possess's caverns."""

import math
from collections.abc import Iterator

from .caves import CLUSTER, ICE, SHARDS, crystals, dripstone
from .dungeon_parts import BILE, BONE, SLATE, VIOLET, VOID, rod, skull, upright, with_glow
from .masonry import beam
from .palette import GOLD, INK, IRON, WOOD, Ramp, shade
from .paths import leaf, oval, rounded
from .svg import Sprite

_EMBER: Ramp = ("#58202c", "#a8402c", "#f08030", "#ffc060", "#fff4c0")
_LIME: Ramp = ("#30303c", "#585c68", "#8c9090", "#bcbca8", "#e4e0c4")
_SILK: Ramp = ("#585c70", "#9498a4", "#c8ccc8", "#f0f0e4")


def _stones() -> Iterator[Sprite]:
    stalagmite, small = upright("stalagmite", 46, 108, 28), upright("dripstones", 28, 42, 14)
    spires = (18, 0, 16, 62), (-3, 6, 25, 106), (-24, 13, 12, 42), (20, 17, 10, 27)
    for x, y, half, height in spires:
        dripstone(stalagmite, x, y, half, height, _LIME)
    for x, y, half, height in ((2, -1, 9, 36), (-13, 4, 7, 19), (14, 6, 7, 15)):
        dripstone(small, x, y, half, height, _LIME)
    boulder = upright("boulder", 50, 62, 32)
    outline = [(-44, 12), (-36, -32), (-8, -56), (28, -46), (45, -6), (36, 24), (-20, 27)]
    boulder.outlined(rounded(outline, 0.2), boulder.gradient(SLATE[3], SLATE[2], SLATE[1]))
    boulder.fill("M12 -16l17 -27l14 37l-8 28l-27 3z", SLATE[0], 0.35)
    boulder.line("M-34 -22l20 10l26 -4l16 -26M12 -16l-4 22l6 8", SLATE[1], 1.4)
    boulder.fill(boulder.blob(-8, -40, 20, 10, 10), "#5e8a5c")
    yield from (stalagmite, small, boulder)


def _toadstool(pair: tuple[Sprite, Sprite], at: tuple[float, float], size: float,
               ramp: Ramp) -> None:
    body, glow = pair
    width = 1.3 / size
    with body.placed(*at, 0, size), glow.placed(*at, 0, size):
        body.outlined("M-9 4q9 5 18 0q-9 -26 -2 -58h-13q3 30 -3 58z",
                      body.gradient(ramp[3], BONE[2], BONE[1]), width)
        for sprite in pair:
            sprite.outlined(oval(0, -56, 36, 9), ramp[4], width, ramp[0])
            sprite.line("M-26 -53l16 -4M26 -53l-16 -4M-10 -49l6 -7M10 -49l-6 -7", ramp[2], 1.2)
            sprite.outlined("M-40 -57q4 -38 40 -38t40 38q-40 -6 -80 0z",
                            sprite.gradient(ramp[3], ramp[2], ramp[1]), width, ramp[0])
            sprite.fill(oval(-17, -76, 7, 5) + oval(7, -85, 6, 4) + oval(22, -70, 6, 5)
                        + oval(1, -69, 4, 3), ramp[4])


def _fungi() -> Iterator[Sprite]:
    great = with_glow("great_fungus", 50, 104, 18)
    for at, size in (((0, 4), 1.05), ((-21, 10), 0.36), ((18, 13), 0.26)):
        _toadstool(great, at, size, BILE)
    yield from great
    for name, ramp in (("glowcaps", BILE), ("embercaps", _EMBER)):
        clump = with_glow(name, 28, 36, 12)
        for at, size in (((0, 0), 0.33), ((-15, 6), 0.2), ((14, 8), 0.23)):
            _toadstool(clump, at, size, ramp)
        yield from clump


def _lantern() -> Iterator[Sprite]:
    body, glow = with_glow("lantern", 24, 104, 14)
    beam(body, "M-4 4q-16 -50 -12 -84q4 -22 16 -12", 5)
    for x in (-11, 6):
        body.outlined(body.blob(x, 4, 9, 6, 5), SLATE[2], 1.2)
    body.line("M0 -92v10", INK, 2)
    body.outlined("M-11 -75l11 -9l11 9l-3 22h-16z", IRON[1])
    for sprite in (body, glow):
        sprite.fill("M-7.5 -74h15l-2 18h-11z", GOLD)
        sprite.fill(oval(0, -64, 3.4, 5.5), "#fffbe0")
        yield sprite


def _eggs() -> Iterator[Sprite]:
    body, glow = with_glow("eggs", 44, 54, 28)
    body.fill(body.blob(0, 6, 34, 16, 12), _SILK[1])
    for x, y, size in ((-12, -24, 15), (13, -22, 16), (-23, -2, 12), (24, 0, 11), (0, 0, 16)):
        for sprite in (body, glow):
            sprite.outlined(oval(x, y, size, size * 1.25),
                            sprite.gradient("#dce8a0", "#a4c058", "#587840"), 1.3, BILE[0])
            sprite.fill(oval(x + 1, y + 3, size * 0.42, size * 0.5), BILE[0], 0.45)
            sprite.fill(oval(x - size / 3, y - size * 0.6, size / 4, size / 5), "#ffffe8")
            sprite.line(f"M{x - size} {y + 3}q{size} {size * 0.7} {2 * size} -4", _SILK[3], 1, 0.7)
    yield from (body, glow)


def _hangings() -> Iterator[Sprite]:
    cocoon = upright("cocoon", 36, 90, 0)
    cocoon.line("M-32 -84q26 6 32 24q6 -18 32 -24M-18 -86l18 22l18 -22M0 -88v20M-24 -80q24 10 48 0",
                _SILK[2], 1.1, 0.8)
    cocoon.outlined("M0 -70q17 10 14 32t-14 28q-11 -6 -14 -28t14 -32z",
                    cocoon.gradient(_SILK[3], _SILK[2], _SILK[1], sideways=True))
    skull(cocoon, 0, -48, 0.9, 12)
    cocoon.line("M-11 -58l23 5M-14 -38l28 -5M-13 -36l24 8M-9 -22l20 -6", _SILK[0], 1.2)
    roots = upright("roots", 34, 92, 0)
    for x in (-22, -9, 6, 20):
        length = roots.pick(34, 70)
        rod(roots, f"M{x} -86q{roots.jitter(10)} {length / 4} 0 {length / 2}t0 {length / 2}",
            shade(WOOD, 0.4), 2)
        leaves = (leaf(x + side * 5, -82 + length * step / 4, 1.57 - side * 0.8, 12)
                  for step, side in enumerate((1, -1, 1, -1)))
        roots.outlined("".join(leaves), "#62a070", 0.8)
    yield from (cocoon, roots)
    for vein in with_glow("vein", 32, 70, 0):
        vein.line("M-26 -18l14 -12l12 -2l10 -14l16 -10", INK, 5)
        for x, y, degrees, size in ((-16, -24, -40, 0.7), (14, -46, 40, 0.8), (6, -36, 14, 1.1),
                                    (-5, -29, -14, 1.3)):
            with vein.placed(x, y, degrees, size):
                vein.outlined("M-3 0l-2 -14l5 -7l5 7l-2 14z", vein.gradient(ICE[3], ICE[1]), 1,
                              ICE[0])
        yield vein


def _remains() -> Iterator[Sprite]:
    rib = upright("rib", 44, 112, 18)
    rib.outlined("M-13 8q-26 -76 50 -116q-48 48 -26 116q-12 7 -24 0z",
                 rib.gradient(BONE[3], BONE[2], BONE[1]))
    rib.line("M4 4q-16 -54 14 -92M-14 -30l8 3M-10 -58l7 4", BONE[0], 1.3, 0.6)
    rib.outlined(rib.blob(0, 9, 17, 5, 8), "#6c5c50", 1)
    head = upright("great_skull", 74, 104, 36)
    head.outlined("M-34 -52q-32 -10 -30 -46q10 26 44 26z", BONE[1])
    teeth = "".join(f"M{x} 8l5 {24 - x % 3 * 4}l6 {x % 3 * 4 - 24}z" for x in range(-6, 54, 13))
    head.outlined(teeth, BONE[3], 1.2)
    head.outlined("M-56 14q-12 -44 12 -70q28 -18 54 4q14 18 48 26q12 14 4 38q-40 6 -74 0"
                  "q-20 20 -44 2z", head.gradient(BONE[3], BONE[2], BONE[1]))
    head.outlined("M-20 -58q-16 -16 -6 -42q4 24 24 36z", BONE[2])
    head.fill("M-26 -34q14 -10 30 8q-2 16 -16 14t-14 -22z" + oval(47, -12, 6, 4), VOID)
    head.line("M-40 -44l8 12l-6 12l5 10M14 -6q14 -4 24 2", BONE[0], 1.3)
    yield from (rib, head)


def _lair() -> Iterator[Sprite]:
    web = upright("web", 80, 58, 58)
    ends = [(math.cos(math.tau * i / 9) * web.pick(62, 78), math.sin(math.tau * i / 9) * 54)
            for i in range(9)]
    threads = "".join(f"M0 0L{x} {y}" for x, y in ends)
    for part in (0.22, 0.42, 0.62, 0.84):
        for (x, y), (nx, ny) in zip(ends, ends[1:] + ends[:1]):
            threads += (f"M{x * part} {y * part}Q{(x + nx) * part * 0.42} {(y + ny) * part * 0.42}"
                        f" {nx * part} {ny * part}")
    web.line(threads, _SILK[3], 1.2, 0.55)
    burrow = upright("burrow", 58, 40, 40)
    burrow.fill(burrow.blob(0, 0, 44, 28, 12), "#5c4e46", 0.8)
    burrow.fill(oval(0, 0, 40, 26), burrow.haze("#2c2430", 0.9))
    for clod in range(13):
        angle = math.tau * clod / 13
        burrow.outlined(burrow.blob(36 * math.cos(angle), 22 * math.sin(angle), 7, 4.5, 5),
                        "#8c7a64", 0.9, "#40363a")
    yield from (web, burrow)


def sprites() -> Iterator[Sprite]:
    for group in (_stones, _fungi, _lantern, _eggs, _hangings, _remains, _lair):
        yield from group()
    yield from crystals("crystal", CLUSTER, ICE)
    yield from crystals("amethyst", CLUSTER, VIOLET)
    yield from crystals("shards", SHARDS, ICE)
