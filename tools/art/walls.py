"""Wall faces and tops. Whatever crosses a tile's edge is the same in every variant of a style."""

import random
from collections.abc import Callable, Iterator

from .foliage import sprigs
from .masonry import beam, block
from .palette import INK, MORTAR, MOSS, SNOW, STONE, WOOD, Ramp, mix, shade
from .paths import box, leaf, oval
from .svg import Sprite

TILE = 48
HEIGHT = 3 * TILE
PLASTER = ("#8e7472", "#d2bb9a", "#dcc8a4", "#e2cfaa", "#d2bb9a")
WARM_STONE: Ramp = ("#4a4050", "#786c74", "#a0949a", "#ccc0b0")
OLD_STONE: Ramp = ("#3a4050", "#5e6872", "#889092", "#b6b8ac")


def stone_course(
    sprite: Sprite, y: float, height: float, brightness: float, ramp: Ramp = STONE
) -> None:
    """One tile's width of a course, with a stone across the edge that depends only on `y`."""
    seam = random.Random(int(y))
    odd = round(y / height) % 2
    overhang = seam.uniform(10, 15) if odd else seam.uniform(19, 23)
    length = seam.uniform(22, 27)
    tone = brightness + seam.uniform(-0.05, 0.05)
    for x in (overhang - length, overhang - length + TILE):
        block(sprite, (x, y), (length, height), tone, ramp)
    block(sprite, (overhang, y), (TILE - length, height), brightness + sprite.jitter(0.2), ramp)


def band(sprite: Sprite, y: float, height: float, paint: str, opacity: float = 1) -> None:
    sprite.fill(box(-2, y, TILE + 4, height), paint, opacity)


def plinth(sprite: Sprite) -> None:
    band(sprite, -24, 26, MORTAR)
    stone_course(sprite, -24, 12, 0.55)
    stone_course(sprite, -12, 12, 0.45)


def rail(sprite: Sprite, y: float, width: float = 7) -> None:
    beam(sprite, f"M-8 {y}h{TILE + 16}", width)


def log_course(sprite: Sprite, y: float, brightness: float) -> None:
    tones = (shade(WOOD, brightness + lift) for lift in (0.04, 0.14, 0, -0.12, -0.3))
    band(sprite, y, 16, sprite.gradient(*tones))
    band(sprite, y + 15, 1.2, INK)
    grain = (leaf(sprite.pick(13, 35), y + dy, 0, sprite.pick(10, 25), 0.05) for dy in (6, 10))
    sprite.fill("".join(grain), WOOD[0], 0.5)
    if sprite.random.random() < 0.15:
        sprite.outlined(oval(sprite.pick(8, 40), y + 8, 3.4, 2.4), WOOD[2], 1, WOOD[0])


def _plaster(sprite: Sprite) -> None:
    band(sprite, -HEIGHT - 2, HEIGHT + 4, sprite.gradient(*PLASTER))
    stains = (sprite.blob(sprite.pick(12, 36), -y, 8, 3) for y in range(42, 120, 17))
    sprite.fill("".join(stains), "#a58a78", 0.22)


def _timber_face(sprite: Sprite, variant: int) -> None:
    _plaster(sprite)
    if variant == 1:
        bricks = box(9, -50, 13, 6, 2) + box(23, -50, 12, 6, 2) + box(16, -57, 13, 6, 2)
        sprite.fill(bricks, "#b08468", 0.7)
        sprite.line("M33 -112l-3 8 4 5 -2 7", "#8e7472", 0.9)
    if variant == 2:
        beam(sprite, "M24 -104l-17 -22M24 -104l17 -22", 4.5)
        beam(sprite, "M24 -128v100")
    rail(sprite, -128)
    rail(sprite, -29)
    plinth(sprite)


def _timber_inner(sprite: Sprite, variant: int) -> None:
    _plaster(sprite)
    band(sprite, -48, 50, WOOD[0])
    for x in range(0, TILE, 12):
        sprite.fill(box(x + 0.5, -48, 11, 48), shade(WOOD, 0.48 + sprite.jitter(0.07)))
    if variant == 2:
        beam(sprite, "M24 -138v88")
    for y in (-139, -49, -4):
        rail(sprite, y, 6)
    if variant == 1:
        _herbs(sprite)


def _herbs(sprite: Sprite) -> None:
    for x, y, colour in ((15, -118, "#62a05c"), (32, -112, "#a878b8")):
        sprite.line(f"M{x} -136V{y}", WOOD[1], 1)
        bunch = (leaf(x + side * 2.4, y + 9, 1.57 - side * 0.3, 19, 0.2) for side in (-1, 1, 0))
        sprite.outlined("".join(bunch), colour, 0.8)


def _ashlar(sprite: Sprite, brightness: float, ramp: Ramp) -> None:
    band(sprite, -HEIGHT - 2, HEIGHT + 4, mix(MORTAR, ramp[0], 0.6))
    for row in range(9):
        stone_course(sprite, -HEIGHT + row * 16, 16, brightness - (0.2 if row > 6 else 0), ramp)
    chips = (oval(sprite.pick(4, 44), -16 * row - 6, 1.8, 0.9) for row in range(9))
    sprite.fill("".join(chips), ramp[0], 0.35)


