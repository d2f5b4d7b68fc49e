"""The colours of Campus's interiors, and the joinery that their props share.

A prop is drawn about the middle of its foot. Its front stands on FOOT, and is LOW or TALL high.
"""

from collections.abc import Callable, Iterator, Sequence

from .palette import INK, Ramp, mix
from .paths import box, leaf, oval
from .svg import Sprite

OAK: Ramp = ("#4a2c26", "#7a4c32", "#a8723f", "#d0a060", "#ecc88c")
WALNUT: Ramp = ("#2c1a22", "#4e2c28", "#74432f", "#9c6440", "#c48c58")
STEEL: Ramp = ("#2e3048", "#565c78", "#8690a6", "#b8c2d0", "#e8eef2")
COAL: Ramp = ("#181424", "#2a2638", "#423e54", "#625e76", "#8c88a0")
TEAL: Ramp = ("#123844", "#1c6870", "#2a9d9a", "#5ccab8", "#b0f0dc")
RED: Ramp = ("#481424", "#882434", "#c43c40", "#ea6c58", "#ffb090")
BLUE: Ramp = ("#1c2450", "#2c4488", "#4470c4", "#78a4e8", "#c0dcff")
FERN: Ramp = ("#16342c", "#28583c", "#44844c", "#78b460", "#c0e08c")
AMBER: Ramp = ("#5c3420", "#a8641c", "#e8a028", "#f8cc50", "#fff0a8")
CREAM: Ramp = ("#6c5c5c", "#a89888", "#d8ccb4", "#f0e8d4", "#fffcf0")
PLUM: Ramp = ("#2c1638", "#522660", "#843c8c", "#b468b4", "#e8b0e0")
BRASS: Ramp = ("#4a3028", "#8c6428", "#d0a040", "#f0cc68", "#fff0b8")
BINDINGS = (RED[2], BLUE[2], FERN[2], AMBER[2], PLUM[2], TEAL[2], CREAM[2], RED[1], BLUE[1])
GLASS = "#bfe8f0"
HOLLOW = "#1c1428"

TILE = 48
FOOT = 22
LOW = 26
TALL = 70
# A hung prop's foot is the floor tile south of its wall, whose face runs between these.
FACE_TOP, FACE_FOOT = -64, -24


