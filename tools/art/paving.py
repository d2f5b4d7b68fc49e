"""Laid ground: flagstones and floorboards."""

import math
from collections.abc import Iterator

from .palette import MOSS, mix
from .paths import Point, between, box, leaf, moved, rounded
from .svg import Sprite
from .tiling import SIDE, Texture, copies, wrapped

_TONES = 5


def cut(cell: list[Point], centre: Point, neighbour: Point, gap: float) -> list[Point]:
    """The part of a convex cell on the centre's side of the joint with its neighbour."""
    dx, dy = neighbour[0] - centre[0], neighbour[1] - centre[1]
    distance = math.hypot(dx, dy)

    def past_joint(point: Point) -> float:
        along = ((point[0] - centre[0]) * dx + (point[1] - centre[1]) * dy) / distance
        return along - (distance - gap) / 2

    kept = []
    for start, end in zip(cell, cell[1:] + cell[:1]):
        before, after = past_joint(start), past_joint(end)
        if before <= 0:
            kept.append(start)
        if before * after < 0:
            kept.append(between(start, end, before / (before - after)))
    return kept


def _flagstones() -> Sprite:
    texture = Texture("stone", "#66626a")
    texture.fill(texture.patches(6, 24, 18), MOSS, 0.3)
    columns, rows, reach = 10, 14, 60
    centres = [
        (
            (column + row % 2 / 2 + texture.jitter(0.34)) * SIDE / columns % SIDE,
            (row + 0.5 + texture.jitter(0.3)) * SIDE / rows,
        )
        for row in range(rows)
        for column in range(columns)
    ]
    everywhere = [(x + dx, y + dy) for x, y in centres for dx, dy in copies((x, y), reach)]
    by_tone = [""] * _TONES
    for x, y in centres:
        cell = [(x - 28, y - 28), (x + 28, y - 28), (x + 28, y + 28), (x - 28, y + 28)]
        for neighbour in everywhere:
            if 0 < math.dist((x, y), neighbour) < reach:
                cell = cut(cell, (x, y), neighbour, 2.8)
        by_tone[texture.random.randrange(_TONES)] += wrapped(rounded(cell, 0.25), (x, y), 30)
    texture.fill(moved("".join(by_tone), -0.3, -1), "#aaa49e")
    for tone, data in enumerate(by_tone):
        texture.fill(data, mix("#848086", "#9c958e", tone / (_TONES - 1)))
    texture.fill(texture.patches(11, 4, 2), "#66626a", 0.2)
    return texture


def _floorboards() -> Sprite:
    texture = Texture("wood", "#60402f")
    width = 16
    by_tone = [""] * _TONES
    grain = nails = ""
    for y in range(0, SIDE, width):
        start = y * 3.7 + texture.jitter(20)
        joints = [start + index * SIDE / 3 + texture.jitter(22) for index in range(3)]
        for left, right in zip(joints, joints[1:] + [joints[0] + SIDE]):
            x, length = left % SIDE, right - left
            at = (x + length / 2, y + width / 2)
            board = box(x + 0.5, y + 0.5, length - 1, width - 1)
            by_tone[texture.random.randrange(_TONES)] += wrapped(board, at, length / 2)
            for dy in (4, 8, 12):
                streak = leaf(at[0] + texture.jitter(length / 4), y + dy, 0, length * 0.4, 0.022)
                grain += wrapped(streak, at, length / 2)
            heads = box(x + 4, y + 4, 1.6, 1.6) + box(x + 4, y + 10.5, 1.6, 1.6)
            nails += wrapped(heads, at, length / 2)
    for tone, data in enumerate(by_tone):
        texture.fill(data, mix("#906848", "#a67e56", tone / (_TONES - 1)))
    texture.fill(grain, "#684634", 0.35)
    texture.fill(nails, "#4a3232", 0.6)
    texture.fill(texture.patches(4, 4, 2), "#684634", 0.4)
    return texture


def sprites() -> Iterator[Sprite]:
    yield _flagstones()
    yield _floorboards()
