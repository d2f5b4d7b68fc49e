"""What stands in a cave or a mine."""

from collections.abc import Iterator

from .masonry import beam, crag
from .palette import GOLD, INK, IRON, ROCK, WOOD, Ramp, shade
from .paths import box, oval, polygon
from .svg import Sprite

ICE: Ramp = ("#14486c", "#2288b0", "#54d0e8", "#b0f4f8", "#f4ffff")
_VIOLET: Ramp = ("#38206c", "#6a3cb8", "#a870ec", "#dcb4fc", "#fff0ff")

# A prism's foot, lean in degrees, width and length, from the back to the front.
_Prism = tuple[float, float, float, float]
CLUSTER: tuple[_Prism, ...] = (
    (-13, -22, 17, 62), (14, 19, 19, 74), (0, -3, 25, 104), (-18, -48, 13, 38), (19, 52, 13, 36),
    (5, 12, 14, 40),
)
SHARDS: tuple[_Prism, ...] = ((-6, -28, 8, 20), (6, 30, 8, 17), (0, 2, 10, 30))


def dripstone(
    sprite: Sprite, x: float, y: float, half: float, height: float, ramp: Ramp = ROCK
) -> None:
    """A dripstone, in rings that narrow toward its tip."""
    rings = 5
    widths = [half * (1 - ring / rings) ** 1.25 + 1.5 for ring in range(rings + 1)]
    spine = [(x + sprite.jitter(half / 10), y - height * ring / rings) for ring in range(rings + 1)]
    left = [(sx - width, sy) for (sx, sy), width in zip(spine, widths)]
    right = [(sx + width, sy) for (sx, sy), width in zip(spine, widths)]
    foot = [(x + half / 2, y + half / 3), (x - half / 2, y + half / 3)]
    paint = sprite.gradient(ramp[4], ramp[3], ramp[2], ramp[1], sideways=True)
    sprite.outlined(polygon([*left, *right[::-1], *foot]), paint, 1.3)
    for (sx, sy), width in zip(left[1:4], widths[1:]):
        sprite.line(f"M{sx} {sy}q{width * 0.7} {width / 2} {width * 1.6} 1", ramp[1], 1.1, 0.7)


def _stalagmite() -> Sprite:
    sprite = Sprite("stalagmite", (88, 146), (44, 122))
    for spire in ((19, 0, 15, 70), (-3, 4, 23, 120), (-25, 10, 12, 44), (22, 14, 9, 26)):
        dripstone(sprite, *spire)
    return sprite


def _dripstones() -> Sprite:
    sprite = Sprite("dripstones", (54, 50), (27, 38))
    for spire in ((3, -1, 8, 34), (-13, 3, 7, 20), (15, 5, 6, 14)):
        dripstone(sprite, *spire)
    return sprite