class Piece(Sprite):
    """A prop, with a layer for its unlit parts and one for the eyes of whoever hides in it."""

    def __init__(self, name: str, half: int, above: int, below: int = 30) -> None:
        super().__init__(name, (2 * half, above + below), (half, above))
        self.layers: dict[str, Sprite] = {}

    def layer(self, suffix: str) -> Sprite:
        fresh = Sprite(f"{self.name}_{suffix}", self.size, self.anchor)
        return self.layers.setdefault(suffix, fresh)

    def lit(self, data: str, colour: str, opacity: float = 1) -> None:
        self.fill(data, mix(colour, COAL[1], 0.45), opacity)
        self.layer("glow").fill(data, colour, opacity)

    def peephole(self, x: float, y: float, apart: float = 5) -> None:
        eyes = self.layer("eyes")
        eyes.outlined(oval(x - apart, y, 4, 4.4) + oval(x + apart, y, 4, 4.4), "#ffffff", 1)
        eyes.fill(oval(x - apart + 1, y, 1.9, 2.3) + oval(x + apart + 1, y, 1.9, 2.3), INK)

    def slab(self, x: float, y: float, width: float, height: float, paint: str,
             radius: float = 1.5) -> None:
        """An outlined box, `x` being its middle and `y` its top."""
        self.outlined(box(x - width / 2, y, width, height, radius), paint, 1.1)

    def disc(self, x: float, y: float, rx: float, ry: float, paint: str) -> None:
        self.outlined(oval(x, y, rx, ry), paint, 1.1)

    def ball(self, x: float, y: float, radius: float, ramp: Ramp) -> None:
        self.disc(x, y, radius, radius, self.gradient(ramp[3], ramp[2], ramp[1]))
        self.fill(oval(x - radius / 3, y - radius / 2.4, radius / 3, radius / 4.5), ramp[4], 0.8)

    def rod(self, data: str, colour: str, width: float = 2.4) -> None:
        self.line(data, INK, width + 2)
        self.line(data, colour, width)

    def block(self, width: float, height: float, depth: float, ramp: Ramp, foot: float = FOOT,
              x: float = 0, top: Ramp | None = None) -> None:
        lid = top or ramp
        self.slab(x, foot - height - 2, width, height + 2, self.gradient(ramp[2], ramp[1]), 2)
        self.slab(x, foot - height - depth, width, depth, self.gradient(lid[2], lid[3]), 2)
        self.line(f"M{x - width / 2 + 2} {foot - height - 1.6}h{width - 4}", lid[4], 1.2, 0.8)

    def drum(self, x: float, foot: float, half: float, height: float, ramp: Ramp) -> None:
        side = f"M{x - half} {foot - height}h{2 * half}v{height}"
        paint = self.gradient(ramp[2], ramp[3], ramp[2], ramp[1], sideways=True)
        self.outlined(f"{side}a{half} {half / 2} 0 0 1 {-2 * half} 0z", paint, 1.1)
        self.disc(x, foot - height, half, half / 2, ramp[3])

    def table(self, width: float, ramp: Ramp, legs: Ramp | None = None) -> None:
        """Waist-high, with a top that runs from -36 to -4."""
        frame = legs or ramp
        self.fill(box(5 - width / 2, -2, width - 10, 15), HOLLOW, 0.55)
        for side in (-1, 1):
            self.slab(side * (width / 2 - 6), -2, 6, FOOT + 2, self.gradient(frame[0], frame[2]))
        self.block(width, 6, 32, ramp, foot=2)

    def drawers(self, x: float, top: float, width: float, heights: Sequence[float],
                ramp: Ramp, handle: str = STEEL[4]) -> None:
        for height in heights:
            self.outlined(box(x - width / 2, top, width, height - 2, 1), ramp[2], 0.9, ramp[0])
            self.line(f"M{x - 3.5} {top + height / 2 - 1}h7", handle, 1.8)
            top += height

    def wheels(self, half: float, y: float = FOOT - 2, radius: float = 4) -> None:
        for x in (-half, half):
            self.disc(x, y, radius, radius, COAL[1])
            self.fill(oval(x, y, radius * 0.4, radius * 0.4), STEEL[3])

    def books(self, left: float, right: float, foot: float, height: float) -> None:
        spines = dict.fromkeys(BINDINGS, "")
        bands = ""
        while left < right - 2.5:
            width = min(self.pick(3.5, 6), right - left)
            tall = height * self.pick(0.7, 1)
            spines[self.random.choice(BINDINGS)] += box(left, foot - tall, width - 0.7, tall)
            bands += box(left + 0.5, foot - tall + 2.5, width - 1.7, 1)
            left += width
        for colour, data in spines.items():
            self.fill(data, colour)
        self.fill(bands, BRASS[4], 0.7)

    def pile(self, x: float, foot: float, count: int) -> None:
        """Of books, lying flat."""
        for level in range(count):
            at, y = x + self.jitter(1.5), foot - 3.6 * level
            self.slab(at, y - 12, 16, 12, self.random.choice(BINDINGS))
            self.fill(box(at - 6.5, y - 3.2, 13.5, 2.2), CREAM[4])

    def sheet(self, x: float, y: float, degrees: float, colour: str = CREAM[4]) -> None:
        with self.placed(x, y, degrees):
            self.outlined(box(-5.5, -7, 11, 14), colour, 0.7, CREAM[0])
            self.line("M-3 -4h6M-3 -1h6M-3 2h4", STEEL[2], 0.8)

    def pane(self, x: float, y: float, width: float, height: float) -> None:
        self.fill(box(x - width / 2, y, width, height), GLASS, 0.22)
        self.line(box(x - width / 2, y, width, height), GLASS, 1, 0.8)
        self.line(f"M{x - width / 2 + 3} {y + 10}l7 -7m-6 12l11 -11", "#ffffff", 1.3, 0.55)

    def foliage(self, x: float, y: float, rx: float, ry: float, length: float) -> None:
        self.fill(oval(x, y, rx * 0.9, ry * 0.9), FERN[0])
        for rank, colour in enumerate(FERN[1:4]):
            leaves = ""
            for _ in range(11 - 2 * rank):
                dx, dy = self.jitter(rx - rank * 2), self.jitter(ry - rank * 2) - rank * 2
                leaves += leaf(x + dx, y + dy, -1.57 + dx / rx * 1.3 + self.jitter(0.4), length)
            self.outlined(leaves, colour, 0.8, FERN[0])

    def flask(self, x: float, foot: float, colour: str) -> None:
        self.outlined(f"M{x - 2} {foot - 18}h4v7l6 11h-16l6 -11z", GLASS, 1)
        self.lit(f"M{x - 3.6} {foot - 7.5}h7.2l3.4 6.7h-14z", colour)

    def donut(self, x: float, y: float, icing: str) -> None:
        self.disc(x, y, 5.6, 4.8, OAK[3])
        self.fill(oval(x, y - 0.8, 4.7, 3.4), icing)
        self.fill(oval(x, y - 0.6, 1.6, 1.2), OAK[0])


Painter = Callable[[Piece], None]


def drawn(*painters: Painter, tiles: int = 1, above: int = 76, below: int = 30) -> Iterator[Sprite]:
    """Each painter's prop, under the painter's own name, and its layers."""
    for painter in painters:
        piece = Piece(painter.__name__, tiles * TILE // 2 + 8, above, below)
        painter(piece)
        yield piece
        yield from piece.layers.values()
