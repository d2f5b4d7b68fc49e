"""The parts from which the engine builds a roof."""

from collections.abc import Iterator

from .masonry import beam, stonework
from .palette import GOLD, INK, STONE, WOOD, shade
from .paths import box, oval
from .shingles import COBALT, COVERINGS, MOSSY, RUST, SLATE, SNOWY, THATCH, Covering, shingle
from .svg import Sprite

_GABLE_SIZE, _GABLE_ANCHOR = (190, 180), (95, 160)
_WINDOW_Y = -34
_FINIALS = {
    "plum": "M4 -154A11 11 0 1 0 11 -137A9 9 0 0 1 4 -154Z",
    "rust": "M0 -155l3 8 9 1 -7 5 3 9 -8 -5 -8 5 3 -9 -7 -5 9 -1z",
    "slate": "M0 -156l6 12 -6 12 -6 -12z",
    "thatch": "M-11 -150l6 5h7l1 -7h5l4 4 -4 1q0 12 -9 13q-9 -2 -10 -16z",
    "snow": "M0 -156l3 9 9 3 -9 3 -3 9 -3 -9 -9 -3 9 -3z",
    "cobalt": "M-10 -134l-2 -18 7 7 5 -11 5 11 7 -7 -2 18z",
    "moss": "M-3 -157h6v7h7v6h-7v12h-6v-12h-7v-6h7z",
}


def _loose_shingle(covering: Covering, variant: int) -> Sprite:
    sprite = Sprite(f"{covering.name}_shingle_{variant}", (20, 28), (10, 8))
    shingle(sprite, covering, (0.76, 0.69, 0.62, 0.72)[variant], odd=variant == 3)
    return sprite


def _gable_wall(sprite: Sprite, covering: Covering) -> None:
    outline = "M0 -100Q-22 -38 -60 2H60Q22 -38 0 -100Z"
    if covering in (THATCH, SNOWY):
        sprite.fill(outline, sprite.gradient(WOOD[1], WOOD[3], WOOD[2]))
        planks = "".join(f"M{x} 0V{-84 + abs(x) * 1.7}" for x in range(-40, 41, 10))
        sprite.line(planks, WOOD[1], 1.1)
    elif covering in (SLATE, COBALT, MOSSY):
        sprite.fill(outline, sprite.gradient(STONE[0], STONE[3], STONE[2]))
    else:
        sprite.fill(outline, sprite.gradient("#7c6468", "#d6bf9e", "#b49c88"))
    beam(sprite, "M-54 0h108M0 -87v29M-30 -24l12 22M30 -24l-12 22", 5)
    sprite.outlined(oval(0, _WINDOW_Y, 19, 19), WOOD[1])
    sprite.fill(oval(0, _WINDOW_Y, 14, 14), sprite.gradient("#2c3050", "#5a7088"))
    sprite.line(f"M-14 {_WINDOW_Y}h28m-14 -14v28", "#4a2420", 2.6)


def _gable(covering: Covering) -> Sprite:
    sprite = Sprite(f"{covering.name}_gable", _GABLE_SIZE, _GABLE_ANCHOR)
    sprite.fill("M5 -124Q44 -66 91 -8L80 2H0Z", INK, 0.35)
    _gable_wall(sprite, covering)
    for side in (-1, 1):
        verge = f"M0 -118Q{side * 27} -46 {side * 78} -6"
        sprite.line(verge, covering.ramp[0], 19)
        for step in range(11, -1, -1):
            down = step / 11
            x, y = side * (6 + 28 * down + 42 * down**2), -116 + 102 * down
            with sprite.placed(x, y, -side * (24 + down * 28), 1.15):
                shingle(sprite, covering, 0.56 - side * 0.16 + sprite.jitter(0.07))
    with sprite.placed(0, -121, 0, 1.2):
        shingle(sprite, covering, 0.62)
    beam(sprite, "M-76 10q52 -42 76 -116q24 74 76 116")
    beam(sprite, "M0 -106v-28", 4)
    sprite.outlined(_FINIALS[covering.name], "#e8a060" if covering is RUST else GOLD, 1.2)
    return sprite


def _gable_glow(covering: Covering) -> Sprite:
    sprite = Sprite(f"{covering.name}_gable_glow", _GABLE_SIZE, _GABLE_ANCHOR)
    sprite.fill(oval(0, _WINDOW_Y, 14, 14), sprite.gradient("#ff9a3c", "#ffd27a", "#fff0b8"))
    sprite.line(f"M-14 {_WINDOW_Y}h28m-14 -14v28", "#4a2420", 2.6)
    return sprite


def _chimney() -> Sprite:
    sprite = Sprite("chimney", (54, 96), (27, 92))
    stonework(sprite, (-18, -66), (36, 66), 6, 0.62)
    sprite.fill(box(8, -66, 10, 66) + box(-18, -66, 26, 7), INK, 0.25)
    sprite.outlined(box(-23, -80, 46, 17, 3), STONE[1])
    sprite.outlined(box(-23, -87, 46, 16, 4), shade(STONE, 0.8))
    sprite.fill(box(-16, -83, 32, 8, 3), INK)
    return sprite


def sprites() -> Iterator[Sprite]:
    for covering in COVERINGS:
        for variant in range(4):
            yield _loose_shingle(covering, variant)
        yield _gable(covering)
        yield _gable_glow(covering)
    yield _chimney()