def crystals(name: str, prisms: tuple[_Prism, ...], ramp: Ramp) -> Iterator[Sprite]:
    reach = round(max(length for *_, length in prisms))
    for suffix in ("", "_glow"):
        sprite = Sprite(name + suffix, (reach + 12, reach + 26), (reach // 2 + 6, reach + 4))
        if not suffix:
            for side in (-1, 1, 0):
                crag(sprite, (side * reach / 5, 5 - 3 * abs(side)), (reach / 5, reach / 8), 0.55)
        for x, lean, width, length in prisms:
            half, shoulder = width / 2, width * 0.8 - length
            with sprite.placed(x, 2, lean):
                body = f"M{-half * 0.7} 0L{-half} {shoulder}L0 {-length}L{half} {shoulder}"
                paint = sprite.gradient(ramp[3], ramp[2], ramp[1])
                sprite.outlined(f"{body}L{half * 0.7} 0L0 3z", paint, 1.3, ramp[0])
                facet = f"M0 {-length}L{half} {shoulder}L{half * 0.7} 0L1 2L2 {shoulder + 3}z"
                sprite.fill(facet, ramp[0], 0.4)
                glint = f"M-1 {4 - length}L{2.5 - half} {shoulder + 1}v{length / 5}"
                sprite.line(glint, ramp[4], 1.3)
        yield sprite


def _mine_cart() -> Sprite:
    sprite = Sprite("mine_cart", (92, 90), (46, 68))
    sprite.outlined(box(-39, -52, 78, 24, 4), IRON[0])
    for x, y in ((-20, -45), (2, -51), (21, -44), (-8, -38), (12, -36)):
        crag(sprite, (x, y), (13, 11), 0.6)
    for x, y in ((-17, -52), (8, -56), (20, -42), (-4, -41)):
        sprite.outlined(f"M{x} {y - 7}l5 6l-4 6l-6 -4z", ICE[2], 1, ICE[0])
    sprite.outlined("M-39 -30h78l-8 36h-62z", sprite.gradient(WOOD[3], WOOD[2], WOOD[1]))
    sprite.line("M-36 -17h72M-33 -6h66", WOOD[0], 1.1)
    straps = box(-42, -33, 84, 7, 2) + box(-25, -27, 6, 32) + box(19, -27, 6, 32)
    sprite.outlined(straps, IRON[2], 1)
    for x in (-21, 21):
        sprite.outlined(oval(x, 8, 11, 11), IRON[1])
        sprite.outlined(oval(x, 8, 4, 4), IRON[3], 1)
    return sprite


def _pit_prop() -> Iterator[Sprite]:
    """A timber frame across a gallery, with a lantern."""
    body, glow = (Sprite(f"pit_prop{end}", (216, 160), (108, 150)) for end in ("", "_glow"))
    beam(body, "M-88 -100l30 -32M88 -100l-30 -32", 8)
    beam(body, "M-91 0l3 -134M91 0l-3 -134", 13)
    beam(body, "M-98 -137h196", 14)
    body.fill(oval(-88, -137, 2.5, 2.5) + oval(88, -137, 2.5, 2.5), IRON[3])
    body.line("M0 -130v10", INK, 2)
    body.outlined("M-11 -112l11 -10l11 10l-4 21h-14z", IRON[1])
    for sprite in (body, glow):
        sprite.fill("M-7 -111h14l-2 17h-10z", GOLD)
        sprite.fill(oval(0, -102, 3, 5), "#fffbe0")
        yield sprite


def _rails(name: str, degrees: float) -> Sprite:
    sprite = Sprite(name, (100, 100), (50, 50))
    with sprite.placed(0, 0, degrees):
        for x in range(-36, 48, 24):
            sleeper = box(x - 5, -24 + sprite.jitter(2), 10, 48, 1.5)
            sprite.outlined(sleeper, shade(WOOD, sprite.pick(0.3, 0.5)), 1.1)
        sprite.fill(box(-48, -17, 96, 7) + box(-48, 11, 96, 7), INK)
        sprite.fill(box(-48, -16, 96, 3.5) + box(-48, 12, 96, 3.5), IRON[3])
    return sprite


def _scree() -> Sprite:
    """Bare rock, showing through the floor."""
    sprite = Sprite("scree", (260, 200), (130, 100))
    sprite.fill(oval(0, 0, 129, 99), sprite.haze("#66647c", 0.95))
    for size in (22, 15, 11, 7, 5, 4, 4):
        x, y = sprite.jitter(64), sprite.jitter(44)
        slab = sprite.blob(x, y, size, size * 0.55, 5)
        sprite.outlined(slab, shade(ROCK, sprite.pick(0.48, 0.62)), 1, ROCK[1])
    return sprite


def sprites() -> Iterator[Sprite]:
    yield from (_stalagmite(), _dripstones(), _mine_cart(), _scree())
    yield from (_rails("rails", 0), _rails("rails_side", 90))
    yield from _pit_prop()
    yield from crystals("crystal", CLUSTER, ICE)
    yield from crystals("amethyst", CLUSTER, _VIOLET)
    yield from crystals("crystal_shards", SHARDS, ICE)
