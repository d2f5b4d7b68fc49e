"""The roof coverings, one shingle at a time."""

from dataclasses import dataclass

from .palette import MOSS, SNOW, STRAW, Ramp, mix, shade
from .paths import leaf, moved
from .svg import Sprite

_SCALLOP = "M-8.7 -8h17.4v16q0 7 -8.7 7q-8.7 0 -8.7 -7z"
_SPADE = "M-8.7 -8h17.4v17q-3 4 -8.7 6.5q-5.7 -2.5 -8.7 -6.5z"
_SLAB = "M-8.7 -8h17.4v19l-2.5 3h-12.4l-2.5 -2z"


@dataclass(frozen=True)
class Covering:
    name: str
    ramp: Ramp
    outline: str = _SCALLOP


PLUM = Covering("plum", ("#281a30", "#523c5e", "#7c6088", "#aa8cac", "#dcc4d0"))
RUST = Covering("rust", ("#3a1a26", "#743234", "#ac5440", "#d8845a", "#f6c08a"), _SPADE)
SLATE = Covering("slate", ("#1e2230", "#3c4858", "#627480", "#90a4a8", "#ccd8d0"), _SLAB)
THATCH = Covering("thatch", STRAW)
SNOWY = Covering("snow", SNOW)
COBALT = Covering("cobalt", ("#161c38", "#2e4070", "#5070a0", "#88a4c4", "#d0dce4"), _SPADE)
MOSSY = Covering("moss", ("#18241e", "#38503a", "#64804c", "#9cac68", "#d8dc9c"), _SLAB)
COVERINGS = (PLUM, RUST, SLATE, THATCH, SNOWY, COBALT, MOSSY)


def _tile(sprite: Sprite, covering: Covering, brightness: float, mossy: bool) -> None:
    ramp = covering.ramp
    moss = 0.55 if mossy else 0
    sprite.fill(moved(covering.outline, 0, 3), ramp[0], 0.45)
    sprite.outlined(covering.outline, mix(shade(ramp, brightness), MOSS, moss), 0.9, ramp[0])
    glint = mix(shade(ramp, brightness + 0.25), "#b2d07a", moss)
    sprite.line(f"M-6.2 {sprite.pick(3, 7)}V8Q-5.5 12 0 12.3", glint, 1.1, 0.8)
    sprite.line(f"M{sprite.pick(0, 5)} 1v{sprite.pick(3, 8)}", ramp[1], 0.8, 0.35)


def _sheaf(sprite: Sprite, brightness: float, mossy: bool) -> None:
    outline = "M-10 -8h20v19"
    for _ in range(5):
        tip = sprite.pick(2, 5)
        outline += f"l-2 {tip}l-2 {-tip}"
    outline += "z"
    sprite.fill(moved(outline, 0, 3), STRAW[0], 0.4)
    sprite.fill(outline, mix(shade(STRAW, brightness - 0.06), MOSS, 0.35 if mossy else 0))
    for lift in (-0.26, 0.16):
        straws = (
            leaf(x + sprite.jitter(2), sprite.pick(3, 7), 1.57 + sprite.jitter(0.08), 17, 0.08)
            for x in (-6.5, 0, 6.5)
        )
        sprite.fill("".join(straws), shade(STRAW, brightness + lift))


def _drift(sprite: Sprite, brightness: float, thin: bool) -> None:
    if thin:
        _tile(sprite, SLATE, 0.85, mossy=False)
    hem = 4 if thin else 9
    dip = sprite.pick(4, 7)
    outline = f"M-10 -8h20v{8 + hem}q-4 {dip} -10 {dip * 0.8}q-6 0 -10 {-dip * 0.8}z"
    sprite.fill(moved(outline, 0, 2), SNOW[1], 0.45)
    sprite.fill(outline, shade(SNOW, 0.68 + brightness * 0.2))


def shingle(sprite: Sprite, covering: Covering, brightness: float, odd: bool = False) -> None:
    """Draws one at the origin. An odd one is mossy, or shows slate through its snow."""
    if covering is THATCH:
        _sheaf(sprite, brightness, odd)
    elif covering is SNOWY:
        _drift(sprite, brightness, odd)
    else:
        _tile(sprite, covering, brightness, odd)
