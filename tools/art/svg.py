"""A canvas that writes only the SVG that SDL2_image draws.

The rasteriser sweeps the whole canvas once for every element, so painters join the figures of one
colour into one path wherever they can.
"""

import math
import random
import re
from collections.abc import Iterator
from contextlib import contextmanager

from .palette import INK
from .paths import rounded

_FRACTION = re.compile(r"-?\d+(?:\.\d+)?e-\d+|-?\d+\.\d+")


def _shortened(data: str) -> str:
    return _FRACTION.sub(lambda number: f"{round(float(number[0]), 1) + 0:g}", data)


class Sprite:
    """One picture, drawn with its anchor as the origin and seeded by its name."""

    def __init__(self, name: str, size: tuple[int, int], anchor: tuple[int, int]) -> None:
        self.name = name
        self.size = size
        self.anchor = anchor
        self.random = random.Random(name)
        self._gradients: list[str] = []
        self._elements: list[str] = []

    def pick(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def jitter(self, reach: float) -> float:
        return self.pick(-reach, reach)

    def blob(self, x: float, y: float, rx: float, ry: float, lobes: int = 7) -> str:
        """Path data for an uneven oval."""
        spokes = [(math.tau * i / lobes, self.pick(0.75, 1.25)) for i in range(lobes)]
        return rounded([(x + math.cos(a) * rx * r, y + math.sin(a) * ry * r) for a, r in spokes])

    def fill(self, data: str, paint: str, opacity: float = 1) -> None:
        self._path(data, f'fill="{paint}"', opacity)

    def outlined(self, data: str, paint: str, width: float = 1.5, ink: str = INK) -> None:
        self._path(data, f'fill="{paint}" stroke="{ink}" stroke-width="{width:.3g}"', 1)

    def line(self, data: str, colour: str, width: float, opacity: float = 1) -> None:
        self._path(data, f'fill="none" stroke="{colour}" stroke-width="{width:.3g}"', opacity)

    def gradient(self, *colours: str, sideways: bool = False) -> str:
        """A paint that runs evenly through `colours`, from the top or from the left."""
        stops = "".join(
            f'<stop offset="{index / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
            for index, colour in enumerate(colours)
        )
        end = 'x2="100%" y2="0%"' if sideways else 'x2="0%" y2="100%"'
        return self._define("linearGradient", f'x1="0%" y1="0%" {end}', stops)

    def haze(self, colour: str, opacity: float) -> str:
        """A paint for circles that fades from the centre to nothing."""
        stops = "".join(
            f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity * share:.2f}"/>'
            for offset, share in ((0, 1), (0.35, 0.75), (0.75, 0.17), (1, 0))
        )
        return self._define("radialGradient", 'cx="50%" cy="50%" r="50%"', stops)

    @contextmanager
    def placed(self, x: float, y: float, degrees: float = 0, scale: float = 1) -> Iterator[None]:
        transform = f"translate({x:.1f} {y:.1f}) rotate({degrees:.1f}) scale({scale:.2f})"
        self._elements.append(f'<g transform="{transform}">')
        yield
        self._elements.append("</g>")

    def inset(self, other: "Sprite", x: float, y: float, scale: float = 1) -> None:
        """Draws another picture with its anchor at (x, y)."""
        prefix = f"i{len(self._elements)}"
        self._gradients += [tag.replace('id="', f'id="{prefix}') for tag in other._gradients]
        with self.placed(x, y, scale=scale):
            self._elements += [tag.replace("url(#", f"url(#{prefix}") for tag in other._elements]

    def markup(self) -> str:
        (width, height), (x, y) = self.size, self.anchor
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 0 {width} {height}" data-anchor="{x} {y}">',
            *(["<defs>", *self._gradients, "</defs>"] if self._gradients else []),
            f'<g transform="translate({x} {y})" stroke-linejoin="round" stroke-linecap="round">',
            *self._elements,
            "</g>",
            "</svg>",
        ]
        return "\n".join(lines) + "\n"

    def _define(self, tag: str, geometry: str, stops: str) -> str:
        name = f"g{len(self._gradients)}"
        self._gradients.append(f'<{tag} id="{name}" {geometry}>{stops}</{tag}>')
        return f"url(#{name})"

    def _path(self, data: str, style: str, opacity: float) -> None:
        if data:
            fade = f' opacity="{opacity:.2f}"' if opacity < 1 else ""
            self._elements.append(f'<path d="{_shortened(data)}" {style}{fade}/>')
