"""The city's colours, and the solids and neon tubes that its props are built from."""

from __future__ import annotations

import math
from collections.abc import Iterator

from .palette import INK, Ramp, mix
from .paths import Point, box, oval, polygon
from .svg import Sprite

CYAN = "#40e8ff"
PINK = "#ff4fc8"
AMBER = "#ffb23c"
MINT = "#60ffa8"
VIOLET = "#b484ff"
RED = "#ff4c5c"
LAMP = "#ffe6a8"
WHITE = "#f4f6ff"

# Each runs from shadow to highlight in four steps.
STEEL: Ramp = ("#3a3c58", "#626884", "#939bb2", "#ccd2de")
CONCRETE: Ramp = ("#4c4862", "#7a768a", "#a8a4b0", "#d4d0d2")
DARK: Ramp = ("#1e1a30", "#302c4a", "#4a466a", "#726e94")
CORAL: Ramp = ("#5c2030", "#a43c3c", "#d8644a", "#f8a078")
TEAL: Ramp = ("#183c48", "#287070", "#48a494", "#94dcc0")
COBALT: Ramp = ("#22305c", "#36589c", "#5888c8", "#9cc4ec")
MUSTARD: Ramp = ("#644020", "#b07c2c", "#e4b040", "#fce08c")
PLUM: Ramp = ("#341c48", "#5c3478", "#8c54a4", "#c490d0")
MARBLE: Ramp = ("#646488", "#9c9cb8", "#cccadc", "#f0eef4")

# Circles on the floor are drawn this much less deep than wide: enough to suggest the three-quarter
# view, and little enough that a craft seems to touch what it hits.
SQUASH = 0.82


def ring(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius * SQUASH)


def near_arc(x: float, y: float, radius: float) -> str:
    """The half of a ring that faces the viewer."""
    return f"M{x - radius} {y}a{radius} {radius * SQUASH} 0 0 0 {2 * radius} 0"


def spokes(count: int, turn: float = 0) -> list[Point]:
    angles = (math.tau * (index + turn) / count for index in range(count))
    return [(math.sin(angle), -math.cos(angle)) for angle in angles]


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    reach = (outer, inner) * points
    return polygon([(x + dx * r, y + dy * r) for (dx, dy), r in zip(spokes(2 * points), reach)])


class Fixture(Sprite):
    """A prop, and beside it the parts that shine by their own light."""

    def __init__(self, name: str, half_width: int, above: int, below: int) -> None:
        size, anchor = (2 * half_width, above + below), (half_width, above)
        super().__init__(name, size, anchor)
        self._glow: Sprite | None = None

    @property
    def glow(self) -> Sprite:
        self._glow = self._glow or Sprite(f"{self.name}_glow", self.size, self.anchor)
        return self._glow

    def layers(self) -> Iterator[Sprite]:
        yield self
        if self._glow:
            yield self._glow

    def tube(self, data: str, colour: str, width: float = 3) -> None:
        self.line(data, mix(colour, INK, 0.45), width + 1.5)
        self.glow.line(data, colour, width + 8, 0.12)
        self.glow.line(data, colour, width + 4, 0.22)
        self.glow.line(data, colour, width)
        self.glow.line(data, mix(colour, "#ffffff", 0.8), width * 0.4)

    def lit(self, data: str, colour: str, opacity: float = 1) -> None:
        self.outlined(data, colour, 1.2)
        self.glow.fill(data, colour, opacity)

    def rod(self, data: str, ramp: Ramp, width: float) -> None:
        self.line(data, INK, width + 2.6)
        self.line(data, ramp[1], width)
        self.line(data, ramp[3], width * 0.25, 0.6)

    def drum(self, x: float, y: float, radius: float, height: float, ramp: Ramp) -> None:
        """An upright cylinder whose foot is centred on (x, y)."""
        side = f"{near_arc(x, y, radius)}v{-height}h{-2 * radius}z"
        self.outlined(side, self.gradient(ramp[1], ramp[2], ramp[1], ramp[0], sideways=True))
        self.outlined(ring(x, y - height, radius), self.gradient(ramp[3], ramp[2]))

    def block(self, x: float, y: float, size: tuple[float, float, float], ramp: Ramp) -> None:
        """A box, `size` wide, deep and high, whose foot is centred on (x, y)."""
        width, depth, height = size
        left, lip = x - width / 2, y + depth / 2 - height
        self.outlined(box(left, lip - 3, width, height + 3, 3), self.gradient(ramp[1], ramp[0]))
        self.outlined(box(left, lip - depth, width, depth, 3), self.gradient(ramp[3], ramp[2]))
