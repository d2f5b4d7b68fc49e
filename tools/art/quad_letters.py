"""A sign writer's capitals, as strokes: the rasteriser draws no text."""

import re

from .paths import Point
from .svg import Sprite

# Each pair of digits is a point on a grid 4 wide and 6 tall.
_O = "M20Q00 03Q06 26Q46 43Q40 20"
_P = "M06L00L20Q40 42Q44 24L04"
_GLYPHS = {
    "A": "M06L20L46M14L34", "B": "M06L00L20Q40 41Q43 13Q43 44Q46 26L06", "D": "M00L06Q46 43Q40 00",
    "C": "M41Q30 20Q00 03Q06 26Q36 45", "E": "M40L00L06L46M03L33", "F": "M40L00L06M03L33",
    "G": "M41Q30 20Q00 03Q06 26Q46 43L23", "H": "M00L06M40L46M03L43", "I": "M10L30M20L26M16L36",
    "J": "M40L44Q46 26Q06 04", "K": "M00L06M40L04M23L46", "L": "M00L06L46", "M": "M06L00L24L40L46",
    "N": "M06L00L46L40", "O": _O, "P": _P, "Q": _O + "M24L46", "R": _P + "M24L46",
    "S": "M41Q30 20Q00 01Q02 23Q44 45Q46 26Q16 05", "T": "M00L40M20L26", "V": "M00L26L40",
    "U": "M00L04Q06 26Q46 44L40", "W": "M00L16L22L36L40", "X": "M00L46M40L06", "Z": "M00L40L06L46",
    "Y": "M00L23L40M23L26", "0": _O, "1": "M11L20L26M16L36", "2": "M01Q10 20Q40 42L06L46",
    "3": "M00L40L22Q42 44Q46 26Q16 05", "8": "M23Q02 01Q00 20Q40 41Q42 23Q04 05Q06 26Q46 45Q44 23",
    "9": "M42Q43 23Q03 02Q00 20Q40 42Q46 16", "!": "M20L23M25L26", "-": "M13L33", "'": "M20L21",
    "?": "M01Q10 20Q40 41Q42 23M25L26", "=": "M02L42M04L44", " ": "",
}
_ADVANCE = 5.9


def text_width(text: str, height: float) -> float:
    return (_ADVANCE * (len(text) - 1) + 4) * height / 6


def _letter(glyph: str, corner: Point, unit: float) -> str:
    def point(digits: re.Match[str]) -> str:
        return f"{corner[0] + int(digits[1]) * unit} {corner[1] + int(digits[2]) * unit}"

    return re.sub(r"(\d)(\d)", point, glyph)


def lettering(text: str, centre: Point, height: float) -> str:
    """Path data, to be stroked, for one line."""
    unit = height / 6
    left, top = centre[0] - text_width(text, height) / 2, centre[1] - height / 2
    return "".join(
        _letter(_GLYPHS[letter], (left + index * _ADVANCE * unit, top), unit)
        for index, letter in enumerate(text)
    )


def write(sprite: Sprite, text: str, centre: Point, height: float, colour: str) -> None:
    """Centred lines, of which the first is at `centre`."""
    lines = (
        lettering(line, (centre[0], centre[1] + row * height * 1.55), height)
        for row, line in enumerate(text.split("\n"))
    )
    sprite.line("".join(lines), colour, max(1.1, height * 0.17))
