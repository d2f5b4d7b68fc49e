"""Square textures that wrap at their edges."""

from collections.abc import Callable

from .paths import Point, box, moved, oval
from .svg import Sprite

SIDE = 384


def copies(centre: Point, reach: float) -> list[Point]:
    """The offsets at which a figure within `reach` of `centre` shows on the texture."""
    steps = (-SIDE, 0, SIDE)
    xs, ys = ([step for step in steps if -reach < at + step < SIDE + reach] for at in centre)
    return [(dx, dy) for dx in xs for dy in ys]


def wrapped(data: str, centre: Point, reach: float) -> str:
    return "".join(moved(data, dx, dy) for dx, dy in copies(centre, reach))


class Texture(Sprite):
    def __init__(self, name: str, colour: str) -> None:
        super().__init__(name, (SIDE, SIDE), (0, 0))
        self.fill(box(-2, -2, SIDE + 4, SIDE + 4), colour)

    def spots(self, per_side: int) -> list[Point]:
        """One point in each cell of a grid: even enough that no cluster betrays the repeat."""
        cell = SIDE / per_side
        return [
            ((column + self.pick(0, 1)) * cell, (row + self.pick(0, 1)) * cell)
            for row in range(per_side)
            for column in range(per_side)
        ]

    def strewn(self, per_side: int, reach: float, figure: Callable[[float, float], str]) -> str:
        """Path data for a figure, no larger than `reach`, at each of `spots`."""
        return "".join(wrapped(figure(x, y), (x, y), reach) for x, y in self.spots(per_side))

    def patches(self, per_side: int, rx: float, ry: float) -> str:
        def patch(x: float, y: float) -> str:
            size = self.pick(0.5, 1.2)
            return self.blob(x, y, rx * size, ry * size)

        return self.strewn(per_side, max(rx, ry) * 1.5 + 3, patch)

    def mottle(self, colour: str, opacity: float) -> None:
        paint = self.haze(colour, opacity)
        for x, y in self.spots(3):
            radius = self.pick(44, 64)
            for dx, dy in copies((x, y), radius):
                self.fill(oval(x + dx, y + dy, radius, radius), paint)
