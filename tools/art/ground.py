"""Natural ground, kept low in contrast so that witches and footprints read on it."""

import math
from collections.abc import Iterator

from .paths import leaf, moved, oval, polygon
from .svg import Sprite
from .tiling import Texture


def raised(texture: Texture, data: str, colour: str, shadow: str, opacity: float) -> None:
    texture.fill(moved(data, 0.4, 1.5), shadow, opacity)
    texture.fill(data, colour, opacity)


def streaks(texture: Texture, per_side: int, length: float, thickness: float) -> str:
    """Thin, nearly level crescents: ruts, ripples and the lips of drifts."""

    def streak(x: float, y: float) -> str:
        span, tilt, bow = length * texture.pick(0.4, 1), texture.jitter(1.5), texture.jitter(3)
        return (
            f"M{x - span / 2} {y}q{span / 2} {bow - thickness} {span} {tilt}"
            f"q{-span / 2} {bow + thickness - tilt} {-span} {-tilt}z"
        )

    return texture.strewn(per_side, length / 2 + 3, streak)


def _grass() -> Sprite:
    texture = Texture("grass", "#4f8650")

    def tuft(x: float, y: float) -> str:
        roots = (x - 3, x, x + 3)
        tips = [(root + (root - x) + texture.jitter(2), y - texture.pick(4, 10)) for root in roots]
        return "".join(
            polygon([(root - 1.2, y), tip, (root + 1.2, y + 1)]) for root, tip in zip(roots, tips)
        )

    texture.mottle("#38684c", 0.25)
    texture.mottle("#7aa256", 0.2)
    texture.fill(texture.patches(8, 15, 6), "#3c704c", 0.2)
    texture.fill(texture.strewn(17, 11, tuft), "#356448", 0.6)
    texture.fill(texture.strewn(16, 11, tuft), "#76a85c", 0.6)
    texture.fill(texture.strewn(8, 11, tuft), "#9cbe6a", 0.4)
    return texture


def _dirt() -> Sprite:
    texture = Texture("dirt", "#a3825e")
    texture.mottle("#8a6a50", 0.3)
    texture.mottle("#b8966a", 0.3)
    raised(texture, texture.patches(7, 22, 7), "#b4926a", "#7c5c48", 0.42)
    texture.fill(streaks(texture, 10, 28, 1.9), "#765644", 0.45)
    texture.fill(streaks(texture, 8, 20, 1.2), "#ccac7e", 0.4)
    raised(texture, texture.patches(7, 3, 2), "#bca888", "#6a5044", 0.6)
    texture.fill(texture.strewn(15, 3, lambda x, y: leaf(x, y, 0, 3)), "#6a5044", 0.35)
    return texture


def _leaves() -> Sprite:
    texture = Texture("leaves", "#94704a")

    def fallen(x: float, y: float) -> str:
        return leaf(x, y, texture.pick(0, math.tau), texture.pick(11, 17), 0.52)

    texture.mottle("#748450", 0.3)
    texture.fill(texture.strewn(13, 9, fallen), "#54403a", 0.45)
    for colour, per_side in (("#ac7a48", 13), ("#b46040", 12), ("#c88644", 12), ("#d4a452", 8)):
        texture.fill(texture.strewn(per_side, 9, fallen), colour, 0.75)
    return texture


def _water() -> Sprite:
    texture = Texture("water", "#387484")
    texture.mottle("#28566e", 0.2)
    texture.fill(streaks(texture, 8, 84, 6), "#2c6076", 0.4)
    texture.fill(streaks(texture, 8, 64, 4), "#4a9094", 0.35)
    texture.fill(streaks(texture, 7, 30, 1.5), "#8ccabe", 0.4)
    return texture


def _mud() -> Sprite:
    texture = Texture("mud", "#86684e")
    texture.mottle("#644c40", 0.3)
    raised(texture, texture.patches(8, 17, 6), "#9c7c5a", "#46343a", 0.4)
    pools = texture.patches(4, 20, 7)
    texture.fill(moved(pools, 0, -1.5), "#42323a", 0.5)
    texture.fill(pools, "#8c8c84", 0.6)
    texture.fill(streaks(texture, 9, 24, 1.8), "#46343a", 0.4)
    texture.fill(streaks(texture, 8, 12, 1.2), "#ccb8a0", 0.4)
    return texture


def _snow() -> Sprite:
    texture = Texture("snow", "#dadde2")
    texture.mottle("#b8c0d4", 0.2)
    texture.mottle("#f6f4ee", 0.3)
    drifts = streaks(texture, 6, 76, 4)
    texture.fill(moved(drifts, 1, 2.5), "#aeb8d0", 0.3)
    texture.fill(drifts, "#f2f2f0", 0.55)
    texture.fill(texture.patches(8, 2, 1.2), "#aeb8d0", 0.4)
    texture.fill(texture.patches(11, 1.3, 1.3), "#ffffff")
    return texture


def _slime() -> Sprite:
    texture = Texture("slime", "#6ea840")

    def bubble(x: float, y: float) -> str:
        radius = texture.pick(2, 6)
        return oval(x, y, radius, radius * 0.8)

    texture.mottle("#44884a", 0.3)
    texture.mottle("#a4cc50", 0.25)
    raised(texture, texture.patches(6, 24, 11), "#88bc48", "#44804a", 0.4)
    bubbles = texture.strewn(6, 9, bubble)
    raised(texture, bubbles, "#a0d05c", "#3c7844", 0.6)
    texture.line(bubbles, "#d0ec90", 0.9, 0.5)
    texture.fill(streaks(texture, 7, 16, 1.5), "#dcf4a0", 0.45)
    return texture


def sprites() -> Iterator[Sprite]:
    for paint in (_grass, _dirt, _leaves, _water, _mud, _snow, _slime):
        yield paint()