def _stone_face(sprite: Sprite, variant: int) -> None:
    _ashlar(sprite, 0.68, STONE)
    if variant == 1:
        sprite.fill(sprite.blob(22, -7, 14, 6) + sprite.blob(30, -18, 7, 3), MOSS, 0.65)
    if variant == 2:
        sprite.line("M28 -95l-4 7 3 4 -3 5", MORTAR, 1)


def _stone_inner(sprite: Sprite, variant: int) -> None:
    _ashlar(sprite, 0.66, WARM_STONE)
    rail(sprite, -139, 6)
    if variant == 1:
        sprite.outlined("M12 -124h24v46l-12 -9 -12 9z", sprite.gradient("#a83c50", "#6e2440"), 1.2)
        sprite.fill("M26 -114a8 8 0 1 0 5 13a7 7 0 0 1 -5 -13z", "#f0c060")
        beam(sprite, "M9 -124h30", 2)


def _log_face(sprite: Sprite, variant: int) -> None:
    for row in range(8):
        log_course(sprite, -HEIGHT + row * 16, 0.46 + 0.05 * (row % 2))
    band(sprite, -16, 18, MORTAR)
    stone_course(sprite, -16, 16, 0.5)
    if variant == 1:
        sprite.fill(sprite.blob(24, -17, 14, 3.5), MOSS, 0.8)


def _log_inner(sprite: Sprite, variant: int) -> None:
    for row in range(9):
        log_course(sprite, -HEIGHT + row * 16, 0.56 + 0.05 * (row % 2))
    if variant == 1:
        _herbs(sprite)


def _ruin_inner(sprite: Sprite, variant: int) -> None:
    _ashlar(sprite, 0.6, OLD_STONE)
    x, y = sprite.pick(18, 30), -sprite.pick(70, 120)
    if variant:
        sprite.line(f"M{x} {y}l-5 10 6 8 -7 12 4 9 -3 10m0 -31l9 -3", MORTAR, 1.5)
    moss = (sprite.blob(sprite.pick(14, 34), -y, 10, 4.5) for y in (6, 16, sprite.pick(30, 90)))
    sprite.fill("".join(moss), MOSS, 0.65)
    if variant == 2:
        sprigs(sprite, [(24 + sprite.jitter(9), -sprite.pick(85, 135)) for _ in range(30)])
    icicles = (f"M{sprite.pick(x, x + 12)} -138h5l-2.5 {sprite.pick(9, 22)}z" for x in (2, 26))
    sprite.outlined("".join(icicles), "#cfe6f0", 0.7, SNOW[0])
    hem = "".join(f"q-8 {sprite.pick(4, 14)} -16 0" for _ in range(3))
    sprite.fill(f"M0 -146H48V-135{hem}z", INK, 0.3)
    sprite.fill(f"M0 -146H48V-138{hem}z", sprite.gradient(SNOW[3], SNOW[3], SNOW[2]))


def _ruin_face(sprite: Sprite, variant: int) -> None:
    _ruin_inner(sprite, variant)
    sprite.fill(f"M0 2V-3q12 {-sprite.pick(2, 12)} 24 -2t24 2V2z", SNOW[2])


def _top(style: str) -> Sprite:
    sprite = Sprite(f"{style}_top", (TILE, TILE), (0, TILE))
    if style == "ruin":
        band(sprite, -50, 52, SNOW[3])
        for y in (-36, -12):
            sprite.line(f"M-48 {y}q12 -5 24 0t24 0t24 0t24 0t24 0", SNOW[2], 2.5, 0.35)
    elif style == "stone":
        band(sprite, -50, 52, STONE[0])
        for y in (-48, -24):
            stone_course(sprite, y, 24, 0.42)
    else:
        band(sprite, -50, 52, WOOD[0])
        for y in range(-TILE, 0, 12):
            brightness = (0.3 if style == "timber" else 0.38) + sprite.jitter(0.04)
            band(sprite, y + 0.5, 11, shade(WOOD, brightness))
            sprite.fill(leaf(sprite.pick(14, 34), y + 6, 0, 24, 0.05), WOOD[0], 0.5)
    return sprite


_Painter = Callable[[Sprite, int], None]
_STYLES: dict[str, tuple[_Painter, _Painter]] = {
    "timber": (_timber_face, _timber_inner),
    "stone": (_stone_face, _stone_inner),
    "log": (_log_face, _log_inner),
    "ruin": (_ruin_face, _ruin_inner),
}


def sprites() -> Iterator[Sprite]:
    for style, painters in _STYLES.items():
        yield _top(style)
        for side, paint in zip(("face", "inner"), painters):
            for variant in range(3):
                sprite = Sprite(f"{style}_{side}_{variant}", (TILE, HEIGHT), (0, HEIGHT))
                paint(sprite, variant)
                yield sprite
