"""Free-standing ruined walls, a tile at a time, with broken tops under snow.

A piece is named for the sides on which it joins another, and is the same height at every join.
"""

from collections.abc import Iterator

from .foliage import sprigs
from .masonry import block
from .palette import INK, MORTAR, MOSS, SNOW, mix
from .paths import box, rounded
from .svg import Sprite
from .walls import OLD_STONE, TILE

_COURSE = 16
_WHOLE_COURSES = 7
_PAST_THE_EDGE = 12
_CANVAS = (TILE, 4 * TILE + 12)

_Span = tuple[float, float]


def _spans(sprite: Sprite, joins: str, variant: int) -> list[_Span]:
    """Where each course begins and ends, from the ground up."""

    def span(west: float, east: float) -> _Span:
        return (
            -_PAST_THE_EDGE if "w" in joins else west,
            TILE + _PAST_THE_EDGE if "e" in joins else TILE - east,
        )

    spans = [
        span(2 + row % 2 * sprite.pick(1, 5), 2 + (row + 1) % 2 * sprite.pick(1, 5))
        for row in range(_WHOLE_COURSES)
    ]
    if "w" in joins or "e" in joins:
        spans.append(span(sprite.pick(14, 26), sprite.pick(14, 26)))
    else:
        spans.append(((4, 44), (3, 34), (14, 45))[variant])
    west, east = max(spans[-1][0], 3), min(spans[-1][1], TILE - 3)
    for _ in range(variant if east - west > 28 else 0):
        width = (east - west) * sprite.pick(0.6, 0.8)
        west = sprite.random.choice((west, east - width))
        east = west + width
        spans.append((west, east))
    return spans


def _course(sprite: Sprite, row: int, span: _Span) -> None:
    (west, east), top = span, -_COURSE * (row + 1)
    sprite.outlined(box(west, top, east - west, _COURSE, 3), mix(MORTAR, OLD_STONE[0], 0.6), 2)
    joints = [x for x in range(row % 2 * 12, TILE + 1, 24) if west + 8 < x < east - 8]
    for left, right in zip([west, *joints], [*joints, east]):
        is_shared = left < 0 or right > TILE
        brightness = 0.48 + 0.03 * row + (0 if is_shared else sprite.jitter(0.18))
        block(sprite, (left, top), (right - left, _COURSE), brightness, OLD_STONE)


def _snow(sprite: Sprite, row: int, span: _Span) -> None:
    """What lies on a bare part of a course."""
    (west, east), front = span, -_COURSE * (row + 1)
    left, right = max(west, 0), min(east, TILE)
    if east - west < 9:
        return
    back, middle, inset = front - 11, (left + right) / 2, min(5, (right - left) / 3)
    drift = rounded([
        (west - 1, front + 3), (west - 1, back + 5), (left + inset, back + 2),
        (middle, back - sprite.pick(0, 4)), (right - inset, back + 2), (east + 1, back + 5),
        (east + 1, front + 3), (right - inset, front + 3), (middle, front + sprite.pick(4, 9)),
        (left + inset, front + 3),
    ])
    icicle = f"M{middle - 2.5} {front + 2}h5l-2.5 {sprite.pick(10, 22)}z"
    sprite.outlined(icicle, "#cfe6f0", 0.7, SNOW[0])
    sprite.outlined(drift, sprite.gradient(SNOW[3], SNOW[3], SNOW[2]), 1.3, INK)


def _piece(joins: str, variant: int) -> Sprite:
    sprite = Sprite(f"ruin_broken_{joins}{variant}", _CANVAS, (0, _CANVAS[1]))
    spans = _spans(sprite, joins, variant)
    for row, span in enumerate(spans):
        _course(sprite, row, span)
    for row in range(_WHOLE_COURSES - 1, len(spans) - 1):
        (west, east), (covered_from, covered_to) = spans[row], spans[row + 1]
        _snow(sprite, row, (west, covered_from))
        _snow(sprite, row, (covered_to, east))
    _snow(sprite, len(spans) - 1, spans[-1])
    moss = (sprite.blob(sprite.pick(16, 32), -y, 9, 4) for y in (8, 18, sprite.pick(30, 80)))
    sprite.fill("".join(moss), MOSS, 0.65)
    if variant == 1:
        sprite.line(f"M{sprite.pick(18, 30)} -92l-5 10 6 8 -7 12 4 9 -3 10", INK, 1.5)
    if variant == 2:
        sprigs(sprite, [(24 + sprite.jitter(10), -sprite.pick(30, 90)) for _ in range(30)])
    sprite.fill(f"M0 2V-3q12 {-sprite.pick(4, 14)} 24 -2t24 2V2z", SNOW[2])
    return sprite


def sprites() -> Iterator[Sprite]:
    for joins in ("", "e", "w", "ew"):
        for variant in range(3):
            yield _piece(joins, variant)
