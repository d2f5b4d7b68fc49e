"""Props of one tile that join into rows.

Each has a piece for every way of being joined, NAME_1 to NAME_7, whose number is the sum of 1 for
a neighbour to the west, 2 to the east and 4 to the north.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .college_parts import (
    AMBER, BLUE, BRASS, CREAM, FOOT, HOLLOW, LOW, OAK, RED, STEEL, TALL, TILE, WALNUT, Piece,
)
from .palette import INK, Ramp
from .paths import box, oval
from .svg import Sprite

DRAB: Ramp = ("#2c2c3c", "#4c4e60", "#70747f", "#989a9c", "#c0c0b8")


class Joins(NamedTuple):
    west: bool
    east: bool
    north: bool

    # Joined sides overlap a little, so that no scale opens a crack between them.
    @property
    def left(self) -> float:
        return -25 if self.west else -22

    @property
    def right(self) -> float:
        return 25 if self.east else 22


def carcass(p: Piece, joins: Joins, size: tuple[float, float], ramp: Ramp, top: Ramp) -> float:
    """Draws the front and the top, and gives the y at which they meet."""
    height, depth = size
    left, right, edge = joins.left, joins.right, FOOT - height
    back = edge - (TILE + 3 if joins.north else depth)
    p.fill(box(left, edge, right - left, height), p.gradient(ramp[2], ramp[1]))
    p.fill(box(left, back, right - left, edge - back), top[3])
    p.fill(box(left, edge - 2.4, right - left, 2.4), top[4])
    p.fill(box(left, edge, right - left, 2), ramp[0], 0.7)
    ink = box(left, FOOT - 1, right - left, 2)
    if not joins.north:
        ink += box(left, back - 1, right - left, 2)
    for x, is_joined, inward in ((left, joins.west, 1), (right, joins.east, -1)):
        if not is_joined:
            p.fill(box(x + 2 * inward - 2, back, 4, edge - back), top[3 + inward])
            ink += box(x - 1, back, 2, FOOT - back)
    p.fill(ink, INK)
    return edge


def shelves(p: Piece, top: float, count: int, pitch: float, ramp: Ramp) -> None:
    for row in range(count):
        y = top + row * pitch
        p.fill(box(-20, y, 40, pitch - 3), HOLLOW)
        p.books(-19.5, 20 - p.random.choice((0, 0, 0, 7)), y + pitch - 3, pitch - 4)
        p.fill(box(-20, y + pitch - 3, 40, 1.2), ramp[4])


def grain(p: Piece, edge: float, depth: float, colour: str) -> None:
    marks = (f"M{p.pick(-17, 2)} {edge - y}h{p.pick(8, 15)}" for y in range(7, int(depth) - 1, 6))
    p.line("".join(marks), colour, 0.9, 0.6)


def low_shelf(p: Piece, joins: Joins) -> None:
    edge = carcass(p, joins, (LOW + 2, 28), OAK, OAK)
    shelves(p, edge + 3, 2, 12.5, OAK)
    grain(p, edge, TILE if joins.north else 28, OAK[2])
    if joins.north:
        p.pile(p.jitter(6), edge - 26, 2)
        p.sheet(p.jitter(8), edge - 14, p.jitter(30))
    elif joins.west != joins.east:
        p.pile(p.jitter(6), edge - 7, 2)


def bookcase(p: Piece, joins: Joins) -> None:
    edge = carcass(p, joins, (TALL, 18), WALNUT, WALNUT)
    shelves(p, edge + 5, 4, 15.5, WALNUT)
    grain(p, edge, TILE if joins.north else 18, WALNUT[1])
    if joins.north:
        # From the end of a row, the books on its two sides show as a fringe.
        for x, degrees in ((-8, -90), (8, 90)):
            with p.placed(x, edge - 26, degrees):
                p.fill(box(-21, -11, 42, 11), HOLLOW)
                p.books(-20.5, 21, 0, 10.5)


def counter(p: Piece, joins: Joins) -> None:
    edge = carcass(p, joins, (LOW, 30), OAK, CREAM)
    p.outlined(box(-17, edge + 6, 34, 14, 1), OAK[1], 1, OAK[0])
    p.line(f"M-16 {edge + 20.6}h32", OAK[3], 1)
    depth = TILE if joins.north else 28
    flecks = (oval(p.jitter(17), edge - p.pick(5, depth), 1.2, 0.8) for _ in range(14))
    p.fill("".join(flecks), CREAM[1], 0.6)


def bleachers(p: Piece, joins: Joins) -> None:
    edge = carcass(p, joins, (LOW - 4, 34), STEEL, ("",) * 2 + STEEL[:3])
    p.fill(box(-20, edge + 3, 40, 17), HOLLOW)
    p.line(f"M-19 {edge + 4}l38 15m0 -15l-38 15", STEEL[2], 1.8)
    left, width = joins.left + 1 - joins.west, joins.right - joins.left - 2 + sum(joins[:2])
    for row in range(3 if joins.north else 2):
        y = edge - 16 * (row + 1)
        ramp = BLUE if row == 1 else AMBER
        p.fill(box(left, y, width, 15), INK)
        p.fill(box(left, y + 1, width, 9), ramp[3 if row == 1 else 2])
        p.fill(box(left, y + 10, width, 3.6), ramp[1])
        p.fill(box(left, y + 9, width, 1.2), ramp[4])
        p.fill(oval(-16, y + 5, 1, 1) + oval(16, y + 5, 1, 1), ramp[0])


def sealed_lockers(p: Piece, joins: Joins) -> None:
    edge = carcass(p, joins, (TALL, 18), DRAB, DRAB)
    for x in (-10.5, 10.5):
        for y in (edge + 4, edge + 25, edge + 46):
            p.outlined(box(x - 9.5, y, 19, 19.5, 1), DRAB[2], 1, DRAB[0])
            p.line(f"M{x - 6} {y + 4}h12m-12 3h12", DRAB[1], 1.1)
            p.line(f"M{x + 2} {y + 13}v-2q2 -3 4 0v2", STEEL[4], 1)
            p.outlined(box(x + 1, y + 12.5, 6, 5, 1), p.random.choice((BRASS[2], RED[2])), 0.7)
    if joins.north:
        p.line(f"M0 {edge - 50}v46M-18 {edge - 26}h36M-18 {edge - 49}h36", DRAB[1], 1.2)


def sprites() -> Iterator[Sprite]:
    for painter in (low_shelf, bookcase, counter, bleachers, sealed_lockers):
        for number in range(8):
            joins = Joins(bool(number & 1), bool(number & 2), bool(number & 4))
            above = 104 if painter in (bookcase, sealed_lockers) else 62
            piece = Piece(painter.__name__ + (f"_{number}" if number else ""), 26, above, 26)
            painter(piece, joins)
            yield piece
